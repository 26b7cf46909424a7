//! A problem whose judge calls one function of `Solution`.

use super::entry::{ADVICE, Entry, is_named_in, needs, result};
use super::methods;
use anyhow::{Result, bail, ensure};
use syn::{ImplItemFn, Signature, Type, Visibility};

/// The likeliest function, if `Solution` has any: a public one that no other calls.
pub fn find<'a>(file: &'a syn::File, problem: &str) -> Option<&'a Signature> {
    let functions = methods::of(file, "Solution");
    let doubts = |function: &&&ImplItemFn| {
        let name = function.sig.ident.to_string();
        let is_public = matches!(function.vis, Visibility::Public(_));
        let mut others = functions.iter().filter(|other| other.sig.ident != name);
        let is_helper = others.any(|other| methods::calls(other, "Solution", &name));
        (!is_public, is_helper, !is_named_in(problem, &name), entry(file, &function.sig).is_err())
    };
    functions.iter().min_by_key(doubts).map(|function| &function.sig)
}

pub fn entry(file: &syn::File, signature: &Signature) -> Result<Entry> {
    let name = &signature.ident;
    ensure!(
        signature.receiver().is_none() && signature.unsafety.is_none(),
        "`{name}` takes `self` or is `unsafe`, so it seems to call the judge back; {ADVICE}"
    );
    let (mut arguments, mut changed, mut nodes) = (Vec::new(), None, Vec::new());
    for (parameter, ty) in methods::parameters(signature) {
        match ty {
            Type::Reference(borrow) if borrow.mutability.is_some() => {
                nodes.extend(needs(file, signature, &borrow.elem)?);
                arguments.push(format!("&mut {parameter}"));
                changed.get_or_insert(parameter);
            }
            _ => {
                nodes.extend(needs(file, signature, ty)?);
                arguments.push(parameter);
            }
        }
    }
    let mut call = format!("Solution::{name}({})", arguments.join(", "));
    match (result(signature), changed) {
        (Some(ty), None) => nodes.extend(needs(file, signature, ty)?),
        (None, Some(changed)) => call += &format!(" => {changed}"),
        (Some(_), Some(changed)) => {
            bail!("`{name}` both changes `{changed}` and returns a value; {ADVICE}")
        }
        (None, None) => bail!("`{name}` returns nothing and has no `&mut` argument; {ADVICE}"),
    }
    Ok(Entry { owner: "Solution".into(), call, nodes })
}
