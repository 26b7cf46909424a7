//! Which attributes and attributed items a bundle has no use for.

use crate::syntax::cfg::Cfg;
use crate::syntax::tokens::{Token, within};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Whether a library's attribute serves only its docs, its lints or its life as a crate.
pub fn is_needless(attribute: &str) -> bool {
    const NEEDLESS: [&str; 12] = [
        "crate_name",
        "crate_type",
        "deny",
        "deprecated",
        "doc",
        "expect",
        "forbid",
        "must_use",
        "no_std",
        "recursion_limit",
        "rustfmt",
        "warn",
    ];
    // Allowing these is covered by the `allow(warnings)` around each library.
    const WARNINGS: [&str; 7] =
        ["clippy", "dead_code", "deprecated", "missing_", "non_", "rustdoc", "unused"];
    let name =
        attribute.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let only_warns = |lint: &str| WARNINGS.iter().any(|start| lint.trim().starts_with(start));
    NEEDLESS.contains(&name)
        || attribute.strip_prefix("allow(").is_some_and(|lints| lints.split(',').all(only_warns))
}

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
        if !self.cfg.expand(&group.inner).iter().any(|text| text == "test" || text == "cfg(any())")
        {
            return;
        }
        let Some(owner) = self.enclosing.last().map(|node| node.span().byte_range()) else {
            return;
        };
        // One on a field or an expression is not the item's own. It stays, as `cfg(any())`.
        let outer = matches!(attribute.style, syn::AttrStyle::Outer);
        let own = within(self.tokens, &owner).iter().any(|token| token.range == group.range);
        if own && outer != (self.enclosing.len() == 1) {
            self.disabled.push(owner);
        }
    }
}
