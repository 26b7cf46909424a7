//! Whether an answer is right, and if not, where it first goes wrong.

use crate::Checker;
use anyhow::{Result, bail};
use grid_io::Input;
use itertools::Itertools;
use judging::excerpt::clip;
use judging::text::decode;

#[derive(Clone, Copy)]
pub enum Comparison {
    Tokens,
    Exact,
    Tolerance(f64),
    Checker(Checker),
}

impl Comparison {
    pub fn check(self, input: &[u8], expected: &[u8], found: &[u8]) -> Result<()> {
        let texts = || (decode(expected).into_owned(), String::from_utf8_lossy(found));
        match self {
            Self::Exact => by_byte(expected, found),
            Self::Tokens => by_token(texts(), |expected, found| expected == found),
            Self::Tolerance(error) => by_token(texts(), |a, b| a == b || close(a, b, error)),
            Self::Checker(checker) => {
                let (expected, found) = texts();
                checker(&mut Input::new(input), &expected, &found)
            }
        }
    }
}

fn close(expected: &str, found: &str, error: f64) -> bool {
    let (Ok(expected), Ok(found)) = (expected.parse::<f64>(), found.parse::<f64>()) else {
        return false;
    };
    expected.is_finite() && (expected - found).abs() <= error * expected.abs().max(1.0)
}

fn by_token(
    (expected, found): (String, impl AsRef<str>),
    same: impl Fn(&str, &str) -> bool,
) -> Result<()> {
    let lines = expected.trim_end().lines().zip_longest(found.as_ref().trim_end().lines());
    for (line, pair) in (1..).zip(lines) {
        let end = if pair.is_both() { "the end of the line" } else { "the end of the output" };
        let (expected, found) = pair.or("", "");
        for (token, pair) in
            (1..).zip(expected.split_whitespace().zip_longest(found.split_whitespace()))
        {
            let (expected, found) = pair.or("", "");
            if !same(expected, found) {
                let token = if token > 1 { format!(", token {token}") } else { String::new() };
                bail!("line {line}{token}: {}", contrast(expected, found, end));
            }
        }
    }
    Ok(())
}

fn by_byte(expected: &[u8], found: &[u8]) -> Result<()> {
    let [expected, found] =
        [expected, found].map(|text| text.split_inclusive(|&byte| byte == b'\n'));
    for (line, pair) in (1..).zip(expected.zip_longest(found)) {
        let (expected, found) = pair.or(&[][..], &[][..]);
        if expected != found {
            let [expected, found] = [expected, found].map(|line| line.escape_ascii().to_string());
            bail!("line {line}: {}", contrast(&expected, &found, "the end of the output"));
        }
    }
    Ok(())
}

/// Shows both texts around their first difference. An empty one is called `end`.
fn contrast(expected: &str, found: &str, end: &str) -> String {
    let common = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let show = |text: &str| match text {
        "" => end.to_owned(),
        _ => clip(text, common.saturating_sub(25), 40),
    };
    format!("expected {}, found {}", show(expected), show(found))
}

#[cfg(test)]
mod tests {
    use super::Comparison::{self, *};

    fn verdict(comparison: Comparison, expected: impl AsRef<[u8]>, found: &str) -> String {
        let verdict = comparison.check(b"", expected.as_ref(), found.as_bytes());
        verdict.map_or_else(|error| error.to_string(), |()| "ok".into())
    }

    #[test]
    fn tokens_ignore_how_the_file_was_saved() {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| "\u{feff}1 2\r\n3".encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 4] = [
            "1  2 \r\n3\r\n\r\n".into(),
            "\u{feff}1\t2\n3".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(verdict(Tokens, file, "1 2\n3\n"), "ok");
        }
    }

    #[test]
    fn tokens_find_the_first_difference() {
        for (found, difference) in [
            ("1 2\n4", "line 2: expected 3, found 4"),
            ("1\n2 3", "line 1, token 2: expected 2, found the end of the line"),
            ("1 2", "line 2: expected 3, found the end of the output"),
            ("1 2\n3\n\n4", "line 4: expected the end of the output, found 4"),
        ] {
            assert_eq!(verdict(Tokens, "1 2\n3\n", found), difference);
        }
        let path = "U".repeat(1000);
        let difference = verdict(Tokens, format!("{path}L{path}"), &format!("{path}R{path}"));
        assert!(difference.len() < 130 && difference.contains("ULU") && difference.contains("URU"));
    }

    #[test]
    fn exact_sees_blanks() {
        assert_eq!(verdict(Exact, "a\n", "a\n"), "ok");
        assert_eq!(verdict(Exact, "a\n", "a \n"), r"line 1: expected a\n, found a \n");
    }

    #[test]
    fn tolerance_is_absolute_or_relative() {
        assert_eq!(verdict(Tolerance(1e-5), "0 1000000 YES", "0.000009 1000009 YES"), "ok");
        for (expected, found) in [("0", "0.00002"), ("1", "NaN"), ("inf", "1"), ("YES", "NO")] {
            assert_ne!(verdict(Tolerance(1e-5), expected, found), "ok");
        }
    }
}
