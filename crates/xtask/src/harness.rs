//! A problem's `tests/judge.rs`, built and put to work. It alone knows the problem's checker,
//! generator, large inputs and pictures; testkit's `task.rs` is the other end.

use crate::cargo::{cargo, stdout_of};
use anyhow::{Context, Result};
use cargo_metadata::Message;
use judging::Workspace;
use std::path::PathBuf;
use std::process::Command;

pub struct Harness(PathBuf);

impl Harness {
    /// Builds it just as `cargo test -p NAME` does, so that they share the work.
    pub fn build(workspace: &Workspace, name: &str) -> Result<Self> {
        Self::build_with(workspace, name, "test", &["--no-run"])
    }

    /// Raising the dev profile keeps its overflow checks. It rebuilds only the user's own crates,
    /// because the root manifest pins the others.
    pub fn build_optimised(workspace: &Workspace, name: &str) -> Result<Self> {
        Self::build_with(workspace, name, "test", &["--no-run", "--config=profile.dev.opt-level=3"])
    }

    /// Enough to judge another program, even if the solution does not compile as a module.
    pub fn build_without_solution(workspace: &Workspace, name: &str) -> Result<Self> {
        Self::build_with(workspace, name, "rustc", &["--", "--cfg=testkit_without_solution"])
    }

    fn build_with(
        workspace: &Workspace,
        name: &str,
        subcommand: &str,
        options: &[&str],
    ) -> Result<Self> {
        let mut cargo = cargo(workspace, subcommand);
        cargo.args(["--package", name, "--test=judge", "--message-format=json-render-diagnostics"]);
        let messages = stdout_of(cargo.args(options));
        let messages = messages.with_context(|| format!("{name} does not build"))?;
        let program =
            Message::parse_stream(messages.as_bytes()).find_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) if artifact.target.is_test() => {
                    artifact.executable
                }
                _ => None,
            });
        Ok(Self(program.context("cargo built no test program")?.into()))
    }

    pub fn task(&self, name: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(["--testkit-task", name]);
        command
    }
}
