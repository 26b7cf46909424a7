//! A stand-in for a procedural macro crate, so that pruning can tell whether it is used.
//!
//! Takes the crate's root file, where Rust requires its macros to be, and gives an empty function
//! for each.

use crate::syntax::cursor::{cursors, words};
use crate::syntax::tokens::{self, first_text};

pub fn stub(source: &str) -> String {
    let tokens = tokens::lex(source).map(|lexed| lexed.0).unwrap_or_default();
    let mut text = String::new();
    for keyword in cursors(&tokens).filter(|at| at.text() == "fn") {
        for attribute in keyword.attributes() {
            let name = match first_text(&attribute.inner) {
                "proc_macro" | "proc_macro_attribute" => keyword.next(),
                "proc_macro_derive" => words(&attribute.inner).nth(1).unwrap_or("_"),
                _ => continue,
            };
            text += &format!("pub fn {name}() {{}}\n");
        }
    }
    text
}
