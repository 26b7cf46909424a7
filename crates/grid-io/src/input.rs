//! The cursor under every way of reading: bytes, blanks, tokens and their places.

use crate::decode::Decoder;
use crate::{Error, Place, Result};
use std::io::{self, Read};

/// No number is longer, so endless junk is refused at once.
pub(crate) const MAX_TOKEN: usize = 1000;

/// Reads values from a stream through a fixed buffer, and never waits for more than they need.
///
/// Each method takes time in proportion to the text that it reads. Where one takes `what`, that
/// names the value in errors.
pub struct Input<'a> {
    decoder: Decoder<'a>,
    chunk: Vec<u8>,
    /// The cursor, as an index into `chunk`.
    pub(crate) at: usize,
    pub(crate) line: u64,
    /// Where the line began, relative to `chunk`: negative if that was in an earlier one.
    pub(crate) line_start: i64,
    /// Set when the stream is over, or must not be waited for.
    pub(crate) ended: bool,
    /// What ends a token, besides a blank.
    pub(crate) punctuation: &'a [u8],
    /// How many LeetCode arguments have begun.
    pub(crate) arguments: usize,
    /// Whether the first two arguments had a comma between them.
    pub(crate) commas: bool,
}

impl<'a> Input<'a> {
    /// Reads from `reader`, which needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            decoder: Decoder::new(reader),
            chunk: Vec::new(),
            at: 0,
            line: 1,
            line_start: 0,
            ended: false,
            punctuation: b"",
            arguments: 0,
            commas: false,
        }
    }

    /// Where the next value starts. The blanks before it stay unread.
    pub fn place(&mut self) -> Result<Place> {
        self.ahead(usize::MAX, is_blank)?;
        let cursor = (self.at, self.line, self.line_start);
        self.skip(is_blank)?;
        let place = self.here();
        (self.at, self.line, self.line_start) = cursor;
        Ok(place)
    }

    /// Whether only blanks remain; they stay unread. Unlike the other methods, it may wait for
    /// end-of-file.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.ahead(usize::MAX, is_blank)?.len() == self.buffered().len())
    }

    #[inline]
    pub(crate) fn here(&self) -> Place {
        Place { line: self.line, column: (self.at as i64 - self.line_start + 1) as u64 }
    }

    /// The unread text that has already arrived.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.chunk[self.at..]
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> Result<Option<u8>> {
        while self.at >= self.chunk.len() && !self.ended {
            self.line_start -= self.at as i64;
            self.at = 0;
            self.ended = !self.decoder.refill(&mut self.chunk).map_err(failed)?;
        }
        Ok(self.chunk.get(self.at).copied())
    }

    /// The next bytes that `belong`, up to `limit` of them, without moving past them.
    pub(crate) fn ahead(&mut self, limit: usize, belong: impl Fn(u8) -> bool) -> Result<&[u8]> {
        let mut len = 0;
        loop {
            len += span(&self.buffered()[len..], limit - len, &belong);
            if len < self.buffered().len() || self.ended {
                return Ok(&self.buffered()[..len]);
            }
            self.chunk.drain(..self.at);
            self.line_start -= self.at as i64;
            self.at = 0;
            let mut more = Vec::new();
            self.ended = !self.decoder.refill(&mut more).map_err(failed)?;
            self.chunk.extend(more);
        }
    }

    /// Skips bytes that are `blank`, counting lines, and peeks at what follows.
    #[inline]
    pub(crate) fn skip(&mut self, blank: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        let mut previous = 0;
        while let Some(byte) = self.peek()? {
            if !blank(byte) {
                return Ok(Some(byte));
            }
            self.at += 1;
            if is_line_end(byte) {
                self.line += u64::from([previous, byte] != *b"\r\n");
                self.line_start = self.at as i64;
            }
            previous = byte;
        }
        Ok(None)
    }

    /// Takes up to `limit` bytes that `belong`.
    pub(crate) fn take(&mut self, limit: usize, belong: impl Fn(u8) -> bool) -> Result<String> {
        let mut bytes = Vec::new();
        while bytes.len() < limit && self.peek()?.is_some_and(&belong) {
            let len = span(self.buffered(), limit - bytes.len(), &belong);
            bytes.extend(&self.buffered()[..len]);
            self.at += len;
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        // Columns count characters.
        self.line_start += (bytes.len() - text.chars().count()) as i64;
        Ok(text)
    }

    /// Takes the next token, and says where it stood.
    pub(crate) fn token(&mut self) -> Result<(Place, String)> {
        self.skip(is_blank)?;
        let (place, ends) = (self.here(), self.punctuation);
        Ok((place, self.take(MAX_TOKEN, |byte| !is_blank(byte) && !ends.contains(&byte))?))
    }

    /// Complains of `token`, which stood at `place`. If it is empty, blames the next character.
    #[cold]
    pub(crate) fn unexpected(&self, place: Place, wanted: &str, token: &str) -> Error {
        let next = String::from_utf8_lossy(self.buffered()).chars().take(1).collect::<String>();
        let found = match if token.is_empty() { &next } else { token } {
            "" => "the end of the input".into(),
            "\n" | "\r" => "the end of the line".into(),
            text if is_binary(text) => "bytes that are not text".into(),
            text => {
                let shown: String = text.chars().take(40).map(visible).collect();
                format!("`{shown}{}`", if text.chars().count() > 40 { "..." } else { "" })
            }
        };
        place.error(format!("expected {wanted}, found {found}"))
    }
}

fn failed(cause: io::Error) -> Error {
    Error::io("read the input", cause)
}

/// How many of the first `limit` bytes in a row `belong`.
pub(crate) fn span(text: &[u8], limit: usize, belong: impl Fn(u8) -> bool) -> usize {
    text.iter().take(limit).take_while(|&&byte| belong(byte)).count()
}

/// The character itself, or its escape if it would not show.
fn visible(c: char) -> String {
    if c.is_ascii() { c.into() } else { c.escape_debug().collect() }
}

#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A blank within a line.
#[inline]
pub(crate) fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub(crate) fn is_binary(text: &str) -> bool {
    text.chars().any(|c| c.is_control() && c != '\t' || c == char::REPLACEMENT_CHARACTER)
}
