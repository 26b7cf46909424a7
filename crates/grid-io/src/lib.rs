//! Judge-style input and output, and a flat grid. Safe Rust 1.70, with no dependencies.
//!
//! A solution's `main` hands its `solve` to [`run`], which connects it to stdin and stdout.
//!
//! ```
//! use grid_io::{Input, Output, Result};
//!
//! fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
//!     let size = input.size()?;
//!     let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
//!     output.line(size.positions().filter(|&pos| floor[pos]).count())
//! }
//!
//! let mut answer = Vec::new();
//! solve(&mut Input::new("2 3\n.#.\n..#\n".as_bytes()), &mut Output::new(&mut answer))?;
//! assert_eq!(answer, b"4\n");
//! # Ok::<(), grid_io::Error>(())
//! ```
//!
//! [`Grid`], [`Size`], [`Pos`] and [`Dir`] know nothing of reading or errors, so a LeetCode
//! submission can hold them alone.

#![warn(missing_docs)]

mod ahead;
mod arguments;
mod byte_rows;
mod digits;
mod error;
mod grid;
mod input;
mod legend;
mod numbers;
mod output;
mod pos;
mod printing;
mod readable;
mod rows;
mod run;
mod size;
mod spell;
mod text;
mod tokens;

pub use error::{Error, Place, Result};
pub use grid::Grid;
pub use input::Input;
pub use output::Output;
pub use pos::{Dir, Pos};
pub use readable::{Readable, Usize1};
pub use run::{run, run_with_files, run_with_stack};
pub use size::{Neighbours, Size};
pub use spell::Integer;
