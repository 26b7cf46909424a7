//! `if let ... else`, whose temporaries last through the `else` up to edition 2021, and no longer.

use crate::syntax::cursor::Cursor;
use crate::syntax::tokens::Kind;
use std::ops::Range;

pub struct IfLet {
    pub whole: Range<usize>,
    pattern: Range<usize>,
    pub scrutinee: Range<usize>,
    else_keyword: Range<usize>,
    follows_else: bool,
}

impl IfLet {
    pub fn at(keyword: Cursor) -> Option<Self> {
        let equals = keyword.starts(&["if", "let"]).then(|| pattern_end(keyword))??;
        let body = body_after(equals)?;
        let else_keyword = body.step(1).filter(|at| at.text() == "else")?;
        let between = |first: Cursor, last: Cursor| first.range(0, 0).start..last.range(0, 0).end;
        Some(Self {
            whole: between(keyword, last_block(body)?),
            pattern: between(keyword.step(2)?, equals.step(-1)?),
            scrutinee: between(equals.step(1)?, body.step(-1)?),
            else_keyword: else_keyword.range(0, 0),
            follows_else: keyword.previous() == "else",
        })
    }

    /// The edits that make it a `match`, which keeps its temporaries in every edition.
    pub fn as_match(&self, text: &str) -> Vec<(Range<usize>, String)> {
        let (head, tail) = if self.follows_else { ("{ match ", " } }") } else { ("match ", " }") };
        let pattern = &text[self.pattern.clone()];
        vec![
            (self.whole.start..self.scrutinee.start, head.into()),
            (self.scrutinee.end..self.scrutinee.end, format!(" {{ {pattern} =>")),
            (self.else_keyword.clone(), "_ =>".into()),
            (self.whole.end..self.whole.end, tail.into()),
        ]
    }
}

/// The `=` after the pattern, which is not that of `..=`.
fn pattern_end<'t, 'a>(keyword: Cursor<'t, 'a>) -> Option<Cursor<'t, 'a>> {
    let ends_range = |at: &Cursor| {
        at.step(-1)
            .is_some_and(|dot| dot.text() == "." && dot.range(0, 0).end == at.range(0, 0).start)
    };
    (1..).map_while(|offset| keyword.step(offset)).find(|at| at.text() == "=" && !ends_range(at))
}

/// The block that ends the condition which starts after `start`.
fn body_after<'t, 'a>(start: Cursor<'t, 'a>) -> Option<Cursor<'t, 'a>> {
    let mut inner_blocks = 0;
    for at in (2..).map_while(|offset| start.step(offset)) {
        if matches!(at.previous(), "match" | "unsafe" | "if" | "else" | "loop") {
            inner_blocks += 1;
        }
        match at.text() {
            ";" => return None,
            "=" if at.next() == ">" => return None,
            "{" if at.called_macro().is_some() => {}
            "{" if inner_blocks == 0 => return Some(at),
            "{" => inner_blocks -= 1,
            _ => {}
        }
    }
    None
}

/// The last block of the chain of `else`s after `body`.
fn last_block<'t, 'a>(mut body: Cursor<'t, 'a>) -> Option<Cursor<'t, 'a>> {
    while body.next() == "else" {
        let next = body.step(2)?;
        body = match next.text() {
            "{" => return Some(next),
            "if" if next.next() == "let" => body_after(pattern_end(next)?)?,
            "if" => body_after(next)?,
            "$" => return next.step(1).filter(|name| name.token().kind == Kind::Ident),
            _ => return None,
        };
    }
    Some(body)
}
