//! What a stretch of code refers to, told apart by the punctuation around each name.

use super::arity::Arity;
use super::locals;
use crate::syntax::cursor::{Cursor, cursors, descendants, words};
use crate::syntax::imports;
use crate::syntax::shapes::is_plain_macro;
use crate::syntax::tokens::{Kind, Token};
use std::mem;
use std::ops::Range;

pub enum Mention<'a> {
    /// A type or a value.
    Path(Vec<&'a str>),
    /// A macro call, with its arguments.
    Macro(Vec<&'a str>, &'a [Token<'a>]),
    /// A method or an associated item, of who knows which type.
    Member(&'a str, Arity),
    /// Something of which any part may be used: a `use` inside a function, or `module::$name`.
    Whole(Vec<&'a str>),
}

/// The mentions in `tokens`, leaving out the ranges in `skipped`.
pub fn mentions<'a>(tokens: &'a [Token<'a>], skipped: &[Range<usize>]) -> Vec<Mention<'a>> {
    let mut scanner = Scanner { skipped, locals: Vec::new(), found: Vec::new() };
    scanner.scan(tokens, Place::default());
    scanner.found
}

/// The types and values that `tokens` name.
pub fn paths<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Vec<&'a str>> {
    mentions(tokens, &[]).into_iter().filter_map(|mention| match mention {
        Mention::Path(path) if !path.is_empty() => Some(path),
        _ => None,
    })
}

/// Whether a macro has `$name::`, and so may use any part of a module that it is given.
pub fn looks_inside_argument(definition: &[Token]) -> bool {
    descendants(definition).into_iter().any(|at| at.is_metavariable() && at.next() == "::")
}

struct Scanner<'s, 'a> {
    skipped: &'s [Range<usize>],
    locals: Vec<&'a str>,
    found: Vec<Mention<'a>>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    in_definition: bool,
    /// In the arguments of a macro that may do anything with them.
    in_arguments: bool,
    /// How many modules deep within the node. A function or a macro can hold one.
    depth: usize,
}

impl Place {
    fn inside(mut self, group: Cursor) -> Self {
        self.in_definition |= group.macro_definition().is_some();
        self.in_arguments |= group.called_macro().is_some_and(|name| !is_plain_macro(name));
        self.depth += usize::from(group.module_keyword().is_some());
        self
    }

    /// The same path as seen from the node's own module.
    fn outward(self, mut path: Vec<&str>) -> Vec<&str> {
        let supers = path.iter().take(self.depth).take_while(|&&name| name == "super").count();
        path.drain(..supers);
        path
    }
}

impl<'a> Scanner<'_, 'a> {
    fn scan(&mut self, tokens: &'a [Token<'a>], place: Place) {
        let outer_locals = self.locals.len();
        // Parameters wait for their function's body, and bindings for their statement's end.
        let (mut parameters, mut bindings) = (Vec::new(), Vec::new());
        let mut resume = 0;
        for at in cursors(tokens) {
            if at.index < resume || self.is_skipped(at) {
                continue;
            }
            match (at.token().kind, at.text()) {
                (Kind::Group, bracket) => {
                    let before = self.locals.len();
                    if bracket == "{" {
                        self.locals.extend(mem::take(&mut parameters));
                    }
                    self.scan(&at.token().inner, place.inside(at));
                    self.locals.truncate(before);
                }
                (Kind::Literal, literal) => self.format_arguments(literal, place),
                (_, ";") => {
                    parameters.clear();
                    self.locals.append(&mut bindings);
                }
                (_, "fn") if at.next() != "(" => parameters = locals::parameters(at),
                (_, "let") if at.starts_statement() => bindings = locals::bindings(at),
                _ if at.is_use() => resume = at.index + self.import(at, place),
                _ if at.token().is_name() => resume = at.index + self.name(at, place),
                _ => {}
            }
        }
        self.locals.truncate(outer_locals);
    }

    fn is_skipped(&self, at: Cursor) -> bool {
        self.skipped.iter().any(|range| range.contains(&at.token().range.start))
    }

    fn is_local(&self, name: &str, place: Place) -> bool {
        !place.in_arguments && self.locals.contains(&name)
    }

    /// Takes the `use` that starts here, and gives its length in tokens.
    fn import(&mut self, keyword: Cursor<'a, 'a>, place: Place) -> usize {
        for import in imports::list(keyword) {
            self.found.push(Mention::Whole(place.outward(import.path)));
        }
        1 + imports::tree_after(keyword).len()
    }

    /// Takes the name or path that starts here, and gives its length in tokens.
    fn name(&mut self, at: Cursor<'a, 'a>, place: Place) -> usize {
        let member = if at.is_metavariable() {
            None
        } else if at.follows_dot() {
            Arity::of_call(at)
        } else if at.previous() == "fn" {
            // A macro's `fn` may override a provided method, which must then exist.
            place.in_definition.then_some(Arity::ANY)
        } else if at.previous() == "::" && !at.follows_root() {
            Some(Arity::ANY)
        } else if locals::is_declaration(at) && !place.in_arguments {
            None
        } else {
            return self.path(at, place);
        };
        if let Some(arity) = member {
            self.found.push(Mention::Member(at.text(), arity));
        }
        1
    }

    fn path(&mut self, start: Cursor<'a, 'a>, place: Place) -> usize {
        let (mut path, mut last) = (vec![start.text()], start);
        while last.next() == "::"
            && let Some(next) = last.step(2).filter(|next| next.token().kind == Kind::Ident)
        {
            last = next;
            path.push(last.text());
        }
        let is_variable = path.len() == 1 && last.next() != "::" && self.is_local(path[0], place);
        let path = place.outward(path);
        if let Some(group) = last.macro_arguments() {
            self.implied_members(last.text(), &group.inner);
            self.found.push(Mention::Macro(path, &group.inner));
        } else if last.step(1).is_some_and(|next| next.starts(&["::", "$"])) {
            self.found.push(Mention::Whole(path));
        } else if !is_variable {
            self.found.push(Mention::Path(path));
        }
        last.index - start.index + 1
    }

    /// The methods that a macro may call.
    fn implied_members(&mut self, name: &str, arguments: &'a [Token<'a>]) {
        if matches!(name, "write" | "writeln") {
            self.found.push(Mention::Member("write_fmt", Arity::exactly(1)));
        } else if !is_plain_macro(name) {
            self.found.extend(words(arguments).map(|word| Mention::Member(word, Arity::ANY)));
        }
    }

    /// `"{WIDTH}"` and `"{:WIDTH$}"` name constants.
    fn format_arguments(&mut self, literal: &'a str, place: Place) {
        for (inside, _) in literal.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            for word in inside.split(|c: char| !c.is_alphanumeric() && c != '_') {
                if !word.is_empty() && !self.is_local(word, place) {
                    self.found.push(Mention::Path(vec![word]));
                }
            }
        }
    }
}
