//! The items that a bundle leaves out for their attributes.

use crate::syntax::cfg::Cfg;
use crate::syntax::tokens::{Kind, Token, within};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The ranges of a file's tests and of the items that its conditions leave out.
pub fn disabled_items(file: &syn::File, tokens: &[Token], cfg: Cfg) -> Vec<Range<usize>> {
    let mut finder = Finder { tokens, cfg, enclosing: Vec::new(), disabled: Vec::new() };
    finder.within(file, |finder| visit::visit_file(finder, file));
    finder.disabled
}

struct Finder<'a, 'ast> {
    tokens: &'a [Token<'a>],
    cfg: Cfg<'a>,
    /// The file and the items around the attribute being visited.
    enclosing: Vec<&'ast dyn Spanned>,
    disabled: Vec<Range<usize>>,
}

impl<'ast> Finder<'_, 'ast> {
    fn within(&mut self, node: &'ast dyn Spanned, visit: impl FnOnce(&mut Self)) {
        self.enclosing.push(node);
        visit(self);
        self.enclosing.pop();
    }
}

impl<'ast> Visit<'ast> for Finder<'_, 'ast> {
    fn visit_item(&mut self, item: &'ast syn::Item) {
        self.within(item, |finder| visit::visit_item(finder, item));
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        self.within(item, |finder| visit::visit_impl_item(finder, item));
    }

    fn visit_trait_item(&mut self, item: &'ast syn::TraitItem) {
        self.within(item, |finder| visit::visit_trait_item(finder, item));
    }

    fn visit_attribute(&mut self, attribute: &'ast syn::Attribute) {
        if !["cfg", "cfg_attr", "test"].iter().any(|name| attribute.path().is_ident(name)) {
            return;
        }
        let [group] = within(self.tokens, &attribute.bracket_token.span.join().byte_range()) else {
            return;
        };
        let disables = |text: &String| text == "test" || text == "cfg(any())";
        if !self.cfg.expand(&group.inner).iter().any(disables) {
            return;
        }
        let Some(owner) = self.enclosing.last().map(|node| node.span().byte_range()) else {
            return;
        };
        // One on a field, a parameter or an expression is not the item's own. It stays, as
        // `cfg(any())`.
        let is_part_of_attribute = |token: &&Token| {
            matches!(token.text, "#" | "!" | "[") || token.kind == Kind::DocComment
        };
        let mut leading = within(self.tokens, &owner).iter().take_while(is_part_of_attribute);
        let is_outer = matches!(attribute.style, syn::AttrStyle::Outer);
        let is_on_file = self.enclosing.len() == 1;
        if is_outer != is_on_file && leading.any(|token| token.range == group.range) {
            self.disabled.push(owner);
        }
    }
}
