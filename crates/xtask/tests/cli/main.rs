//! The commands, as a user meets them.

mod bundle;
mod docs;
mod forms;
mod itertools;
mod listen;
mod new;
mod process;
mod released;
mod round;
mod runs;
mod sandbox;
