//! The variables that are surely in scope. Where one is, its name does not mean a function.
//!
//! Only parameters and plain `let`s count. To miss a variable just keeps a function of that name.

use crate::syntax::cursor::{Cursor, cursors, descendants};
use crate::syntax::tokens::angle_brackets_len;

/// For the keyword of a function, the names of its parameters.
pub fn parameters<'a>(keyword: Cursor<'a, 'a>) -> Vec<&'a str> {
    let after_name = keyword.rest().get(2..).unwrap_or_default();
    let list = after_name.get(angle_brackets_len(after_name)).filter(|group| group.text == "(");
    let tokens = list.into_iter().flat_map(|group| cursors(&group.inner));
    let is_name = |at: &Cursor| is_label(*at) && matches!(at.previous(), "" | "," | "mut");
    tokens.filter(is_name).map(Cursor::text).collect()
}

/// For the keyword of a `let` statement, the names that it binds.
pub fn bindings<'a>(keyword: Cursor<'a, 'a>) -> Vec<&'a str> {
    let pattern = &keyword.until(&["=", ":", ";"])[1..];
    if pattern.iter().any(|token| token.text == "!") {
        return Vec::new();
    }
    let is_binding = |at: &Cursor| {
        is_lower_case(*at)
            && !matches!(at.previous(), "::" | "$")
            && !matches!(at.next(), "::" | ":" | "(" | "{" | "!")
    };
    descendants(pattern).into_iter().filter(is_binding).map(Cursor::text).collect()
}

/// Whether this word only introduces a variable or labels a field.
pub fn is_declaration(at: Cursor) -> bool {
    let follows_let = at.previous() == "let" || at.follows(&["let", "mut"]);
    let is_statement =
        at.step(-1).is_some_and(|before| !matches!(before.previous(), "if" | "while" | "&"));
    is_label(at) || (follows_let && is_statement && is_lower_case(at) && at.next() == "=")
}

fn is_label(at: Cursor) -> bool {
    is_lower_case(at) && at.next() == ":"
}

fn is_lower_case(at: Cursor) -> bool {
    at.token().is_name() && at.text().starts_with(char::is_lowercase)
}
