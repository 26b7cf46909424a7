//! Crates in, one pruned file out.

mod attempt;
mod bundler;
mod cargo;
mod judge;
mod passes;
mod program;
mod syntax;

pub use attempt::Submission;
pub use bundler::Bundler;
pub use cargo::compiler::Compiler;
pub use judge::{Judge, Provided};
