//! Waits for a running program, and stops it if it runs away.

use super::family::Family;
use super::program::Program;
use super::scratch::scratch_file;
use crate::{Failure, Guard, Verdict};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How often a run's memory and output are looked at.
const TICK: Duration = Duration::from_millis(40);
/// How much of each end of stderr is kept.
const STDERR_KEPT: u64 = 1 << 16;
/// At this length, the middle of stderr is thrown away to spare the disk.
const STDERR_MOST: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exit(ExitStatus),
    TimeOut(Duration),
    /// With the bytes in use.
    Memory(u64),
    /// With the bytes printed.
    Flood(u64),
    /// Whoever watched had seen enough.
    Dismissed,
}

impl End {
    /// The failure, unless the program ended by itself with status 0.
    pub fn failure(self) -> Option<Failure> {
        let (verdict, detail) = match self {
            Self::Exit(status) if status.success() => return None,
            Self::Exit(status) => (Verdict::RunTimeError, status.to_string()),
            Self::TimeOut(time) => (Verdict::TimeOut, format!("stopped after {time:.1?}")),
            Self::Memory(bytes) => {
                (Verdict::TooMuchMemory, format!("stopped at {} MB", bytes >> 20))
            }
            Self::Flood(bytes) => {
                (Verdict::TooMuchOutput, format!("stopped after {} MB", bytes >> 20))
            }
            Self::Dismissed => (Verdict::NotJudged, "it was stopped".into()),
        };
        Some(Failure::new(verdict, detail))
    }
}

pub(super) struct Watch {
    pub child: Child,
    family: Family,
    /// A file, so that nothing has to drain it and no child can hold it open against us.
    stderr: File,
    start: Instant,
}

impl Watch {
    pub fn start(program: &Program, stdin: Stdio, stdout: Stdio) -> Result<Self> {
        let stderr = scratch_file()?;
        let mut command = program.command();
        command.stdin(stdin).stdout(stdout).stderr(stderr.try_clone()?);
        let (child, family) =
            Family::found(&mut command).with_context(|| format!("cannot run `{program}`"))?;
        Ok(Self { child, family, stderr, start: Instant::now() })
    }

    /// Waits for the end, and gives it with stderr. Each tick, `look` hears how long the program
    /// has been without work, and may name a reason to stop it.
    pub fn finish(
        mut self,
        guard: Guard,
        mut look: impl FnMut(Duration) -> Option<End>,
    ) -> Result<(End, String)> {
        let (mut cpu_ms, mut last_work, mut last_look) = (0, self.start, self.start);
        let mut spent = Duration::ZERO;
        let reason = loop {
            if let Some(status) = self.child.wait_timeout(TICK)? {
                return Ok((End::Exit(status), self.stderr()?));
            }
            let usage = self.family.usage();
            spent += match usage.cpu_ms.saturating_sub(cpu_ms) {
                0 => last_look.elapsed(),
                worked => Duration::from_millis(worked),
            };
            last_look = Instant::now();
            if spent > guard.patience {
                break End::TimeOut(spent);
            }
            if usage.memory > guard.memory {
                break End::Memory(usage.memory);
            }
            if usage.cpu_ms != cpu_ms {
                (cpu_ms, last_work) = (usage.cpu_ms, Instant::now());
            }
            if let Some(reason) = look(last_work.elapsed()) {
                break reason;
            }
            if self.stderr.metadata()?.len() > STDERR_MOST {
                self.stderr.set_len(STDERR_KEPT)?;
                // The program shares this position, and goes on from there.
                self.stderr.seek(SeekFrom::End(0))?;
            }
        };
        self.family.stop();
        self.child.kill()?;
        self.child.wait()?;
        Ok((reason, self.stderr()?))
    }

    fn stderr(&mut self) -> io::Result<String> {
        let len = self.stderr.metadata()?.len();
        if len == 0 {
            return Ok(String::new());
        }
        let mut bytes = Vec::new();
        self.stderr.rewind()?;
        (&self.stderr).take(STDERR_KEPT).read_to_end(&mut bytes)?;
        if len > 2 * STDERR_KEPT {
            bytes.push(b'\n');
            self.stderr.seek(SeekFrom::Start(len - STDERR_KEPT))?;
        }
        (&self.stderr).take(STDERR_KEPT).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
