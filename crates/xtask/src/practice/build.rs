//! Builds a binary as a judge does: optimised, with the judge's `cfg`, and without overflow checks.

use crate::cargo;
use crate::judges::Judges;
use anyhow::Result;
use bundler::stdout_of;
use cargo_metadata::Target;
use judging::{ProblemCrate, Workspace};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Builder<'a> {
    workspace: &'a Workspace,
    cfg: Vec<String>,
    /// An attempt has its problem's name, so it must not be built beside that problem's binary.
    target: PathBuf,
    /// Holds a copy of each binary, which no other build can replace.
    copies: TempDir,
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, problem: &ProblemCrate) -> Result<Self> {
        let cfg = Judges::load(workspace)?.get_or_portable(&problem.about.judge)?.cfg;
        let target = workspace.generated("judge")?;
        Ok(Self { workspace, cfg, copies: tempfile::tempdir_in(&target)?, target })
    }

    pub fn build(&self, package: &str, binary: &str) -> Result<PathBuf> {
        self.locked(|| self.compile(package, binary))
    }

    /// Cargo would not notice a source that has been replaced by an older file.
    pub fn afresh(&self, package: &str, binary: &str) -> Result<PathBuf> {
        self.locked(|| {
            let mut clean = bundler::cargo(&self.workspace.root, "clean");
            stdout_of(
                clean.args(["--release", "--package", package, "--target-dir"]).arg(&self.target),
            )?;
            self.compile(package, binary)
        })
    }

    fn locked(&self, work: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
        let mut lock = fd_lock::RwLock::new(File::create(self.target.join("lock"))?);
        let _held = lock.write()?;
        work()
    }

    fn compile(&self, package: &str, binary: &str) -> Result<PathBuf> {
        let mut command = cargo::command(self.workspace, "rustc", package);
        command.args(["--release", "--bin", binary, "--target-dir"]).arg(&self.target);
        command.arg("--").args(self.cfg.iter().map(|flag| format!("--cfg={flag}")));
        let copy = self.copies.path().join(format!("{package}-{binary}{EXE_SUFFIX}"));
        fs::copy(cargo::executable(&mut command, Target::is_bin)?, &copy)?;
        Ok(copy)
    }
}
