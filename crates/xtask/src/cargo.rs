//! Running Cargo and other tools.

use anyhow::{Context, Result, bail};
use judging::Workspace;
use std::env;
use std::process::{Command, Stdio};

pub fn cargo(workspace: &Workspace, subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&workspace.root).stdin(Stdio::null()).args([subcommand, "--quiet"]);
    cargo
}

/// What a command prints. If it fails, the error holds what it said.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    if output.status.success() {
        return Ok(stdout.into_owned());
    }
    match [stderr.trim_end(), stdout.trim_end()].into_iter().find(|text| !text.is_empty()) {
        Some(complaint) => bail!("{complaint}"),
        None => bail!("{program} failed: {}", output.status),
    }
}
