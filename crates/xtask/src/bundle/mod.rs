//! `cargo xtask bundle`: one pruned file for a judge, compiled and run before it is handed over.
//!
//! [`graph`] asks Cargo for the crates. [`flatten`] makes each one text, and [`link`] makes the
//! texts modules of one [`program`]. [`prune`] drops what the solution does not reach, [`attempt`]
//! finds a form that fits and compiles, and the problem's own test program runs the cases on it.

mod attempt;
mod attributes;
mod cfg;
mod compiler;
mod edits;
mod flatten;
mod graph;
mod imports;
mod leetcode;
mod licence;
mod link;
mod migrate;
mod minify;
mod outline;
mod program;
mod prune;
mod tokens;

use crate::harness::Harness;
use crate::judges::{Judge, Judges};
use crate::workspace::{Problem, Workspace, stdout_of};
use anyhow::{Context, Result, ensure};
use attempt::{Builder, Submission};
use compiler::Compiler;
use graph::Crate;
use itertools::Itertools;
use program::{Program, Sources};
use prune::Pruning;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// For a problem whose statement gives no limits.
const DEFAULT_TIME_LIMIT_MS: u64 = 1000;
const DEFAULT_MEMORY_LIMIT_MB: u64 = 256;

#[derive(clap::Args)]
pub struct Bundle {
    /// The problem, or any unique part of its name
    #[arg(required_unless_present = "all")]
    name: Option<String>,
    /// Bundle every problem, to `target/submit/<name>.rs`
    #[arg(long, conflicts_with_all = ["name", "output"])]
    all: bool,
    /// A judge from crates/xtask/judges.toml [default: the problem's own, or portable]
    #[arg(long)]
    judge: Option<String>,
    /// Write to this file, not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The compiler to prove it with [default: the judge's version if rustup has it]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Skip the proof: do not compile or run the file
    #[arg(long)]
    no_check: bool,
}

impl Bundle {
    pub fn run(&self, workspace: &Workspace) -> Result<()> {
        if let Some(name) = &self.name {
            return self.one(workspace, &workspace.find(name)?, self.output.as_deref());
        }
        let (folder, mut failed) = (workspace.generated("submit")?, Vec::new());
        for problem in workspace.problems()? {
            if let Err(error) =
                self.one(workspace, &problem, Some(&folder.join(format!("{}.rs", problem.name))))
            {
                eprintln!("error: {error:#}");
                failed.push(problem.name);
            }
        }
        ensure!(failed.is_empty(), "not bundled: {}", failed.join(", "));
        Ok(())
    }

    fn one(&self, workspace: &Workspace, problem: &Problem, output: Option<&Path>) -> Result<()> {
        let judges = Judges::load()?;
        let judge = match &self.judge {
            Some(name) => judges.get(name)?,
            None => judges.get_or_portable(&problem.about.judge)?,
        };
        let job = Job::new(workspace, problem, &judge, self.rustc.as_deref());
        let made = job.and_then(|job| {
            job.guard_sources(output)?;
            if self.no_check { job.unchecked() } else { job.proven() }
        });
        let (Submission { text, remarks }, proof) =
            made.with_context(|| format!("cannot bundle {} for {}", problem.name, judge.name))?;
        match output {
            Some(file) => replace_file(file, &text)
                .with_context(|| format!("cannot write {}", file.display()))?,
            None => io::stdout().write_all(text.as_bytes())?,
        }
        let size = format!("{} of {} bytes", text.len(), judge.source_limit);
        let file = output.map_or("the file from stdout".into(), |file| file.display().to_string());
        eprintln!("{} for {}", problem.name, judge.name);
        eprint!("  size:     {}\n{proof}", [size].iter().chain(&remarks).join("; "));
        let place = problem.about.url.iter().filter(|_| problem.about.judge == judge.name);
        eprintln!("  next:     submit {file}{}", place.map(|url| format!(" at {url}")).join(""));
        Ok(())
    }
}

/// One problem for one judge.
struct Job<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    judge: &'a Judge,
    compiler: Compiler,
    crates: Vec<Crate>,
    program: Program,
    sources: Sources,
}

