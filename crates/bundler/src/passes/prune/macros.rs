//! What a macro call in the place of an item may write, judged without expanding it.

use super::index::{Expansion, Index, Kind, NodeId};
use super::mentions::{Mention, mentions};
use crate::syntax::tokens::{self, Token, cursors, descendants};

/// Fills in each invocation's [`Expansion`], and lists its names in its module.
pub fn expand_invocations(index: &mut Index) {
    for id in 0..index.nodes.len() {
        let Kind::Invocation(_) = index.nodes[id].kind else { continue };
        let mut expansion = Expansion::default();
        let texts = with_called_macros(index, id)
            .into_iter()
            .map(|id| index.nodes[id].tokens)
            .collect::<Vec<_>>();
        texts.iter().for_each(|tokens| expansion.scan(tokens));
        let arguments =
            index.nodes[id].tokens.iter().rfind(|token| token.kind == tokens::Kind::Group);
        let arguments = arguments.into_iter().flat_map(|group| words(&group.inner));
        let taken =
            |word: &&str| expansion.takes_names[usize::from(word.starts_with(char::is_uppercase))];
        expansion.names.extend(arguments.filter(taken));
        if expansion.has_trait {
            expansion.methods.extend(texts.iter().flat_map(|tokens| words(tokens)));
        }
        expansion.is_opaque |= expansion.names.is_empty() && expansion.impl_headers.is_empty();
        for name in &expansion.names {
            index.define(index.nodes[id].scope, name, id);
        }
        index.nodes[id].kind = Kind::Invocation(expansion);
    }
}

/// Every identifier in `tokens`.
pub fn words<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a str> {
    descendants(tokens).into_iter().filter(|at| at.token().is_name()).map(|at| at.text(0))
}

fn with_called_macros(index: &Index, invocation: NodeId) -> Vec<NodeId> {
    let (mut all, mut done) = (vec![invocation], 0);
    while let Some(&id) = all.get(done) {
        for mention in mentions(index.nodes[id].tokens, &[], true) {
            let Mention::Macro(path, arguments) = mention else { continue };
            let mut called =
                index.resolve_call(index.nodes[invocation].scope, &path, arguments).targets;
            called.retain(|id| !all.contains(id));
            all.extend(called);
        }
        done += 1;
    }
    all
}

impl<'a> Expansion<'a> {
    fn scan(&mut self, tokens: &'a [Token<'a>]) {
        // The next braces hold members or statements, not items.
        let mut body_follows = false;
        for at in cursors(tokens) {
            match at.text(0) {
                "{" | ";" if body_follows => body_follows = false,
                _ if body_follows => {}
                "impl" => {
                    self.impl_headers.push(at.until("{"));
                    body_follows = true;
                }
                "use" | "extern" => self.is_opaque = true,
                "macro_rules" if at.index > 0 && at.get(4).is_some() => self.is_opaque = true,
                keyword @ ("const" | "enum" | "fn" | "mod" | "static" | "struct" | "trait"
                | "type" | "union") => {
                    let name = at.text(if matches!(at.text(1), "mut" | "ref") { 2 } else { 1 });
                    self.names.push(name);
                    self.takes_names[usize::from(!matches!(keyword, "fn" | "mod"))] |= name == "$";
                    self.has_trait |= keyword == "trait";
                    self.is_opaque |= name == "_";
                    body_follows = matches!(keyword, "fn" | "trait");
                }
                _ if at.token().kind == tokens::Kind::Group => self.scan(&at.token().inner),
                _ => {}
            }
        }
    }
}
