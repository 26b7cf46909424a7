#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod bench;
mod call;
mod cases;
mod compare;
mod golden;
pub mod grids;
mod hunt;
mod junk;
pub mod naive;
mod problem;
mod proof;
mod random;
mod show;
mod shrink;
mod stress;
mod task;
mod trials;

pub use anyhow::{Result, bail, ensure};
pub use problem::{Checker, Problem, Solve};
pub use random::Random;
pub use show::{Film, Ink, Tile};

/// The [`Problem`] of the package whose `tests/judge.rs` this stands in.
///
/// `problem!()` includes `../src/main.rs` for its `solve`. To reach the solution's other public
/// items, put [`solution!`] at the top of the file and write `problem!(solution)`.
#[macro_export]
macro_rules! problem {
    () => {{
        $crate::solution!();
        $crate::problem!(solution)
    }};
    ($solution:ident) => {
        $crate::Problem::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_MANIFEST_DIR"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
            $solution::solve,
        )
    };
}

/// Includes `../src/main.rs` as the module `solution`.
#[macro_export]
macro_rules! solution {
    () => {
        #[cfg(not(testkit_without_solution))]
        #[allow(dead_code, unused_imports)]
        #[path = "../src/main.rs"]
        mod solution;

        // `bundle` needs only the checker and the inputs. It falls back on this for a solution that
        // must be a crate's root, such as one with `#[macro_use] extern crate`.
        #[cfg(testkit_without_solution)]
        mod solution {
            pub const solve: $crate::Solve = |_, _| unreachable!("the solution is left out");
        }
    };
}
