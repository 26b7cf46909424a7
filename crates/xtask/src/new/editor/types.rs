//! Which types the `leetcode` crate can read and print.

use proc_macro2::TokenTree;
use std::collections::BTreeSet;
use syn::{GenericArgument, Item, ItemStruct, PathArguments, Type};

const PLAIN: [&str; 7] = ["i32", "i64", "u32", "f64", "bool", "char", "String"];

/// A type that the judge supplies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    List,
    Tree,
}

impl Node {
    fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
        }
    }

    /// Whether the file spells out a type of this name.
    pub fn is_defined_in(self, file: &syn::File) -> bool {
        definition(file, self.name()).is_some()
    }

    /// Whether the file names it anywhere, and has no type of that name itself.
    pub fn is_borrowed_by(self, tokens: &[TokenTree]) -> bool {
        let mentions = tokens.windows(2).filter(|pair| pair[1].to_string() == self.name());
        let before = Vec::from_iter(mentions.map(|pair| pair[0].to_string()));
        let defines =
            |word: &String| ["as", "enum", "struct", "trait", "type"].contains(&word.as_str());
        !before.is_empty() && !before.iter().any(defines)
    }

    /// Whether its name means the judge's type here, and not another of the user's.
    fn is_the_judges(self, file: &syn::File) -> bool {
        let Some(own) = definition(file, self.name()) else { return true };
        let fields = own.fields.iter().flat_map(|field| &field.ident).map(ToString::to_string);
        let expected = match self {
            Self::List => &["next", "val"][..],
            Self::Tree => &["left", "right", "val"],
        };
        BTreeSet::from_iter(fields).iter().eq(expected)
    }
}

pub fn definition<'a>(file: &'a syn::File, name: &str) -> Option<&'a ItemStruct> {
    file.items.iter().find_map(|item| match item {
        Item::Struct(item) if item.ident == name => Some(item),
        _ => None,
    })
}

/// The judge's types that `ty` needs, or `None` if it cannot be read and printed.
pub fn needs(file: &syn::File, ty: &Type) -> Option<Vec<Node>> {
    let words = nesting(file, ty)?;
    let words = Vec::from_iter(words.iter().map(String::as_str).skip_while(|&word| word == "Vec"));
    let node = match words[..] {
        [plain] if PLAIN.contains(&plain) => return Some(Vec::new()),
        ["Option", "Box", "ListNode"] => Node::List,
        ["Option", "Rc", "RefCell", "TreeNode"] => Node::Tree,
        _ => return None,
    };
    node.is_the_judges(file).then(|| vec![node])
}

/// `["Vec", "Vec", "i32"]` for `Vec<Vec<i32>>`, with the file's aliases spelled out.
fn nesting<'a>(file: &'a syn::File, mut ty: &'a Type) -> Option<Vec<String>> {
    let mut words = Vec::new();
    // The limit also ends a circle of aliases.
    for _ in 0..64 {
        let Type::Path(path) = ty else { return None };
        let last = path.path.segments.last()?;
        if let Some(meaning) = alias(file, &last.ident) {
            ty = meaning;
            continue;
        }
        words.push(last.ident.to_string());
        let PathArguments::AngleBracketed(generics) = &last.arguments else { return Some(words) };
        let [GenericArgument::Type(inner)] = Vec::from_iter(&generics.args)[..] else {
            return None;
        };
        ty = inner;
    }
    None
}

fn alias<'a>(file: &'a syn::File, name: &syn::Ident) -> Option<&'a Type> {
    file.items.iter().find_map(|item| match item {
        Item::Type(alias) if alias.ident == *name => Some(&*alias.ty),
        _ => None,
    })
}
