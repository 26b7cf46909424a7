//! The test kit on a made-up problem, whose solutions are shell scripts.

#![cfg(unix)]

mod bench;
mod demo;
mod golden;
mod hunts;
mod proof;
mod show;
