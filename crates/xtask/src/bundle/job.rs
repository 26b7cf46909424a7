//! One problem for one judge: loading it, and proving the result.

use crate::proof::Prover;
use anyhow::{Result, ensure};
use bundler::{Bundler, Compiler, Judge, Submission};
use itertools::Itertools;
use judging::{Problem, Workspace};
use std::path::{Path, PathBuf};
use std::thread;

pub struct Job<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    pub compiler: Compiler,
    pub output: Option<&'a Path>,
}

impl Job<'_> {
    /// The submission, with the report's line on its lack of proof.
    pub fn unchecked(&self) -> Result<(Submission, String)> {
        let submission = self.load()?.unchecked()?;
        let fits = submission.text.len() <= self.judge.source_limit;
        let over = if fits { "" } else { ", and over the size limit" };
        Ok((submission, format!("  warning:  neither compiled nor run{over}\n")))
    }

    /// The submission, with the report's lines on its proof.
    pub fn proven(&self) -> Result<(Submission, String)> {
        let Self { workspace, problem, judge, compiler, .. } = self;
        let scratch = tempfile::tempdir_in(workspace.generated("bundle")?)?;
        let (prover, (submission, program)) = thread::scope(|scope| {
            let prover = scope.spawn(|| Prover::prepare(workspace, problem, None));
            let built =
                self.load()?.build(scratch.path(), &workspace.generated("bundle/provided")?);
            // A mistake in the solution fails both, and Cargo's account names the real file.
            anyhow::Ok((prover.join().expect("building does not panic")?, built?))
        })?;

        let proof = prover.prove(&program, None, judge.solution_only)?;
        let compiled = format!("edition {}, {}", judge.edition, compiler.describe(judge));
        Ok((submission, format!("  compiled: {compiled}\n{proof}")))
    }

    fn load(&self) -> Result<Bundler<'_>> {
        let bundler =
            Bundler::load(&self.workspace.root, &self.problem.name, self.judge, &self.compiler)?;
        self.guard(bundler.files())?;
        Ok(bundler)
    }

    /// Refuses an output file that holds the user's work.
    fn guard(&self, sources: &[PathBuf]) -> Result<()> {
        let Some(output) = self.output.and_then(|file| file.canonicalize().ok()) else {
            return Ok(());
        };
        let is_bundled = sources.iter().flat_map(|file| file.canonicalize()).contains(&output);
        let inside =
            output.strip_prefix(self.workspace.root.canonicalize()?).unwrap_or(Path::new(""));
        let has = |name: &&str| inside.iter().any(|part| part == *name);
        let is_precious = is_bundled || ["src", "tests", "testdata", "Cargo.toml"].iter().any(has);
        ensure!(!is_precious, "{} is one of your sources; choose another file", output.display());
        Ok(())
    }
}
