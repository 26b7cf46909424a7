//! The commands, the test kit and the solutions' processes, as a user meets them.

mod bundle;
mod daily;
mod docs;
mod forms;
mod itertools;
mod listen;
mod new;
mod process;
mod sandbox;
mod show;
mod verdicts;
