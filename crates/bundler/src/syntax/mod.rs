//! Rust text as tokens, and edits to it. Nothing here knows of crates or files.

pub mod cfg;
pub mod cursor;
pub mod declared;
pub mod edits;
pub mod header;
pub mod imports;
pub mod shapes;
pub mod tokens;
