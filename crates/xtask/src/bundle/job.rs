//! One problem for one judge: loading it, and proving the result.

use crate::cargo::stdout_of;
use crate::harness::Harness;
use anyhow::{Result, ensure};
use bundler::{Bundler, Compiler, Judge, Submission};
use itertools::Itertools;
use judging::{Problem, Workspace};
use std::path::{Path, PathBuf};
use std::thread;

/// For a problem whose statement gives no limits.
const DEFAULT_TIME_LIMIT_MS: u64 = 1000;
const DEFAULT_MEMORY_LIMIT_MB: u64 = 256;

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
        let inputs = scratch.path().join("inputs");
        let (harness, (submission, program)) = thread::scope(|scope| {
            let harness = scope.spawn(|| self.harness(&inputs));
            let built =
                self.load()?.build(scratch.path(), &workspace.generated("bundle/provided")?);
            // A mistake in the solution fails both, and Cargo's account names the real file.
            anyhow::Ok((harness.join().expect("building does not panic")?, built?))
        })?;

        let time = problem.about.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS);
        let memory = problem.about.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_LIMIT_MB);
        let mut prove = harness.task("prove");
        prove.args([&program, &inputs]).args(judge.solution_only.then_some("--skip-bad-input"));
        prove.args([format!("--time-limit-ms={time}"), format!("--memory-limit-mb={memory}")]);
        let compiled = format!("edition {}, {}", judge.edition, compiler.describe(judge));
        Ok((submission, format!("  compiled: {compiled}\n{}", stdout_of(&mut prove)?)))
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

    /// The problem's test program, once it has written the large inputs to `inputs`.
    fn harness(&self, inputs: &Path) -> Result<Harness> {
        let (workspace, name) = (self.workspace, &self.problem.name);
        let harness = Harness::build(workspace, name)
            .or_else(|error| Harness::build_without_solution(workspace, name).map_err(|_| error))?;
        stdout_of(harness.task("inputs").arg(inputs))?;
        Ok(harness)
    }
}
