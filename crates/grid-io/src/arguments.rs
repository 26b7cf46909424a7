//! LeetCode's arguments: one to a line, on one line, or named as in its examples.

use crate::input::{MAX_TOKEN, is_binary};
use crate::{Input, Result};

impl Input<'_> {
    /// Moves to the value of the next argument. If the input names it, the name must be `name`.
    ///
    /// ```
    /// let mut input = grid_io::Input::new(r#"k = 2, board = [["a", "b"], []]"#.as_bytes());
    /// assert_eq!(input.arg("k")?.int("k", 1..=9)?, 2);
    /// let board = input.arg("board")?.array(|row| row.array(|cell| cell.quoted()))?;
    /// assert_eq!(board, [vec!["a", "b"], vec![]]);
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn arg(&mut self, name: &str) -> Result<&mut Self> {
        self.arguments += 1;
        let (place, comma) = (self.place()?, self.arguments > 1 && self.eat(b',')?);
        // Otherwise `1,500` on a line of its own would pass for two arguments.
        if self.arguments > 2 && comma != self.commas && !self.at_end()? {
            return Err(place.error("expected commas between all arguments or between none"));
        }
        self.commas = comma;
        while self.skip_blanks(true)?.is_some_and(|byte| byte.is_ascii_alphabetic()) {
            let (place, given) = (self.here(), self.token(MAX_TOKEN)?);
            if given == name {
                self.expect(b'=', "`=`")?;
                break;
            } else if given != "Input:" {
                return Err(self.unexpected(place, &format!("the argument `{name}`"), &given));
            }
        }
        Ok(self)
    }

    /// An argument's `[a, b, ...]`, with each element read by `item`.
    pub fn array<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(b'[', "`[`")?;
        let mut items = Vec::new();
        while !self.eat(b']')? {
            if !items.is_empty() {
                self.expect(b',', "`,` or `]`")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// An argument's `"text"`. Backslash escapes are refused.
    pub fn quoted(&mut self) -> Result<String> {
        let place = self.place()?;
        self.expect(b'"', "`\"`")?;
        let text = self.take(usize::MAX, |byte| byte >= b' ' && !b"\"\\".contains(&byte))?;
        if is_binary(&text) || self.peek()? != Some(b'"') {
            return Err(place.error("expected plain text and a closing `\"`"));
        }
        self.at += 1;
        Ok(text)
    }

    fn eat(&mut self, symbol: u8) -> Result<bool> {
        let found = self.skip_blanks(true)? == Some(symbol);
        self.at += usize::from(found);
        Ok(found)
    }

    fn expect(&mut self, symbol: u8, wanted: &str) -> Result<()> {
        self.eat(symbol)?.then_some(()).ok_or_else(|| self.unexpected(self.here(), wanted, ""))
    }
}
