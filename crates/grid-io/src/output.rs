//! Buffered output.

use crate::{Error, Grid, Result};
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

/// Writes answers through a buffer.
///
/// ```
/// use grid_io::{Grid, Output, Size};
///
/// let mut text = Vec::new();
/// let mut output = Output::new(&mut text);
/// output.line("YES")?;
/// output.join([1, 2, 3], " ")?;
/// output.grid(&Grid::new(Size::new(2, 3), '#'), "")?;
/// drop(output);
/// assert_eq!(text, b"YES\n1 2 3\n###\n###\n");
/// # Ok::<(), grid_io::Error>(())
/// ```
pub struct Output<'a>(BufWriter<Box<dyn Write + 'a>>);

impl<'a> Output<'a> {
    /// Writes to `writer`, which needs no buffer of its own.
    pub fn new(writer: impl Write + 'a) -> Self {
        Self(BufWriter::with_capacity(1 << 16, Box::new(writer)))
    }

    /// One value on a line.
    pub fn line(&mut self, value: impl Display) -> Result<()> {
        writeln!(self.0, "{value}").map_err(failed)
    }

    /// Any number of values on one line, with `gap` between them.
    pub fn join(
        &mut self,
        values: impl IntoIterator<Item = impl Display>,
        gap: &str,
    ) -> Result<()> {
        for (i, value) in values.into_iter().enumerate() {
            write!(self.0, "{}{value}", if i == 0 { "" } else { gap }).map_err(failed)?;
        }
        self.bytes(b"\n")
    }

    /// A line for each row, with `gap` between its cells.
    pub fn grid(&mut self, grid: &Grid<impl Display>, gap: &str) -> Result<()> {
        grid.cells().chunks(grid.size().cols.max(1)).try_for_each(|row| self.join(row, gap))
    }

    /// Exactly these bytes, for output so large that formatting would dominate.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes).map_err(failed)
    }

    /// Sends on what has been written so far. [`run`](crate::run) does so at the end.
    pub fn flush(&mut self) -> Result<()> {
        self.0.flush().map_err(failed)
    }
}

fn failed(cause: io::Error) -> Error {
    Error::io("write the output", cause)
}
