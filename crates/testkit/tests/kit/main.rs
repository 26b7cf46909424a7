//! The test kit on a made-up problem, whose solutions are shell scripts.

#![cfg(unix)]

mod bench;
mod culprits;
mod demo;
mod golden;
mod hunts;
mod large;
mod named_files;
mod package_rules;
mod packages;
mod show;
mod submissions;
