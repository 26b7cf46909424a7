//! Which names a program uses as those of crates.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::UseTree;
use syn::visit::{self, Visit};

/// The first word of each path, less the modules that the program declares or imports. A program
/// that does not parse has none.
pub fn of(program: &str) -> BTreeSet<String> {
    let mut names = Names::default();
    if let Ok(file) = syn::parse_file(program) {
        names.visit_file(&file);
    }
    let mut crates = &names.in_paths - &names.imported;
    crates.extend(names.in_imports);
    &crates - &names.modules
}

#[derive(Default)]
struct Names {
    /// The first words of `use` and `extern crate`.
    in_imports: BTreeSet<String>,
    /// The first words of other paths.
    in_paths: BTreeSet<String>,
    /// What `use` brings in, such as the `num` of `std::num`.
    imported: BTreeSet<String>,
    modules: BTreeSet<String>,
}

impl Names {
    fn scan_import(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(syn::UsePath { ident, .. })
            | UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.in_imports.insert(ident.to_string());
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.scan_import(tree)),
            UseTree::Glob(_) => {}
        }
    }

    /// A macro's arguments have no syntax tree.
    fn scan_tokens(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let is_separator = |at: usize| match tokens.get(at..at + 2) {
            Some([TokenTree::Punct(first), TokenTree::Punct(second)]) => {
                first.as_char() == ':' && second.as_char() == ':'
            }
            _ => false,
        };
        for (at, token) in tokens.iter().enumerate() {
            let continues_path = at >= 2 && is_separator(at - 2);
            match token {
                TokenTree::Group(group) => self.scan_tokens(group.stream()),
                TokenTree::Ident(word) if is_separator(at + 1) && !continues_path => {
                    self.in_paths.insert(word.to_string());
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.scan_import(&item.tree);
        visit::visit_item_use(self, item);
    }

    fn visit_use_name(&mut self, name: &syn::UseName) {
        self.imported.insert(name.ident.to_string());
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.in_imports.insert(item.ident.to_string());
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.modules.insert(item.ident.to_string());
        visit::visit_item_mod(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.in_paths.insert(path.segments[0].ident.to_string());
        }
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.scan_tokens(tokens.clone());
    }
}

#[test]
fn crates_are_told_from_modules() {
    let program = r#"
        #[macro_use] extern crate maplit;
        use {ac_library::Dsu, std::{ascii, num::Wrapping}};
        use superslice;
        mod counter {}
        #[derive(thiserror::Error)] struct Failure; // bstr::B
        #[proconio::fastout]
        fn main() {
            let az = ascii::escape_default(counter::next("regex::Regex"));
            println!("{}", num_integer::gcd(std::primal::f(), az));
        }"#;
    let crates =
        ["ac_library", "maplit", "num_integer", "proconio", "std", "superslice", "thiserror"];
    assert_eq!(Vec::from_iter(of(program)), crates);
}
