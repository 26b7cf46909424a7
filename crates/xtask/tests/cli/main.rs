//! The commands, as a user meets them.

mod bundle;
mod docs;
mod forms;
mod itertools;
mod leetcode;
mod listen;
mod new;
mod programs;
mod released;
mod round;
mod runs;
mod sandbox;
