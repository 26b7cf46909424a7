//! The commands, as a user meets them.

mod bundle;
mod docs;
mod leetcode;
mod listen;
mod new;
mod practice;
mod programs;
mod released;
mod round;
mod runs;
mod sandbox;
mod systems;
