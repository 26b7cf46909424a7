//! The cursor under every way of reading: bytes, blanks, tokens and their places.

use crate::decode::Decoder;
use crate::{Error, Place, Result};
use std::io::Read;

/// No number is longer, so endless junk is refused at once.
pub(crate) const MAX_TOKEN: usize = 1000;

/// Reads values from a stream through a small buffer, and never waits for more than they need.
///
/// Each method takes time in proportion to the text that it reads. Where one takes `what`, that
/// names the value in errors.
pub struct Input<'a> {
    decoder: Decoder<'a>,
    chunk: Vec<u8>,
    /// The cursor, as an index into `chunk`.
    pub(crate) at: usize,
    line: u64,
    /// Where the line began, relative to `chunk`: negative if that was in an earlier one.
    line_start: i64,
    /// Set when the stream is over, or must not be waited for.
    pub(crate) ended: bool,
    /// What ends a token, besides a blank: nothing, until the first LeetCode argument.
    pub(crate) punctuation: &'a [u8],
    /// Whether the first two arguments had a comma between them.
    pub(crate) commas: Option<bool>,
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
            commas: None,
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

    pub(crate) fn here(&self) -> Place {
        Place { line: self.line, column: (self.at as i64 - self.line_start + 1) as u64 }
    }

    /// The unread text that has already arrived.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.chunk[self.at..]
    }

    /// The next bytes that `belong`, up to `limit` of them, without moving past them.
    pub(crate) fn ahead(&mut self, limit: usize, belong: impl Fn(u8) -> bool) -> Result<&[u8]> {
        let mut len = 0;
        while len < limit && self.peek(len)?.is_some_and(&belong) {
            let arrived = self.buffered()[len..].iter().take(limit - len);
            len += arrived.take_while(|&&byte| belong(byte)).count();
        }
        Ok(&self.buffered()[..len])
    }

    /// The byte that lies `offset` past the cursor, waiting for it if need be.
    #[inline]
    pub(crate) fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.at + offset >= self.chunk.len() && !self.ended {
            self.refill()?;
        }
        Ok(self.chunk.get(self.at + offset).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        let unread = self.buffered().len();
        self.chunk.copy_within(self.at.., 0);
        (self.at, self.line_start) = (0, self.line_start - self.at as i64);
        let more = self.decoder.refill(&mut self.chunk, unread);
        self.ended = !more.map_err(|cause| Error::io("read the input", cause))?;
        Ok(())
    }

    /// Skips bytes that are `blank`, counting lines, and peeks at what follows.
    pub(crate) fn skip(&mut self, blank: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        loop {
            match self.peek(0)? {
                Some(end @ (b'\n' | b'\r')) if blank(end) => self.end_line()?,
                Some(byte) if blank(byte) => self.at += 1,
                other => return Ok(other),
            }
        }
    }

    /// Moves past the line end at the cursor.
    #[inline(always)]
    pub(crate) fn end_line(&mut self) -> Result<()> {
        self.at += if self.chunk[self.at] == b'\r' && self.peek(1)? == Some(b'\n') { 2 } else { 1 };
        (self.line, self.line_start) = (self.line + 1, self.at as i64);
        Ok(())
    }

    /// Takes up to `limit` bytes that `belong`.
    pub(crate) fn take(&mut self, limit: usize, belong: impl Fn(u8) -> bool) -> Result<String> {
        let len = self.ahead(limit, belong)?.len();
        let text = String::from_utf8_lossy(&self.buffered()[..len]).into_owned();
        self.at += len;
        // Columns count characters.
        self.line_start += (len - text.chars().count()) as i64;
        Ok(text)
    }

    /// Takes the next token, and says where it stood.
    pub(crate) fn token(&mut self) -> Result<(Place, String)> {
        self.skip(is_blank)?;
        let (place, ends) = (self.here(), self.punctuation);
        Ok((place, self.take(MAX_TOKEN, |byte| !is_blank(byte) && !ends.contains(&byte))?))
    }

    /// Complains of `token`, which stood at `place`. If it is empty, blames the next character.
    pub(crate) fn unexpected(&self, place: Place, wanted: &str, token: &str) -> Error {
        let next: String = String::from_utf8_lossy(self.buffered()).chars().take(1).collect();
        let text = if token.is_empty() { &next } else { token };
        // Only a character that would not show is changed by its escape.
        let show = |c| if let '!'..='~' = c { c.into() } else { c.escape_debug().to_string() };
        let shown: String = text.chars().take(40).map(show).collect();
        let found = match text {
            "" => "the end of the input".into(),
            "\n" | "\r" => "the end of the line".into(),
            _ if is_binary(text) => "bytes that are not text".into(),
            _ => format!("`{shown}{}`", if text.chars().count() > 40 { "..." } else { "" }),
        };
        place.error(format!("expected {wanted}, found {found}"))
    }
}

pub(crate) fn is_blank(byte: u8) -> bool {
    is_gap(byte) || is_line_end(byte)
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// A blank within a line.
pub(crate) fn is_gap(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

pub(crate) fn is_binary(text: &str) -> bool {
    text.chars().any(|c| c.is_control() && c != '\t' || c == char::REPLACEMENT_CHARACTER)
}
