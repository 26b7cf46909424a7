//! Runs a program that may hang, print for ever or crash.

use anyhow::{Context, Result};
use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};
use wait4::Wait4;

/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 1 << 16;

/// How long a run may take before it counts as a hang: `TESTKIT_TIMEOUT` seconds, or `default`.
pub fn patience(default: u64) -> Duration {
    let chosen = env::var("TESTKIT_TIMEOUT").ok().and_then(|seconds| seconds.parse().ok());
    chosen
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .unwrap_or(Duration::from_secs(default))
}

pub enum End {
    Exit(ExitStatus),
    TimeOut,
    Flood,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub time: Duration,
    /// Peak resident bytes, or 0 where the system does not say. Linux starts the count at the
    /// parent's own peak, so only a small process can measure a small one.
    pub memory: u64,
}

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Runs `command` for at most `patience`, and stops it after `max_stdout` bytes. Without that
/// limit, its output is thrown away.
pub fn run(command: &mut Command, patience: Duration, max_stdout: Option<usize>) -> Result<Run> {
    command.stdout(if max_stdout.is_some() { Stdio::piped() } else { Stdio::null() });
    let start = Instant::now();
    let child = command.stderr(Stdio::piped()).spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;

    let (sender, pieces) = mpsc::sync_channel(4);
    forward(child.stdout.take(), Piece::Stdout, sender.clone());
    forward(child.stderr.take(), Piece::Stderr, sender);
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let stopped = loop {
        let Some(left) = patience.checked_sub(start.elapsed()) else { break Some(End::TimeOut) };
        match pieces.recv_timeout(left) {
            Ok(Piece::Stdout(bytes)) => stdout.extend(bytes),
            Ok(Piece::Stderr(bytes)) => stderr.extend(bytes),
            Err(RecvTimeoutError::Timeout) => break Some(End::TimeOut),
            Err(RecvTimeoutError::Disconnected) => break None,
        }
        if max_stdout.is_some_and(|max| stdout.len() > max) {
            break Some(End::Flood);
        }
        if stderr.len() > 3 * STDERR_KEPT {
            stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, *b"\n");
        }
    };
    if stopped.is_some() {
        child.kill()?;
    }
    let usage = child.wait4()?;
    Ok(Run {
        end: stopped.unwrap_or(End::Exit(usage.status)),
        stdout,
        stderr: String::from_utf8_lossy(&stderr).into_owned(),
        time: start.elapsed(),
        memory: usage.rusage.maxrss,
    })
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Piece,
    sender: mpsc::SyncSender<Piece>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(len @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..len].to_vec())).is_err() {
                break;
            }
        }
    });
}
