//! `cargo xtask show`: a solution at work.

pub mod film;
pub mod play;
mod svg;
mod terminal;
