//! One package for one judge.

use crate::attempt::{self, Builder, Submission};
use crate::cargo::compiler::Compiler;
use crate::cargo::graph::{self, Crate};
use crate::judge::Judge;
use crate::passes::prune::Pruning;
use crate::program::{Program, Sources};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// A package's binary with its libraries, read and linked.
pub struct Bundler<'a> {
    judge: &'a Judge,
    compiler: &'a Compiler,
    crates: Vec<Crate>,
    program: Program,
    sources: Sources,
}

impl<'a> Bundler<'a> {
    /// Reads `package` of the workspace at `root`.
    pub fn load(
        root: &Path,
        package: &str,
        judge: &'a Judge,
        compiler: &'a Compiler,
    ) -> Result<Self> {
        let metadata = graph::metadata(root, &compiler.host)?;
        let crates = graph::resolve(root, &metadata, package, judge)?;
        let (program, sources) = Program::load(&crates)?;
        Ok(Self { judge, compiler, crates, program, sources })
    }

    /// The files that it has read.
    pub fn files(&self) -> &[PathBuf] {
        &self.sources.files
    }

    /// The submission, with no check that it compiles or fits.
    pub fn unchecked(&self) -> Result<Submission> {
        attempt::fit(&attempt::pruned(&self.program, self.judge, Pruning::Members)?, self.judge)
    }

    /// The submission, and a program in `folder` that runs it.
    pub fn build(&self, folder: &Path, cache: &Path) -> Result<(Submission, PathBuf)> {
        let Self { judge, compiler, crates, program, sources } = self;
        let externs = compiler.provide(crates, &sources.provided, cache)?;
        let is_inlined =
            |krate: &&Crate| program.libraries.iter().any(|library| library.module == krate.module);
        let editions = crates.iter().filter(is_inlined).map(|krate| krate.edition);
        let oldest_edition = editions.min().unwrap_or(judge.edition);
        Builder { judge, compiler, externs, oldest_edition, folder }.build(program)
    }
}
