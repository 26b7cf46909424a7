//! Rust text as a tree of tokens that know their place in it. Working on tokens reaches inside
//! macros, and never mistakes a string or a comment for code.

use anyhow::{Result, anyhow};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ident,
    /// One character, or `::`.
    Punct,
    Literal,
    Lifetime,
    DocComment,
    Group,
}

pub struct Token<'a> {
    pub kind: Kind,
    /// For a group, only its opening bracket. For `r#name`, only `name`, unless that is a keyword.
    pub text: &'a str,
    pub range: Range<usize>,
    pub inner: Vec<Token<'a>>,
}

/// Lexes `source` once, for our own passes and for syn.
pub fn lex(source: &str) -> Result<(Vec<Token<'_>>, TokenStream)> {
    let stream: TokenStream =
        source.parse().map_err(|error| syntax_error(syn::Error::from(error)))?;
    Ok((convert(source, stream.clone()), stream))
}

pub fn parse(stream: TokenStream) -> Result<syn::File> {
    syn::parse2(stream).map_err(syntax_error)
}

fn syntax_error(error: syn::Error) -> anyhow::Error {
    anyhow!("line {}: {error}", error.span().start().line)
}

fn convert(source: &str, stream: TokenStream) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut joins_next = false;
    for tree in stream {
        let range = tree.span().byte_range();
        let text = &source[range.clone()];
        match tokens.last_mut() {
            // The lexer spells a doc comment as several tokens, all with the comment's range.
            Some(last) if range.start < last.range.end => continue,
            Some(last) if last.text == "'" || (joins_next && last.text == ":" && text == ":") => {
                last.range.end = range.end;
                last.text = &source[last.range.clone()];
                continue;
            }
            _ => {}
        }
        joins_next = matches!(&tree, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
        let (kind, text, inner) = match tree {
            TokenTree::Group(group) => (Kind::Group, &text[..1], convert(source, group.stream())),
            TokenTree::Ident(_) => (Kind::Ident, without_needless_raw(text), Vec::new()),
            TokenTree::Literal(_) => (Kind::Literal, text, Vec::new()),
            TokenTree::Punct(_) if text == "'" => (Kind::Lifetime, text, Vec::new()),
            TokenTree::Punct(_) if text.len() > 1 => (Kind::DocComment, text, Vec::new()),
            TokenTree::Punct(_) => (Kind::Punct, text, Vec::new()),
        };
        tokens.push(Token { kind, text, range, inner });
    }
    tokens
}

/// `r#max` and `max` are one name.
fn without_needless_raw(word: &str) -> &str {
    const KEYWORDS: &str = "as break const continue else enum extern false fn for if impl in let \
        loop match mod move mut pub ref return static struct trait true type unsafe use where while";
    match word.strip_prefix("r#") {
        Some(name) if !KEYWORDS.split(' ').any(|keyword| keyword == name) => name,
        _ => word,
    }
}

impl Token<'_> {
    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.text).ok().map(|literal| literal.value())
    }

    pub fn is_inner_doc(&self) -> bool {
        self.kind == Kind::DocComment && self.text[2..].starts_with('!')
    }

    /// An identifier that is not one of the keywords which an expression or path can follow.
    pub fn is_name(&self) -> bool {
        const KEYWORDS: [&str; 19] = [
            "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match",
            "mod", "move", "mut", "pub", "return", "use", "where", "while",
        ];
        self.kind == Kind::Ident && !KEYWORDS.contains(&self.text)
    }
}

pub fn first_text<'a>(tokens: &[Token<'a>]) -> &'a str {
    tokens.first().map_or("", |token| token.text)
}

/// The parts of a list with commas.
pub fn comma_separated<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(|token| token.text == ",").filter(|part| !part.is_empty())
}

/// The source text under a run of siblings.
pub fn source_of<'a>(source: &'a str, tokens: &[Token]) -> &'a str {
    tokens
        .first()
        .zip(tokens.last())
        .map_or("", |(first, last)| &source[first.range.start..last.range.end])
}

/// The run of siblings that `range` covers.
pub fn within<'t, 'a>(tokens: &'t [Token<'a>], range: &Range<usize>) -> &'t [Token<'a>] {
    let start = tokens.partition_point(|token| token.range.end <= range.start);
    let end = tokens.partition_point(|token| token.range.start < range.end);
    match &tokens[start..end] {
        [group] if group.range.start < range.start => within(&group.inner, range),
        run => run,
    }
}

/// How many tokens the `<...>` at the start of `tokens` takes; 0 if there is none.
pub fn angle_brackets_len(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        let ends_arrow = index > 0 && tokens[index - 1].text == "-";
        match token.text {
            "<" => depth += 1,
            _ if depth == 0 => return 0,
            ">" if !ends_arrow => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return index + 1;
        }
    }
    tokens.len()
}
