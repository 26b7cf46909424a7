//! Finding cases, comparing answers, and running programs that misbehave.

mod cases;
mod compare;
#[cfg(unix)]
mod dialogue;
#[cfg(unix)]
mod process;
