//! The functions in a unit's source, apart from those that macros write.

use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Each has one method. `Index` is not among them, because `IndexMut` needs it.
const SPARE_TRAITS: [&str; 7] = ["Add", "AddAssign", "Sub", "Mul", "IndexMut", "Debug", "Display"];

pub struct Function {
    pub name: Name,
    /// With its braces.
    pub body: Range<usize>,
    /// What can be cut if nothing calls it.
    pub spare: Option<Range<usize>>,
}

/// Three words, without modules or generic arguments. The first two may be empty.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub of_type: String,
    pub of_trait: String,
    pub own: String,
}

impl Name {
    pub fn new(of_type: &str, of_trait: &str, own: &str) -> Self {
        Self { of_type: of_type.into(), of_trait: of_trait.into(), own: own.into() }
    }

    /// An operator or a way to print is never called by its name.
    pub fn is_method_among(&self, names: &HashSet<&str>) -> bool {
        self.of_trait.is_empty() && names.contains(self.own.as_str())
    }
}

pub fn functions(file: &syn::File) -> Vec<Function> {
    let mut finder = Finder(Vec::new());
    finder.visit_file(file);
    finder.0
}

struct Finder(Vec<Function>);

impl Visit<'_> for Finder {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        let name = Name::new("", "", &function.sig.ident.to_string());
        self.0.push(Function { name, body: braces(&function.block), spare: None });
        visit::visit_item_fn(self, function);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let syn::Type::Path(of_type) = &*block.self_ty else { return };
        let of_type = last_word(&of_type.path);
        let of_trait = block.trait_.as_ref().map_or(String::new(), |it| last_word(&it.1));
        // `std::error::Error` needs `Display`, even if nothing is printed.
        let is_spare_impl = SPARE_TRAITS.contains(&of_trait.as_str()) && of_type != "Error";
        for item in &block.items {
            let syn::ImplItem::Fn(method) = item else { continue };
            // A `const fn` that a constant calls gets no code.
            let spare = if of_trait.is_empty() && method.sig.constness.is_none() {
                Some(method.span().byte_range())
            } else {
                is_spare_impl.then(|| block.span().byte_range())
            };
            let name = Name::new(&of_type, &of_trait, &method.sig.ident.to_string());
            self.0.push(Function { name, body: braces(&method.block), spare });
        }
        visit::visit_item_impl(self, block);
    }
}

fn braces(block: &syn::Block) -> Range<usize> {
    block.brace_token.span.join().byte_range()
}

fn last_word(path: &syn::Path) -> String {
    path.segments.last().map_or(String::new(), |last| last.ident.to_string())
}
