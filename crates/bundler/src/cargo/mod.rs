//! All that talks to Cargo and rustc.

pub mod command;
pub mod compiler;
pub mod graph;
pub mod licence;
pub mod migrate;
