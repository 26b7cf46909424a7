//! What to start.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::PathBuf;
use std::process::Command;

/// An executable and its arguments.
#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    path: PathBuf,
    args: Vec<String>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), args: Vec::new() }
    }

    /// Splits a command into words. Quotes work as in a shell, and nothing else does.
    pub fn parse(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("a quote is not closed")?;
        let (path, args) = words.split_first().context("the command is empty")?;
        Ok(Self { path: path.into(), args: args.into() })
    }

    pub fn arg(mut self, arg: impl ToString) -> Self {
        self.args.push(arg.to_string());
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args);
        command
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))
    }
}

/// Lets the programs that this process starts use this many `bytes` of stack, or as many as the
/// system permits. On Windows the linker decides, so this does nothing there.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn allow_stack(bytes: u64) {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(bytes.min(maximum.unwrap_or(u64::MAX)));
        // A refusal leaves the usual stack, on which most programs run.
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}
