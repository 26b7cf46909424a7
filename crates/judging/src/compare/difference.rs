//! The first place where two answers part.

use crate::excerpt::clip;

#[derive(Debug)]
pub struct Difference {
    /// The index of its line, where it has one.
    pub line: Option<usize>,
    pub message: String,
}

/// Shows both texts around their first difference. An empty one is called `end`.
pub fn contrast(expected: &str, found: &str, end: &str) -> String {
    let common = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let show = |text: &str| match text {
        "" => end.to_owned(),
        _ => clip(text, common.saturating_sub(25), 40),
    };
    format!("expected {}, found {}", show(expected), show(found))
}
