//! Cuts text down so that a failure fits one screen.

use itertools::Itertools;

const WIDTH: usize = 100;
const LINES: usize = 12;

/// At most `width` characters of `text`, from character `start`, with dots where it was cut.
pub fn clip(text: &str, start: usize, width: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown: String = rest.by_ref().take(width).collect();
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(rest.next().is_some()))
}

/// A heading on a new line, with the start and end of `text` under it. Empty if `text` is blank.
pub fn section(heading: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    let count = text.trim_end().lines().count();
    let hidden = LINES / 2..count.saturating_sub(LINES / 2);
    let mut lines = text.lines().take(count).enumerate().filter_map(|(i, line)| {
        if !hidden.contains(&i) {
            Some(clip(line, 0, WIDTH))
        } else {
            (i == hidden.start).then(|| format!("... {} more lines ...", hidden.len()))
        }
    });
    format!("\n  {heading}:\n    {}", lines.join("\n    "))
}

#[test]
fn a_huge_text_keeps_its_ends() {
    let text = format!("{}\n{}", "x".repeat(10_000), (2..=100_000).join("\n"));
    let section = section("stderr", &text);
    assert!(section.len() < 300, "{section}");
    assert!(section.contains("... 99988 more lines ...") && section.ends_with("100000"));
}
