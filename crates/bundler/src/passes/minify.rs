//! The same tokens in fewer bytes.

use crate::syntax::tokens::{self, Cursor, Kind, Token, descendants};
use anyhow::Result;
use itertools::Itertools;
use std::iter;
use std::ops::Range;

/// Lines break after a statement once they are this long, for the sake of judges' editors.
const LINE: usize = 300;

/// Indents with tabs and drops comments, which saves a quarter and still reads well.
pub fn tighten(source: &str) -> Result<String> {
    let tokens = tokens::lex(source)?.0;
    let ranges = descendants(&tokens).into_iter().map(Cursor::token).flat_map(|token| {
        let Range { start, end } = token.range;
        let closing = (token.kind == Kind::Group).then_some(end - 1..end);
        closing.into_iter().chain(iter::once(start..start + token.text.len()))
    });
    let (mut text, mut done) = (String::new(), 0);
    for range in ranges.sorted_by_key(|range| range.start) {
        match source[done..range.start].rsplit_once('\n') {
            _ if done == 0 => {}
            None => text += if done < range.start { " " } else { "" },
            Some((lines, last)) => {
                text += if lines.split('\n').skip(1).any(|line| line.trim().is_empty()) {
                    "\n\n"
                } else {
                    "\n"
                };
                let indent = last[..last.len() - last.trim_start().len()].replace('\t', "    ");
                text += &"\t".repeat(indent.len() / 4);
            }
        }
        text += &source[range.clone()];
        done = range.end;
    }
    Ok(text + "\n")
}

/// Keeps only the spaces that hold tokens apart.
pub fn minify(source: &str) -> Result<String> {
    let mut printer = Printer::default();
    printer.print(&tokens::lex(source)?.0);
    Ok(printer.text.trim_end().to_owned() + "\n")
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
}

impl Printer {
    fn print(&mut self, tokens: &[Token]) {
        let mut previous: Option<&Token> = None;
        for token in tokens.iter().filter(|token| token.kind != Kind::DocComment) {
            // Tokens that touched in the source stay that way: `<<` is two of ours.
            if previous.is_some_and(|previous| {
                previous.range.end < token.range.start && would_merge(previous, token)
            }) {
                self.text.push(' ');
            }
            self.text += token.text;
            if token.kind == Kind::Group {
                self.print(&token.inner);
                self.text.push(match token.text {
                    "(" => ')',
                    "[" => ']',
                    _ => '}',
                });
            }
            if matches!(token.text, ";" | "{") && self.text.len() - self.line_start > LINE {
                self.text.push('\n');
                self.line_start = self.text.len();
            }
            previous = Some(token);
        }
    }
}

fn would_merge(left: &Token, right: &Token) -> bool {
    use Kind::{Ident, Lifetime, Literal, Punct};
    const PAIRS: &str =
        ":: -> <- => == != <= >= && || << >> += -= *= /= %= ^= &= |= .. .= // /* ##";
    match (left.kind, right.kind) {
        (Ident | Literal | Lifetime, Ident | Literal | Lifetime) => true,
        // `a#` and `#"` are reserved; `1.` and `.1` could read as parts of a float.
        (Ident | Literal | Lifetime, Punct) => {
            right.text == "#" || (left.kind == Literal && right.text == ".")
        }
        (Punct, Literal) => matches!(left.text, "#" | "."),
        (Punct, Punct) => {
            let pair = [&left.text[..1], &right.text[..1]].concat();
            PAIRS.split(' ').any(|known| known == pair)
        }
        _ => false,
    }
}

#[test]
fn tightening_leaves_strings_alone() {
    let source = "fn f() { // why\n    // and\n    g(\"a\n    // b\");\n\n        h(/* x */);\n}\n";
    assert_eq!(tighten(source).unwrap(), "fn f() {\n\tg(\"a\n    // b\");\n\n\t\th( );\n}\n");
}

#[test]
fn only_needed_spaces_stay() {
    for (source, minified) in [
        ("let a = b & & c ; // note", "let a=b& &c;"),
        ("a < - b / * p", "a< -b/ *p"),
        ("x : :: y :: z", "x: ::y::z"),
        ("1. .. 2. ; t . 0 . 1", "1. .. 2.;t. 0 . 1"),
        ("a << b >>= c", "a<<b>>=c"),
        ("& 'a mut b 'c' r \"é // /*  x\"", "&'a mut b 'c' r \"é // /*  x\""),
        ("m ! ( a # [ b ] # \"\" )", "m!(a #[b]# \"\")"),
    ] {
        assert_eq!(minify(source).unwrap(), format!("{minified}\n"));
    }
}
