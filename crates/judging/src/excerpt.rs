//! Cuts text down so that a failure fits one screen.

use crate::text::visible;

const WIDTH: usize = 100;
/// A text of up to this many lines shows whole, as any sample should.
const WHOLE: usize = 50;
/// Of a longer one, this many lines show at each end and on each side of the focus.
const NEAR: usize = 2;

/// At most `width` characters of `text`, from character `start`, with dots where it was cut.
pub fn clip(text: &str, start: usize, width: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown: String = rest.by_ref().take(width).map(visible).collect();
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(rest.next().is_some()))
}

/// The lines of `text` that are worth showing. `focus` is the index of one that must be.
pub fn lines(text: &str, focus: Option<usize>) -> Vec<String> {
    let text = text.trim_end();
    let count = text.lines().count();
    let is_shown = |index: usize| {
        let near_focus = focus.is_some_and(|focus| index.abs_diff(focus) < NEAR);
        count <= WHOLE || index < NEAR || index + NEAR >= count || near_focus
    };
    let mut shown = Vec::new();
    let mut hidden = 0;
    for (index, line) in text.lines().enumerate() {
        if !is_shown(index) {
            hidden += 1;
            continue;
        }
        if hidden > 0 {
            shown.push(format!("... {hidden} more lines ..."));
            hidden = 0;
        }
        shown.push(clip(line, 0, WIDTH));
    }
    shown
}

#[test]
fn a_sample_shows_whole_and_a_huge_text_keeps_its_ends_and_focus() {
    let numbers = |last: u32| (1..=last).map(|n| format!("{n}\n")).collect::<String>();
    assert_eq!(lines(&numbers(50), None).len(), 50);
    assert_eq!(
        lines(&numbers(1000), Some(499)).join(" "),
        "1 2 ... 496 more lines ... 499 500 501 ... 497 more lines ... 999 1000"
    );
    assert_eq!(lines(&"x".repeat(10_000), None), ["x".repeat(100) + "..."]);
}
