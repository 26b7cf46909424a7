//! A program's own time and memory.
//!
//! On Linux a child's peak memory starts at its parent's. So [`measure`] belongs in a fresh, small
//! process that stands between the judge and the program, and passes its streams and status on.

use super::program::Program;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::process::ExitStatus;
use std::time::Duration;
use wait4::Wait4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Cost {
    /// Of the processor, on all threads.
    pub time: Duration,
    /// Peak resident bytes, or 0 where the system does not say.
    pub memory: u64,
}

/// Runs `program` on this process's streams.
pub fn measure(program: &Program) -> Result<(ExitStatus, Cost)> {
    let mut command = program.command();
    // Setting the group changes nothing, but makes this a real fork, which counts only our heap.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::gid(&mut command, rustix::process::getgid().as_raw());
    let mut child = command.spawn().with_context(|| format!("cannot run `{program}`"))?;
    let wait4::ResUse { status, rusage } = child.wait4()?;
    Ok((status, Cost { time: rusage.utime + rusage.stime, memory: rusage.maxrss }))
}
