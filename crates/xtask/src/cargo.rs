//! Having Cargo build a program.

use anyhow::{Context, Result};
use bundler::{cargo, stdout_of};
use cargo_metadata::{Message, Target};
use judging::Workspace;
use std::path::PathBuf;
use std::process::Command;

/// A Cargo command that builds, and says what it built.
pub fn command(workspace: &Workspace, subcommand: &str, package: &str) -> Command {
    let mut command = cargo(&workspace.root, subcommand);
    command.args(["--package", package, "--message-format=json-render-diagnostics"]);
    command
}

/// Runs such a command, and gives the executable that it built for the `wanted` target.
pub fn executable(cargo: &mut Command, wanted: fn(&Target) -> bool) -> Result<PathBuf> {
    let messages = stdout_of(cargo)?;
    let program = Message::parse_stream(messages.as_bytes()).find_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) if wanted(&artifact.target) => artifact.executable,
        _ => None,
    });
    Ok(program.context("cargo built no program")?.into())
}
