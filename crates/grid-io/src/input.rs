//! The cursor under every way of reading: bytes, blanks, tokens and their places.

use crate::decode::Decoder;
use crate::{Error, Place, Result};
use std::io::Read;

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
    line: u64,
    /// Where the line began, relative to `chunk`: negative if that was in an earlier one.
    line_start: i64,
    /// Set when the stream is over, or must not be waited for.
    pub(crate) ended: bool,
    /// How many LeetCode arguments have begun. From the first, punctuation ends a token too.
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
            arguments: 0,
            commas: false,
        }
    }

    /// Where the next value starts.
    pub fn place(&mut self) -> Result<Place> {
        self.skip_blanks(true)?;
        Ok(self.here())
    }

    /// Whether only blanks remain. Unlike the other methods, it may wait for end-of-file.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.skip_blanks(true)?.is_none())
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
        if self.at >= self.chunk.len() {
            self.refill()?;
        }
        Ok(self.chunk.get(self.at).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        while self.at == self.chunk.len() && !self.ended {
            self.line_start -= self.at as i64;
            self.at = 0;
            let more = self.decoder.refill(&mut self.chunk);
            self.ended = !more.map_err(|cause| Error::io("read the input", cause))?;
        }
        Ok(())
    }

    /// Skips blanks, past the end of the line only if `lines`, and peeks at what follows.
    #[inline]
    pub(crate) fn skip_blanks(&mut self, lines: bool) -> Result<Option<u8>> {
        let mut after_return = false;
        loop {
            match self.peek()? {
                Some(b' ' | b'\t') => self.at += 1,
                Some(end @ (b'\n' | b'\r')) if lines => {
                    self.at += 1;
                    self.line += u64::from(!(after_return && end == b'\n'));
                    (self.line_start, after_return) = (self.at as i64, end == b'\r');
                }
                other => return Ok(other),
            }
        }
    }

    /// Takes up to `limit` bytes that `belong`.
    pub(crate) fn take(&mut self, limit: usize, belong: impl Fn(u8) -> bool) -> Result<String> {
        let mut bytes = Vec::new();
        while let Some(byte) = self.peek()?.filter(|&byte| bytes.len() < limit && belong(byte)) {
            bytes.push(byte);
            self.at += 1;
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        // Columns count characters.
        self.line_start += (bytes.len() - text.chars().count()) as i64;
        Ok(text)
    }

    /// Takes the token at the cursor, or its first `limit` bytes.
    pub(crate) fn token(&mut self, limit: usize) -> Result<String> {
        let punctuation: &[u8] = if self.arguments > 0 { b",=[]" } else { b"" };
        self.take(limit, |byte| !b" \t\r\n".contains(&byte) && !punctuation.contains(&byte))
    }

    /// Complains of `token`, which stood at `place`. If it is empty, blames the next character.
    #[cold]
    pub(crate) fn unexpected(&self, place: Place, wanted: &str, token: &str) -> Error {
        let next = String::from_utf8_lossy(self.buffered()).chars().next().map(String::from);
        let found = match Some(token).filter(|token| !token.is_empty()).or(next.as_deref()) {
            None => "the end of the input".into(),
            Some("\n" | "\r") => "the end of the line".into(),
            Some(text) if is_binary(text) => "bytes that are not text".into(),
            Some(text) if text.chars().count() > 40 => format!("`{text:.40}...`"),
            Some(text) => format!("`{text}`"),
        };
        place.error(format!("expected {wanted}, found {found}"))
    }
}

pub(crate) fn is_binary(text: &str) -> bool {
    text.chars().any(|c| c.is_control() || c == char::REPLACEMENT_CHARACTER)
}
