//! `cargo bench`: criterion on the large inputs, reading and printing included.

mod groups;
mod stage;

pub use groups::{AS_REFERENCE, run};
