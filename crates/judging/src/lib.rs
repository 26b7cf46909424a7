//! What a judge does: finds cases, runs a program, compares, and gives a verdict.
//!
//! `testkit` and `xtask` both stand on this crate. It never builds anything, and never reads Rust.

pub mod cases;
pub mod compare;
mod excerpt;
mod limits;
pub mod package;
mod problem;
pub mod process;
pub mod task;
pub mod text;
mod verdict;
mod workspace;

pub use limits::{Guard, Limits};
pub use problem::{About, ProblemCrate};
pub use verdict::{Failure, Verdict};
pub use workspace::Workspace;
