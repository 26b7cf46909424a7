//! What a macro call in the place of an item may write, judged without expanding it.

use super::arity::Arity;
use super::index::{Expansion, Index, Kind, NodeId};
use super::mentions::{Mention, mentions};
use crate::syntax::cursor::{Cursor, cursors, words};
use crate::syntax::header::Header;
use crate::syntax::shapes::is_plain_macro;
use crate::syntax::tokens::Token;

/// Fills in each invocation's [`Expansion`], and lists the names that it may define in its module.
pub fn expand_invocations(index: &mut Index) {
    for id in 0..index.nodes.len() {
        let Kind::Invocation(_) = index.nodes[id].kind else { continue };
        let (expansion, names) = Survey::of(index, id).finish();
        for name in names {
            index.define(index.nodes[id].scope, name, id);
        }
        index.nodes[id].kind = Kind::Invocation(expansion);
    }
}

#[derive(Default)]
struct Survey<'a> {
    expansion: Expansion<'a>,
    /// The call, and every macro that it may lead to.
    texts: Vec<&'a [Token<'a>]>,
    names: Vec<&'a str>,
    /// Whether an argument names a function or module that it defines.
    takes_lower_case_name: bool,
    /// Whether an argument names a type, trait or constant that it defines.
    takes_capitalised_name: bool,
    has_trait: bool,
}

impl<'a> Survey<'a> {
    fn of(index: &Index<'a>, invocation: NodeId) -> Self {
        let mut survey = Self::default();
        let scope = index.nodes[invocation].scope;
        let mut nodes = vec![invocation];
        while let Some(&id) = nodes.get(survey.texts.len()) {
            let tokens = index.nodes[id].tokens;
            survey.texts.push(tokens);
            survey.scan(tokens);
            for mention in mentions(tokens, &[]) {
                let Mention::Macro(path, arguments) = mention else { continue };
                let mut called = index.resolve_call(scope, &path, arguments).targets;
                called.retain(|&id| matches!(index.nodes[id].kind, Kind::Macro));
                let is_first_call = survey.expansion.arguments.is_empty();
                if called.is_empty() && is_first_call {
                    // Nothing says what another crate's macro writes.
                    survey.expansion.is_opaque |= !path.last().is_some_and(|it| is_plain_macro(it));
                }
                if !called.is_empty() || is_first_call {
                    survey.expansion.arguments.push(arguments);
                }
                for id in called {
                    if !nodes.contains(&id) {
                        nodes.push(id);
                    }
                }
            }
        }
        survey
    }

    fn finish(mut self) -> (Expansion<'a>, Vec<&'a str>) {
        for word in self.expansion.arguments.iter().take(1).flat_map(|tokens| words(tokens)) {
            let is_capitalised = word.starts_with(char::is_uppercase);
            let is_taken = if is_capitalised {
                self.takes_capitalised_name
            } else {
                self.takes_lower_case_name
            };
            if is_taken {
                self.names.push(word);
            }
        }
        if self.has_trait {
            let words = self.texts.iter().flat_map(|tokens| words(tokens));
            self.expansion.methods = words.map(|word| (word, Arity::ANY)).collect();
        }
        self.expansion.is_opaque |= self.names.is_empty() && self.expansion.impls.is_empty();
        (self.expansion, self.names)
    }

    fn scan(&mut self, tokens: &'a [Token<'a>]) {
        // The next braces hold members or statements, not items.
        let mut body_follows = false;
        for at in cursors(tokens) {
            match at.text() {
                "{" | ";" if body_follows => body_follows = false,
                _ if body_follows => {}
                "impl" => {
                    self.expansion.impls.push(Header::after(at));
                    body_follows = true;
                }
                "use" | "extern" => self.expansion.is_opaque = true,
                "macro_rules" if is_nested_definition(at) => self.expansion.is_opaque = true,
                "const" | "enum" | "fn" | "mod" | "static" | "struct" | "trait" | "type"
                | "union" => {
                    self.item(at);
                    body_follows = matches!(at.text(), "fn" | "trait");
                }
                _ => self.scan(&at.token().inner),
            }
        }
    }

    fn item(&mut self, keyword: Cursor<'a, 'a>) {
        let mut after = keyword.rest()[1..].iter().map(|token| token.text);
        let name = after.find(|text| !matches!(*text, "mut" | "ref")).unwrap_or_default();
        match (keyword.text(), name) {
            ("fn" | "mod", "$") => self.takes_lower_case_name = true,
            (_, "$") => self.takes_capitalised_name = true,
            (_, "_") => self.expansion.is_opaque = true,
            _ => {}
        }
        self.names.push(name);
        self.has_trait |= keyword.text() == "trait";
        self.expansion.has_type |= matches!(keyword.text(), "enum" | "struct" | "trait");
        self.expansion.has_alias |= keyword.text() == "type";
    }
}

/// Whether this `macro_rules` is one that a macro writes, and not the node's own.
fn is_nested_definition(keyword: Cursor) -> bool {
    keyword.step(4).is_some_and(|after| after.text() != ";")
        || keyword.starts(&["macro_rules", "!", "$"])
}
