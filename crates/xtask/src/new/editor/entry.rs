//! What the judge calls, and what its signatures need.

use super::types::{self, Node};
use anyhow::{Context, Result};
use syn::spanned::Spanned;
use syn::{ReturnType, Signature, Type};

pub const ADVICE: &str = "crates/leetcode/README.md says what is supported";

/// One function of `Solution`, or the methods of a design class.
pub struct Entry {
    /// The type that is submitted.
    pub owner: String,
    /// What goes inside `leetcode::main!`.
    pub call: String,
    pub nodes: Vec<Node>,
}

/// The type that it returns, unless that is nothing.
pub fn result(signature: &Signature) -> Option<&Type> {
    let ReturnType::Type(_, ty) = &signature.output else { return None };
    let is_unit = matches!(&**ty, Type::Tuple(tuple) if tuple.elems.is_empty());
    if is_unit { None } else { Some(ty) }
}

/// The judge's types in `ty`, which is part of `signature`.
pub fn needs(file: &syn::File, signature: &Signature, ty: &Type) -> Result<Vec<Node>> {
    types::needs(file, ty).with_context(|| {
        let (name, ty) = (&signature.ident, ty.span().source_text().unwrap_or_default());
        format!("`{name}` has the type `{ty}`, which no case can hold; {ADVICE}")
    })
}

/// Whether `name`, such as `two_sum` or `TwoSum`, is part of the problem's name.
pub fn is_named_in(problem: &str, name: &str) -> bool {
    let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    letters(problem).contains(&letters(name))
}
