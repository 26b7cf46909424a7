//! What went wrong, and where.

use std::{fmt, io, num};

/// The result of reading or writing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input, or a failed read or write. It displays as one line.
#[derive(Debug)]
pub struct Error {
    message: Box<str>,
    pub(crate) closed_pipe: bool,
}

impl Error {
    pub(crate) fn io(action: &str, cause: io::Error) -> Self {
        let closed_pipe = cause.kind() == io::ErrorKind::BrokenPipe;
        Self { message: format!("cannot {action}: {cause}").into(), closed_pipe }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Lets `?` follow a `parse`.
macro_rules! from_parse {
    ($($cause:ty),+) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self { message: cause.to_string().into(), closed_pipe: false }
            }
        }
    )+};
}

from_parse!(
    num::ParseIntError,
    num::ParseFloatError,
    std::char::ParseCharError,
    std::str::ParseBoolError
);

/// A line and column of the input, kept for a fault that only shows later.
///
/// ```
/// let mut input = grid_io::Input::new("\n  7".as_bytes());
/// let place = input.place()?;
/// let _: u32 = input.int("n", ..)?;
/// assert_eq!(place.error("n must be even").to_string(), "line 2, column 3: n must be even");
/// # Ok::<(), grid_io::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: i64,
}

impl Place {
    /// An error that points here.
    pub fn error(self, message: impl fmt::Display) -> Error {
        let message = format!("line {}, column {}: {message}", self.line, self.column).into();
        Error { message, closed_pipe: false }
    }
}
