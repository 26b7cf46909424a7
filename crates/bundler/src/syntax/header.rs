//! What stands between `impl` and its body, in plain code or in a macro.

use super::cursor::{Cursor, cursors};
use super::tokens::{Token, angle_brackets_len};

#[derive(Clone)]
pub struct Header<'a> {
    /// The names of its type and const parameters.
    pub parameters: Vec<&'a str>,
    /// Empty for an inherent `impl`.
    pub of_trait: &'a [Token<'a>],
    pub of_type: &'a [Token<'a>],
}

impl<'a> Header<'a> {
    pub fn after(keyword: Cursor<'a, 'a>) -> Self {
        let tokens = &keyword.rest()[1..];
        let (generics, tokens) = tokens.split_at(angle_brackets_len(tokens));
        let is_end = |token: &Token| matches!(token.text, "{" | "where" | ";");
        let tokens = tokens.split(is_end).next().unwrap_or_default();
        let (of_trait, of_type) = match cursors(tokens).find(|at| at.text() == "for") {
            Some(at) if at.next() != "<" => (&tokens[..at.index], &at.rest()[1..]),
            _ => (&[][..], tokens),
        };
        Self { parameters: parameters(generics), of_trait, of_type }
    }

    /// The `Name` of `impl path::Name<T>`, with or without a trait.
    pub fn type_name(&self) -> &'a str {
        let path = self.of_type.split(|token| token.text == "<").next().unwrap_or_default();
        path.last().map_or("", |token| token.text)
    }
}

/// The names that a list such as `<'a, T: Into<U>, const N: usize>` declares.
fn parameters<'a>(generics: &[Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut index = 1;
    while index < generics.len() {
        let at = Cursor { siblings: generics, index };
        if at.token().is_name() && matches!(at.previous(), "<" | "," | "const") {
            names.push(at.text());
        }
        index += angle_brackets_len(at.rest()).max(1);
    }
    names
}
