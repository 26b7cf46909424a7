//! Buffered output.

use crate::{Error, Grid, Result};
use std::fmt::{self, Display};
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

    /// An integer on a line, several times faster than [`line`](Self::line).
    #[inline]
    pub fn int(&mut self, value: impl Integer) -> Result<()> {
        self.digits(value)?;
        self.bytes(b"\n")
    }

    /// Any number of integers on one line, with a space between them.
    pub fn ints(&mut self, values: impl IntoIterator<Item = impl Integer>) -> Result<()> {
        for (i, value) in values.into_iter().enumerate() {
            if i > 0 {
                self.bytes(b" ")?;
            }
            self.digits(value)?;
        }
        self.bytes(b"\n")
    }

    /// An integer with nothing after it, to build a line together with [`bytes`](Self::bytes).
    #[inline]
    pub fn digits(&mut self, value: impl Integer) -> Result<()> {
        write!(self, "{value}")
    }

    /// What `write!(output, ..)` and `writeln!(output, ..)` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        self.0.write_fmt(text).map_err(failed)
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

/// Any integer type, or a reference to one.
pub trait Integer: Copy + Display {}

macro_rules! integer {
    ($($type:ty),+) => {$(
        impl Integer for $type {}
    )+};
}

integer!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

impl<T: Integer> Integer for &T {}

fn failed(cause: io::Error) -> Error {
    Error::io("write the output", cause)
}
