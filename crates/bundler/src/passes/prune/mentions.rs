//! What a stretch of code refers to, told apart by the punctuation around each name.

use crate::passes::outline::follows_root;
use crate::syntax::imports;
use crate::syntax::tokens::{Cursor, Kind, Token, cursors, descendants};
use std::collections::HashSet;
use std::ops::Range;

pub enum Mention<'a> {
    /// A type or a value.
    Path(Vec<&'a str>),
    /// A macro call, with its arguments.
    Macro(Vec<&'a str>, &'a [Token<'a>]),
    /// A method or an associated item, of who knows which type.
    Member(&'a str),
    /// A `use` inside a function or a macro.
    Import(Vec<&'a str>),
}

/// The mentions in `tokens`, leaving out the ranges in `skipped`.
pub fn mentions<'a>(
    tokens: &'a [Token<'a>],
    skipped: &[Range<usize>],
    in_macro: bool,
) -> Vec<Mention<'a>> {
    let is_binding = |at: &Cursor| matches!(at.text(-1), "let" | "mut") || at.text(1) == ":";
    let locals = descendants(tokens).into_iter().filter(is_binding).map(|at| at.text(0));
    let locals = locals.filter(|name| name.starts_with(char::is_lowercase)).collect();
    let mut scanner = Scanner { skipped, locals, in_macro, depth: 0, found: Vec::new() };
    scanner.scan(tokens);
    scanner.found
}

struct Scanner<'s, 'a> {
    skipped: &'s [Range<usize>],
    /// Variables, parameters and fields.
    locals: HashSet<&'a str>,
    in_macro: bool,
    /// How many modules within the node the scan is in. A macro's argument can hold one.
    depth: usize,
    found: Vec<Mention<'a>>,
}

impl<'a> Scanner<'_, 'a> {
    fn scan(&mut self, tokens: &'a [Token<'a>]) {
        let mut resume = 0;
        for at in cursors(tokens) {
            let token = at.token();
            if at.index < resume
                || self.skipped.iter().any(|range| range.contains(&token.range.start))
            {
                continue;
            }
            match token.kind {
                Kind::Group => {
                    let is_module = usize::from(at.text(-2) == "mod");
                    self.depth += is_module;
                    self.scan(&token.inner);
                    self.depth -= is_module;
                }
                Kind::Literal => self.format_arguments(token.text),
                Kind::Ident if token.text == "use" && at.text(1) != "<" => {
                    let tree = imports::tree_after(at);
                    for import in imports::list(tree) {
                        self.found.push(Mention::Import(self.outward(import.path)));
                    }
                    resume = at.index + 1 + tree.len();
                }
                Kind::Ident if token.is_name() => resume = at.index + self.name(at),
                _ => {}
            }
        }
    }

    /// The same path as seen from the node's own module.
    fn outward(&self, mut path: Vec<&'a str>) -> Vec<&'a str> {
        path.drain(..path.iter().take(self.depth).take_while(|&&name| name == "super").count());
        path
    }

    /// Takes the name or path that starts here, and gives its length in tokens.
    fn name(&mut self, at: Cursor<'a, 'a>) -> usize {
        let name = at.text(0);
        let is_member = match at.text(-1) {
            "$" if name != "crate" => false,
            "." if at.text(-2) != "." => matches!(at.text(1), "(" | "::") || self.in_macro,
            // A macro's `fn` may override a provided method, which must then exist.
            "fn" => self.in_macro,
            "::" if !follows_root(at) => true,
            _ => return self.path(at),
        };
        self.found.extend(is_member.then_some(Mention::Member(name)));
        1
    }

    fn path(&mut self, start: Cursor<'a, 'a>) -> usize {
        let (mut path, mut last) = (vec![start.text(0)], start);
        while last.text(1) == "::" && last.get(2).is_some_and(|next| next.kind == Kind::Ident) {
            last.index += 2;
            path.push(last.text(0));
        }
        let is_local =
            path.len() == 1 && self.locals.contains(path[0]) && !matches!(last.text(1), "(" | "::");
        if let Some(arguments) = last.get(2).filter(|_| last.is_macro_call()) {
            self.found.push(Mention::Macro(self.outward(path), &arguments.inner));
        } else if !is_local {
            self.found.push(Mention::Path(self.outward(path)));
        }
        last.index - start.index + 1
    }

    /// `"{WIDTH}"` and `"{:WIDTH$}"` name constants.
    fn format_arguments(&mut self, literal: &'a str) {
        let placeholders =
            literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let words = placeholders
            .flat_map(|inside| inside.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let names = words.filter(|word| !word.is_empty() && !self.locals.contains(word));
        self.found.extend(names.map(|name| Mention::Path(vec![name])));
    }
}