impl<'a> Job<'a> {
    fn new(
        workspace: &'a Workspace,
        problem: &'a Problem,
        judge: &'a Judge,
        rustc: Option<&Path>,
    ) -> Result<Self> {
        let compiler = Compiler::find(judge, rustc)?;
        let metadata = graph::metadata(workspace, &compiler.host)?;
        let crates = graph::resolve(workspace, &metadata, &problem.name, judge)?;
        let (program, sources) = Program::load(&crates)?;
        Ok(Self { workspace, problem, judge, compiler, crates, program, sources })
    }

    fn guard_sources(&self, output: Option<&Path>) -> Result<()> {
        let Some(output) = output.and_then(|file| file.canonicalize().ok()) else { return Ok(()) };
        let is_bundled =
            self.sources.files.iter().flat_map(|file| file.canonicalize()).contains(&output);
        let inside =
            output.strip_prefix(self.workspace.root.canonicalize()?).unwrap_or(Path::new(""));
        let is_ours = inside.iter().any(|part| {
            ["src", "tests", "testdata", "Cargo.toml"].iter().any(|name| part == *name)
        });
        ensure!(
            !is_bundled && !is_ours,
            "{} is one of your sources; choose another output file",
            output.display()
        );
        Ok(())
    }

    fn unchecked(&self) -> Result<(Submission, String)> {
        let submission = attempt::fit(
            &attempt::pruned(&self.program, self.judge, Pruning::Members)?,
            self.judge,
        )?;
        let over = if submission.text.len() > self.judge.source_limit {
            ", and over the size limit"
        } else {
            ""
        };
        Ok((submission, format!("  warning:  neither compiled nor run{over}\n")))
    }

    /// The submission, with the report's lines on its proof.
    fn proven(&self) -> Result<(Submission, String)> {
        let Self { workspace, problem, judge, compiler, .. } = self;
        let scratch = tempfile::tempdir_in(workspace.generated("bundle")?)?;
        let inputs = scratch.path().join("inputs");
        let (harness, built) = thread::scope(|scope| {
            let harness = scope.spawn(|| {
                let harness = Harness::build(workspace, &problem.name).or_else(|error| {
                    Harness::build_without_solution(workspace, &problem.name).map_err(|_| error)
                })?;
                stdout_of(harness.task("inputs").arg(&inputs))?;
                anyhow::Ok(harness)
            });
            let built = self.build(scratch.path());
            (harness.join().expect("building does not panic"), built)
        });
        // A mistake in the solution fails both, and Cargo's account points into the real source.
        let (harness, (submission, program)) = (harness?, built?);

        let mut prove = harness.task("prove");
        prove.args([&program, &inputs]).args(judge.solution_only.then_some("--skip-bad-input"));
        prove.arg(format!(
            "--time-limit-ms={}",
            problem.about.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS)
        ));
        prove.arg(format!(
            "--memory-limit-mb={}",
            problem.about.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_LIMIT_MB)
        ));
        let compiled =
            format!("  compiled: edition {}, {}\n", judge.edition, compiler.describe(judge));
        Ok((submission, compiled + &stdout_of(&mut prove)?))
    }

    fn build(&self, folder: &Path) -> Result<(Submission, PathBuf)> {
        let Self { judge, compiler, crates, .. } = self;
        let externs = compiler.provide(
            crates,
            &self.sources.provided,
            &self.workspace.generated("bundle/provided")?,
        )?;
        let inlined = crates.iter().filter(|krate| {
            self.program.libraries.iter().any(|library| library.module == krate.module)
        });
        let oldest_edition = inlined.map(|krate| krate.edition).min().unwrap_or(judge.edition);
        Builder { judge, compiler, externs, oldest_edition, folder }.build(&self.program)
    }
}

/// Leaves either the old file or the new one, whatever happens.
fn replace_file(file: &Path, text: &str) -> io::Result<()> {
    if !file.is_file() {
        return fs::write(file, text);
    }
    let file = file.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(file.with_file_name(""))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(file.metadata()?.permissions())?;
    new.persist(file)?;
    Ok(())
}
