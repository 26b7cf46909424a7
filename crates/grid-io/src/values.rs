//! Numbers, words, lines and lists.

use crate::digits::leading_int;
use crate::input::{MAX_TOKEN, is_binary, is_blank, is_gap, is_line_end};
use crate::{Input, Pos, Result, Size};
use std::fmt::Debug;
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

impl Input<'_> {
    /// An integer of any type, within `range`.
    ///
    /// ```
    /// let mut input = grid_io::Input::new("-12 7".as_bytes());
    /// assert_eq!(input.int::<i64>("a height", ..)?, -12);
    /// let error = input.int("a heading", 0..=3).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 5: expected a heading (0 to 3), found `7`");
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn int<T>(&mut self, what: &str, range: impl RangeBounds<T> + Debug) -> Result<T>
    where
        T: TryFrom<i128> + FromStr + PartialOrd + Debug,
    {
        // The two usual gaps are spared the loop in `skip`.
        match *self.buffered() {
            [b' ', next, ..] if next > b' ' => self.at += 1,
            [b'\n', next, ..] if next > b' ' => self.end_line()?,
            _ => _ = self.skip(is_blank)?,
        }
        if let Some((value, len)) = leading_int(self.buffered()).filter(|x| range.contains(&x.0)) {
            self.at += len;
            return Ok(value);
        }
        // Going through `i128` lets an unsigned type take `-0`, as the fast path does.
        self.number(what, range, |token| match token.parse::<i128>() {
            Ok(value) => T::try_from(value).ok(),
            Err(_) => token.parse().ok(),
        })
    }

    /// A finite number such as `2`, `-0.5` or `1e-9`, within `range`.
    ///
    /// ```
    /// assert_eq!(grid_io::Input::new("2.5e-1".as_bytes()).float("p", 0.0..=1.0)?, 0.25);
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn float(&mut self, what: &str, range: impl RangeBounds<f64> + Debug) -> Result<f64> {
        self.number(what, range, |token| token.parse().ok().filter(|x: &f64| x.is_finite()))
    }

    #[cold]
    fn number<T: PartialOrd + Debug>(
        &mut self,
        what: &str,
        range: impl RangeBounds<T> + Debug,
        parse: fn(&str) -> Option<T>,
    ) -> Result<T> {
        let (place, token) = self.token()?;
        let value = parse(&token).filter(|value| token.len() < MAX_TOKEN && range.contains(value));
        value.ok_or_else(|| {
            let limits = match (range.start_bound(), range.end_bound()) {
                (Bound::Included(low), Bound::Included(high)) => format!("{low:?} to {high:?}"),
                (Bound::Unbounded, Bound::Unbounded) => std::any::type_name::<T>().into(),
                _ => format!("{range:?}"),
            };
            self.unexpected(place, &format!("{what} ({limits})"), &token)
        })
    }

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
        if self.here().column > 1 && self.skip(is_gap)?.is_some_and(is_line_end) {
            self.end_line()?;
        }
        let place = self.here();
        let line = self.take(usize::MAX, |byte| byte >= b' ' || byte == b'\t')?;
        match self.peek(0)? {
            _ if is_binary(&line) => Err(self.unexpected(place, "a line", &line)),
            Some(b'\n' | b'\r') => self.end_line().map(|()| line),
            None if !line.is_empty() => Ok(line),
            _ => Err(self.unexpected(self.here(), "a line", "")),
        }
    }

    /// `len` values, each read by `item`. Memory grows with the values that really come.
    ///
    /// ```
    /// let mut input = grid_io::Input::new("2\nup down".as_bytes());
    /// let len = input.int("a count", ..)?;
    /// assert_eq!(input.list(len, |input| input.word("a move"))?, ["up", "down"]);
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn list<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..len).map(|_| item(self)).collect()
    }

    /// A number of rows, then of columns, each at least 1.
    pub fn size(&mut self) -> Result<Size> {
        let rows = self.int("the number of rows", 1..=1_000_000_000)?;
        Ok(Size::new(rows, self.int("the number of columns", 1..=1_000_000_000)?))
    }

    /// A row, then a column, inside `size`. The input counts them from `first`, usually 0 or 1.
    ///
    /// ```
    /// let mut input = grid_io::Input::new("3 4\n1 4".as_bytes());
    /// let size = input.size()?;
    /// assert_eq!(input.pos(size, 1)?, grid_io::Pos::new(0, 3));
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn pos(&mut self, size: Size, first: i32) -> Result<Pos> {
        let row = self.int("a row", first..=size.rows as i32 - 1 + first)?;
        let col = self.int("a column", first..=size.cols as i32 - 1 + first)?;
        Ok(Pos::new(row - first, col - first))
    }
}
