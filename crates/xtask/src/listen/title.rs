//! A problem's title, as it is kept and as words for a name.

use itertools::Itertools;

pub struct Title {
    /// Its letter in a contest: the `B` of `B. Labyrinth`, or the `D` of `D - Wizard in Maze`.
    pub label: Option<String>,
    /// The rest, as one line that is safe in a comment and on a terminal.
    pub text: String,
}

impl Title {
    pub fn of(posted: &str) -> Self {
        let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let line = posted
            .replace(|c: char| c.is_control() || reorders_text(c), " ")
            .split_whitespace()
            .join(" ");
        let is_label = |label: &str| {
            label.len() <= 2
                && label.starts_with(|c: char| c.is_ascii_uppercase())
                && !label.ends_with(char::is_lowercase)
        };
        let labelled = [". ", " - "]
            .iter()
            .find_map(|mark| line.split_once(mark).filter(|(label, _)| is_label(label)));
        Self {
            label: labelled.map(|(label, _)| label.into()),
            text: labelled.map_or(&line[..], |(_, rest)| rest).chars().take(200).collect(),
        }
    }
}

/// Lower-case ASCII words, from any script.
pub fn words(text: &str) -> Vec<String> {
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_lowercase().replace('\'', "");
    ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
