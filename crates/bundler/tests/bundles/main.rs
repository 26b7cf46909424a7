//! Small workspaces, bundled, compiled and run.

mod editions;
mod forms;
mod itertools;
mod judges;
mod meaning;
mod ours;
mod project;
mod risky;
