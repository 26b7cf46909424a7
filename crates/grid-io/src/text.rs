//! Words and lines.

use crate::input::{is_blank, is_gap, is_line_end};
use crate::tokens::is_binary;
use crate::{Input, Result};

impl Input<'_> {
    /// The text up to the next blank.
    pub fn word(&mut self, what: &str) -> Result<String> {
        self.word_within(usize::MAX, what)
    }

    /// It stops soon after `limit` bytes.
    pub(crate) fn word_within(&mut self, limit: usize, what: &str) -> Result<String> {
        self.skip(is_blank)?;
        let place = self.here();
        // A zero belongs, or the first letter of UTF-16 would pass for a word.
        let (word, is_text) = self.take_text(limit, |byte| byte > b' ' || byte == 0)?;
        if word.is_empty() || !is_text {
            return Err(self.unexpected(place, what, &word));
        }
        Ok(word)
    }

    /// The next line with all its spaces, and without its line end. It may be empty.
    ///
    /// After a value, the blanks that follow it on its line are skipped. If more text comes on that
    /// line, the text is the result; otherwise the next line is.
    ///
    /// ```
    /// let mut input = grid_io::Input::new("2 \n  to be\n\n7 or not".as_bytes());
    /// assert_eq!(input.read::<u8>()?, 2);
    /// assert_eq!([input.line()?, input.line()?], ["  to be", ""]);
    /// assert_eq!((input.read()?, input.line()?), (7, "or not".to_string()));
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn line(&mut self) -> Result<String> {
        if self.here().column > 1 && self.skip(is_gap)?.is_some_and(is_line_end) {
            self.end_line();
        }
        let place = self.here();
        let (line, is_text) = self.take_text(usize::MAX, |byte| byte >= b' ' || byte == b'\t')?;
        if !is_text {
            return Err(self.unexpected(place, "a line", &line));
        }
        match self.peek(0)? {
            Some(b'\n' | b'\r') => self.end_line(),
            None if !line.is_empty() => {}
            _ => return Err(self.unexpected(self.here(), "a line", "")),
        }
        Ok(line)
    }

    /// Takes the bytes of this line that `belong`, and says whether they are text. It goes on to
    /// another chunk only while they are, and are fewer than `limit`.
    pub(crate) fn take_text(
        &mut self,
        limit: usize,
        belong: impl Fn(u8) -> bool,
    ) -> Result<(String, bool)> {
        let mut text = String::new();
        while text.len() < limit && self.peek(0)?.is_some_and(&belong) {
            let unread = &self.chunk[self.at..];
            let len = unread.iter().take_while(|&&byte| belong(byte)).count();
            let piece = String::from_utf8_lossy(&unread[..len]);
            self.at += len;
            // Columns count characters.
            self.line_start += (len - piece.chars().count()) as i64;
            text += &piece;
            if is_binary(&piece) {
                return Ok((text, false));
            }
        }
        Ok((text, true))
    }
}
