//! The steps from crates to one file. Each takes text and gives text, and none starts a process.

pub mod attributes;
pub mod flatten;
pub mod leetcode;
pub mod link;
pub mod minify;
pub mod outline;
pub mod prune;
