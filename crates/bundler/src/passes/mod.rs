//! The steps from crates to one file. Each takes text and gives text, and none starts a process.
//!
//! In order: [`flatten`], [`leetcode`] if the judge wants it, [`link`], [`prune`], [`callers`],
//! [`refusal`], [`minify`] and [`assemble`].

pub mod assemble;
pub mod callers;
pub mod flatten;
pub mod leetcode;
pub mod link;
pub mod minify;
pub mod outline;
pub mod prune;
pub mod refusal;
mod settle;
pub mod stub;
