//! A design problem, whose judge makes an object and calls its methods.
//!
//! The editor's closing comment shows those calls. It settles doubts, but may have been deleted.

use super::entry::{ADVICE, Entry, is_named_in, needs, result};
use super::methods;
use super::types::{self, Node};
use anyhow::{Result, ensure};
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::{Signature, Type};

/// Whether it has a constructor and something to call on the object.
pub fn is_class(file: &syn::File, owner: &str) -> bool {
    let functions = methods::of(file, owner);
    functions.iter().any(|function| function.sig.ident == "new")
        && functions.iter().any(|function| is_method(&function.sig))
}

/// The likeliest class: one that is no part of another. `text` is the file with its comments.
pub fn find(file: &syn::File, text: &str, problem: &str) -> Option<String> {
    let owners = methods::blocks(file).map(|(owner, _)| owner).unique();
    let classes = owners.filter(|owner| is_class(file, owner)).collect_vec();
    let is_helper = |class: &str| {
        let others = classes.iter().filter(|other| *other != class);
        others.flat_map(|other| types::definition(file, other)).any(|other| {
            let fields = other.fields.span().source_text().unwrap_or_default();
            fields.split(|c: char| !c.is_alphanumeric()).contains(&class)
        })
    };
    let likelihood = |class: &&String| {
        let is_shown = text.contains(&format!("let obj = {class}::new("));
        (is_shown, *class == "Solution", !is_helper(class), is_named_in(problem, class))
    };
    // Of equals this takes the last, since people write their helpers first.
    classes.iter().max_by_key(likelihood).cloned()
}

/// Every method that a case could call. The others are taken for helpers.
pub fn entry(file: &syn::File, text: &str, class: &str) -> Result<Entry> {
    let signatures = methods::of(file, class).into_iter().map(|function| &function.sig);
    let (constructor, others): (Vec<_>, Vec<_>) = signatures.partition(|sig| sig.ident == "new");
    let mut nodes = parameters_need(file, constructor[0])?;
    let mut calls = Vec::new();
    for method in others.into_iter().filter(|method| is_method(method)) {
        let is_shown = text.contains(&format!("* obj.{}(", method.ident))
            || text.contains(&format!("= obj.{}(", method.ident));
        let needed = match method_needs(file, method) {
            Ok(needed) => needed,
            Err(error) if is_shown => return Err(error),
            Err(_) => continue,
        };
        let is_users = |node: &Node| node.is_defined_in(file) && !nodes.contains(node);
        if is_shown || !needed.iter().any(is_users) {
            nodes.extend(needed);
            calls.push(outline(method));
        }
    }
    ensure!(!calls.is_empty(), "`{class}` has no method that a case could call; {ADVICE}");
    let call = format!("{class}::{} {{ {} }}", outline(constructor[0]), calls.join(", "));
    Ok(Entry { owner: class.into(), call, nodes })
}

/// Whether it borrows `self`, and is as plain as the judge's methods are.
fn is_method(signature: &Signature) -> bool {
    let borrows = signature.receiver().is_some_and(|own| matches!(*own.ty, Type::Reference(_)));
    borrows && signature.unsafety.is_none() && signature.generics.params.is_empty()
}

/// `sum_region(row, col)`.
fn outline(signature: &Signature) -> String {
    let mut names = methods::parameters(signature).into_iter().map(|(name, _)| name);
    format!("{}({})", signature.ident, names.join(", "))
}

fn method_needs(file: &syn::File, method: &Signature) -> Result<Vec<Node>> {
    let mut nodes = parameters_need(file, method)?;
    if let Some(ty) = result(method) {
        nodes.extend(needs(file, method, ty)?);
    }
    Ok(nodes)
}

fn parameters_need(file: &syn::File, signature: &Signature) -> Result<Vec<Node>> {
    let parameters = methods::parameters(signature);
    parameters.iter().map(|(_, ty)| needs(file, signature, ty)).flatten_ok().collect()
}
