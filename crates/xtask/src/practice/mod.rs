//! Solving the course's problems yourself: `cargo xtask try` and `cargo xtask judge`.

mod attempt;
mod build;
mod judge;
pub mod progress;
mod statement;

pub use attempt::Try;
pub use judge::Judge;

use judging::Workspace;
use std::path::PathBuf;

/// The crate that holds the attempts.
const PACKAGE: &str = "practice";

/// From the workspace's root.
fn attempt_label(problem: &str) -> String {
    format!("crates/{PACKAGE}/src/bin/{problem}.rs")
}

fn attempt_file(workspace: &Workspace, problem: &str) -> PathBuf {
    workspace.root.join(attempt_label(problem))
}
