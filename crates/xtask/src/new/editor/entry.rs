//! What the judge calls: one function of `Solution`, or the methods of a design class.

use super::methods;
use super::types::{self, Node};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::{ImplItemFn, ReturnType, Signature, Type, Visibility};

const ADVICE: &str = "crates/leetcode/README.md says what is supported";

pub struct Entry {
    /// The type that is submitted.
    pub owner: String,
    /// What goes inside `leetcode::main!`.
    pub call: String,
    pub nodes: Vec<Node>,
}

impl Entry {
    /// `text` is the file with its comments, and `problem` is the problem's name.
    pub fn find(file: &syn::File, text: &str, problem: &str) -> Result<Self> {
        let is_named = |name: &str| letters(problem).contains(&letters(name));
        let functions = methods::of(file, "Solution");
        if !functions.is_empty() && !is_class(file, "Solution") {
            let is_public = |function: &ImplItemFn| matches!(function.vis, Visibility::Public(_));
            let is_helper = |function: &ImplItemFn| {
                let name = function.sig.ident.to_string();
                let mut others = functions.iter().filter(|other| other.sig.ident != name);
                others.any(|other| methods::calls(other, "Solution", &name))
            };
            let likeliest = functions.iter().min_by_key(|function| {
                let is_named = is_named(&function.sig.ident.to_string());
                (!is_public(function), is_helper(function), !is_named)
            });
            return Self::function(file, &likeliest.expect("there are functions").sig);
        }

        let owners = methods::blocks(file).map(|(owner, _)| owner).unique();
        let classes = owners.filter(|owner| is_class(file, owner)).collect_vec();
        let is_helper = |class: &str| {
            let others = classes.iter().filter(|other| *other != class);
            others.flat_map(|other| types::definition(file, other)).any(|other| {
                let fields = other.fields.span().source_text().unwrap_or_default();
                fields.split(|c: char| !c.is_alphanumeric()).contains(&class)
            })
        };
        // Of equals this takes the last, since people write their helpers first.
        let likeliest = classes.iter().max_by_key(|class| {
            let is_in_usage = text.contains(&format!("let obj = {class}::new("));
            (is_in_usage, *class == "Solution", !is_helper(class), is_named(class))
        });
        let class = likeliest.context(
            "it has no function in an `impl Solution`, no design class with a `new`, and no `main`",
        )?;
        Self::class(file, class, text)
    }

    fn function(file: &syn::File, signature: &Signature) -> Result<Self> {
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
        Ok(Self { owner: "Solution".into(), call, nodes })
    }

    fn class(file: &syn::File, class: &str, text: &str) -> Result<Self> {
        let signatures = methods::of(file, class).into_iter().map(|function| &function.sig);
        let (constructor, others): (Vec<_>, Vec<_>) =
            signatures.partition(|sig| sig.ident == "new");
        let mut nodes = parameters_need(file, constructor[0])?;
        let mut calls = Vec::new();
        for method in others.into_iter().filter(|method| borrows_self(method)) {
            // The editor's closing comment shows the calls. Any other method may be a helper.
            let is_in_usage = text.contains(&format!("obj.{}(", method.ident));
            let needed = match method_needs(file, method) {
                Ok(needed) => needed,
                Err(error) if is_in_usage => return Err(error),
                Err(_) => continue,
            };
            let is_users = |node: &Node| node.is_defined_in(file) && !nodes.contains(node);
            if is_in_usage || !needed.iter().any(is_users) {
                nodes.extend(needed);
                calls.push(outline(method));
            }
        }
        ensure!(!calls.is_empty(), "`{class}` has no method that a case could call; {ADVICE}");
        let call = format!("{class}::{} {{ {} }}", outline(constructor[0]), calls.join(", "));
        Ok(Self { owner: class.into(), call, nodes })
    }
}

/// Whether it has a constructor and something to call on the object.
fn is_class(file: &syn::File, owner: &str) -> bool {
    let functions = methods::of(file, owner);
    functions.iter().any(|function| function.sig.ident == "new")
        && functions.iter().any(|function| borrows_self(&function.sig))
}

fn borrows_self(signature: &Signature) -> bool {
    signature.receiver().is_some_and(|receiver| matches!(*receiver.ty, Type::Reference(_)))
}

/// `sum_region(row, col)`.
fn outline(signature: &Signature) -> String {
    let mut names = methods::parameters(signature).into_iter().map(|(name, _)| name);
    format!("{}({})", signature.ident, names.join(", "))
}

fn result(signature: &Signature) -> Option<&Type> {
    match &signature.output {
        ReturnType::Type(_, ty) if !matches!(&**ty, Type::Tuple(ty) if ty.elems.is_empty()) => {
            Some(ty)
        }
        _ => None,
    }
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

fn needs(file: &syn::File, signature: &Signature, ty: &Type) -> Result<Vec<Node>> {
    types::needs(file, ty).with_context(|| {
        let (name, ty) = (&signature.ident, ty.span().source_text().unwrap_or_default());
        format!("`{name}` has the type `{ty}`, which no case can hold; {ADVICE}")
    })
}

/// What `two_sum`, `TwoSum` and `two-sum` have in common.
fn letters(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}
