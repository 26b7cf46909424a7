//! What a judge does: finds cases, runs a program, compares, and gives a verdict.
//!
//! `testkit` and `xtask` both stand on this crate. It never builds anything, and never reads Rust.

pub mod excerpt;
mod problem;
pub mod process;
pub mod text;
mod workspace;

pub use problem::{About, Problem};
pub use workspace::Workspace;
