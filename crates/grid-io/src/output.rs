//! Buffered output.

use crate::spell::{Integer, spell};
use crate::{Error, Grid, Result};
use std::fmt::{self, Display};
use std::io::Write;

const SIZE: usize = 1 << 16;

/// Writes answers through a buffer, which is sent on at 64 KB and when it is dropped.
///
/// ```
/// use grid_io::{Grid, Output, Size};
///
/// let mut text = Vec::new();
/// let mut output = Output::new(&mut text);
/// output.line("YES")?;
/// output.ints([1, -2, 3])?;
/// writeln!(output, "{:.2}", 0.5)?;
/// output.grid(&Grid::new(Size::new(2, 3), '#'), "")?;
/// drop(output);
/// assert_eq!(text, b"YES\n1 -2 3\n0.50\n###\n###\n");
/// # Ok::<(), grid_io::Error>(())
/// ```
pub struct Output<'a> {
    writer: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
}

impl<'a> Output<'a> {
    /// Writes to `writer`, which needs no buffer of its own.
    pub fn new(writer: impl Write + 'a) -> Self {
        Self { writer: Box::new(writer), buffer: Vec::new() }
    }

    /// One value on a line.
    pub fn line(&mut self, value: impl Display) -> Result<()> {
        writeln!(self, "{value}")
    }

    /// Any number of values on one line, with `gap` between them.
    pub fn join(&mut self, items: impl IntoIterator<Item = impl Display>, gap: &str) -> Result<()> {
        for (i, value) in items.into_iter().enumerate() {
            write!(self, "{}{value}", if i == 0 { "" } else { gap })?;
        }
        writeln!(self)
    }

    /// A line for each row, with `gap` between its cells.
    pub fn grid(&mut self, grid: &Grid<impl Display>, gap: &str) -> Result<()> {
        grid.cells.chunks(grid.size.cols.max(1)).try_for_each(|row| self.join(row, gap))
    }

    /// An integer on a line, faster than [`line`](Self::line) prints it.
    #[inline(always)]
    pub fn int(&mut self, value: impl Integer) -> Result<()> {
        self.int_then(value, b"\n")
    }

    /// Any number of integers on one line, with a space between them.
    pub fn ints(&mut self, values: impl IntoIterator<Item = impl Integer>) -> Result<()> {
        let mut values = values.into_iter();
        let Some(mut held) = values.next() else { return writeln!(self) };
        // Each value is held until the next one shows that a space follows it.
        for next in values {
            self.int_then(held, b" ")?;
            held = next;
        }
        self.int(held)
    }

    /// An integer and the bytes `after` it, for a line of another shape.
    #[inline(always)]
    pub fn int_then(&mut self, value: impl Integer, after: &[u8]) -> Result<()> {
        match value.to_i64() {
            Some(value) => spell(value, &mut self.buffer),
            None => self.buffer.extend(value.to_string().bytes()),
        }
        self.buffer.extend_from_slice(after);
        self.flush_if_full()
    }

    /// Exactly these bytes.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        for piece in bytes.chunks(SIZE) {
            self.buffer.extend_from_slice(piece);
            self.flush_if_full()?;
        }
        Ok(())
    }

    /// What `write!(output, ..)` and `writeln!(output, ..)` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        self.buffer.write_fmt(text).expect("a `Display` returned an error");
        self.flush_if_full()
    }

    /// Sends on what has been written so far. [`run`](crate::run) does so at the end.
    pub fn flush(&mut self) -> Result<()> {
        let sent = self.writer.write_all(&self.buffer);
        // Even if the write failed, so that nothing is ever sent twice.
        self.buffer.clear();
        sent.and(self.writer.flush()).map_err(|cause| Error::io("write the output", cause))
    }

    #[inline]
    fn flush_if_full(&mut self) -> Result<()> {
        if self.buffer.len() < SIZE { Ok(()) } else { self.flush() }
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
