//! Running a tool.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, thread};

/// The workspace's own Cargo, at work in `folder`.
pub fn cargo(folder: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null()).args([subcommand, "--quiet"]);
    cargo
}

/// What a tool prints. If it fails, the error holds what it said.
pub fn stdout_of(tool: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } =
        tool.output().with_context(|| format!("cannot run {}", tool.get_program().display()))?;
    let complaint = String::from_utf8_lossy(&stderr);
    ensure!(status.success(), "{}\n({status})", complaint.trim_end());
    Ok(String::from_utf8(stdout)?)
}

/// Does two jobs at once, each of which waits for a tool.
pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().expect("the job does not panic"))
    })
}
