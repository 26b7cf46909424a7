//! Rust text as tokens, and edits to it. Nothing here knows of crates or files.

pub mod cfg;
pub mod edits;
pub mod imports;
pub mod tokens;
