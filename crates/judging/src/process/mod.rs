//! Runs a program that may hang, eat memory, print for ever or crash.

mod dialogue;
mod family;
pub mod meter;
mod program;
mod run;
mod scratch;
mod watch;

pub use dialogue::{Dialogue, converse};
pub use family::stop_strays;
pub use program::{Program, allow_stack};
pub use run::{Run, run};
pub use scratch::scratch_file;
pub use watch::End;
