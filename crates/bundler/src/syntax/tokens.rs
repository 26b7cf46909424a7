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
    /// For a group, only its opening bracket.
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
            TokenTree::Ident(_) => (Kind::Ident, text, Vec::new()),
            TokenTree::Literal(_) => (Kind::Literal, text, Vec::new()),
            TokenTree::Punct(_) if text == "'" => (Kind::Lifetime, text, Vec::new()),
            TokenTree::Punct(_) if text.len() > 1 => (Kind::DocComment, text, Vec::new()),
            TokenTree::Punct(_) => (Kind::Punct, text, Vec::new()),
        };
        tokens.push(Token { kind, text, range, inner });
    }
    tokens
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

/// A token with its siblings in view.
#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    pub siblings: &'t [Token<'a>],
    pub index: usize,
}

pub fn cursors<'t, 'a>(siblings: &'t [Token<'a>]) -> impl Iterator<Item = Cursor<'t, 'a>> {
    (0..siblings.len()).map(move |index| Cursor { siblings, index })
}

/// Every token at any depth, in source order.
pub fn descendants<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<Cursor<'t, 'a>> {
    fn collect<'t, 'a>(tokens: &'t [Token<'a>], all: &mut Vec<Cursor<'t, 'a>>) {
        for at in cursors(tokens) {
            all.push(at);
            collect(&at.token().inner, all);
        }
    }
    let mut all = Vec::new();
    collect(tokens, &mut all);
    all
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn token(self) -> &'t Token<'a> {
        &self.siblings[self.index]
    }

    pub fn get(self, offset: isize) -> Option<&'t Token<'a>> {
        self.siblings.get(self.index.checked_add_signed(offset)?)
    }

    /// The text of a sibling, or nothing beyond either end.
    pub fn text(self, offset: isize) -> &'a str {
        self.get(offset).map_or("", |token| token.text)
    }

    /// From the start of one sibling to the end of another. Both must exist.
    pub fn range(self, first: isize, last: isize) -> Range<usize> {
        let range = |offset| &self.siblings[self.index.strict_add_signed(offset)].range;
        range(first).start..range(last).end
    }

    /// The tokens from here up to the next sibling with this text.
    pub fn until(self, text: &str) -> &'t [Token<'a>] {
        self.siblings[self.index..].split(|token| token.text == text).next().unwrap_or_default()
    }

    /// Whether this is the name in `name!(...)`.
    pub fn is_macro_call(self) -> bool {
        self.token().is_name()
            && self.text(1) == "!"
            && self.get(2).is_some_and(|t| t.kind == Kind::Group)
    }

    /// Whether this is the group in `name!(...)`.
    pub fn is_macro_arguments(self) -> bool {
        self.index >= 2 && Cursor { index: self.index - 2, ..self }.is_macro_call()
    }

    /// The docs, attributes and visibility before the item whose keyword this is.
    fn preamble(self) -> &'t [Token<'a>] {
        let mut len = 0;
        while let Some(token) = self.get(-len - 1) {
            len += match (self.text(-len - 2), token.text) {
                ("#", "[") | ("pub", "(") => 2,
                (_, "pub") => 1,
                _ if token.kind == Kind::DocComment && !token.is_inner_doc() => 1,
                _ => break,
            };
        }
        &self.siblings[self.index - len as usize..self.index]
    }

    /// The bracket groups of the attributes of the item whose keyword this is.
    pub fn attributes(self) -> impl Iterator<Item = &'t Token<'a>> {
        self.preamble().iter().filter(|token| token.text == "[")
    }

    /// The whole of the item whose keyword this is, up to its `;`.
    pub fn statement(self) -> Range<usize> {
        let last = self.until(";").len().min(self.siblings.len() - self.index - 1);
        self.range(-(self.preamble().len() as isize), last as isize)
    }

    pub fn has_attribute(self, name: &str) -> bool {
        self.attributes().any(|group| first_text(&group.inner) == name)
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
