//! Words and lines.

use crate::input::{is_binary, is_blank, is_gap, is_line_end};
use crate::{Input, Result};

impl Input<'_> {
    /// The text up to the next blank.
    pub fn word(&mut self, what: &str) -> Result<String> {
        self.skip(is_blank)?;
        let place = self.here();
        let word = self.take(usize::MAX, |byte| byte > b' ')?;
        if word.is_empty() || is_binary(&word) {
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
        if self.here().column > 1 {
            self.skip(is_gap)?;
            self.end_line()?;
        }
        let place = self.here();
        let line = self.take(usize::MAX, |byte| byte >= b' ' || byte == b'\t')?;
        if is_binary(&line) {
            return Err(self.unexpected(place, "a line", &line));
        }
        // A last line needs no line end, unless it is empty.
        if !self.peek()?.map_or(!line.is_empty(), is_line_end) {
            return Err(self.unexpected(self.here(), "a line", ""));
        }
        self.end_line()?;
        Ok(line)
    }

    /// Moves past one line end, if that is next.
    fn end_line(&mut self) -> Result<()> {
        let line = self.line;
        for end in [b'\r', b'\n'] {
            if self.peek()? == Some(end) {
                self.at += 1;
                (self.line, self.line_start) = (line + 1, self.at as i64);
            }
        }
        Ok(())
    }
}
