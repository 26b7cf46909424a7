//! `cargo xtask bundle`: one pruned file for a judge, compiled and run before it is handed over.

mod job;

use crate::judges::{self, Judges};
use crate::output::{self, Output};
use crate::report::line;
use anyhow::{Context, Result, bail, ensure};
use bundler::{Bundler, Compiler, Judge, Request, Submission};
use itertools::Itertools;
use job::Job;
use judging::{ProblemCrate, Workspace};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{iter, thread};

#[derive(clap::Args)]
pub struct Bundle {
    /// The problem, or any unique part of its name [default: the one whose folder this is]
    name: Option<String>,
    /// Bundle every solution of every problem, to `target/submit/`
    #[arg(long, conflicts_with_all = ["name", "output", "solution"])]
    all: bool,
    /// Submit src/LABEL.rs instead of src/main.rs
    #[arg(long, value_name = "LABEL")]
    solution: Option<String>,
    /// A judge from crates/xtask/judges.toml [default: the problem's own, or portable]
    #[arg(long)]
    judge: Option<String>,
    /// Write to this file, not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The compiler to check it with [default: the judge's version if rustup has it]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Compile the file as the judge would and check its size, but run nothing
    #[arg(long, conflicts_with = "no_check")]
    no_run: bool,
    /// Do not build or run the file, and do not check that pruning kept its meaning
    #[arg(long)]
    no_check: bool,
}

impl Bundle {
    pub fn run(&self, workspace: &Workspace) -> Result<()> {
        if self.all {
            return self.every_solution(workspace);
        }
        let problem = workspace.find_or_here(self.name.as_deref())?;
        if let Some(label) = &self.solution {
            problem.check_label(label)?;
        }
        let output = self
            .output
            .as_ref()
            .map(|file| Output::outside_sources(workspace, file))
            .transpose()?;
        self.one(workspace, &problem, self.solution.as_deref(), output)
    }

    /// Two at a time, since one bundle spends much of its time on a single core.
    fn every_solution(&self, workspace: &Workspace) -> Result<()> {
        let (folder, problems) = (workspace.generated("submit")?, workspace.problems()?);
        let waiting = Mutex::new(problems.iter());
        let next = || waiting.lock().expect("taking a problem does not panic").next();
        let work = || {
            let mut failed = Vec::new();
            while let Some(problem) = next() {
                for label in problem.labels() {
                    let binary = problem.binary(label);
                    let output = Output::new(&folder.join(format!("{binary}.rs")));
                    if let Err(error) =
                        output.and_then(|it| self.one(workspace, problem, label, Some(it)))
                    {
                        eprintln!("error: {error:#}");
                        failed.push(binary);
                    }
                }
            }
            failed
        };
        let failed = thread::scope(|scope| {
            let other = scope.spawn(work);
            [work(), other.join().expect("bundling does not panic")].concat()
        });
        ensure!(failed.is_empty(), "not bundled: {}", failed.join(", "));
        Ok(())
    }

    fn one(
        &self,
        workspace: &Workspace,
        problem: &ProblemCrate,
        label: Option<&str>,
        output: Option<Output>,
    ) -> Result<()> {
        let judges = Judges::load(workspace)?;
        let judge = &match &self.judge {
            Some(name) => judges.get(name)?,
            None => judges.get_or_portable(&problem.about.judge)?,
        };
        let title = format!("{} for {}", problem.binary(label), judge.name);
        let job = Job { workspace, problem, label, judge };
        let (mut submission, checks) =
            self.make(&job, output.as_ref()).with_context(|| format!("cannot bundle {title}"))?;
        let made = format!("Made from {} by `cargo xtask bundle`", problem.binary(label));
        let signed = output::signed(&submission.text, &made, output::RUST);
        // A file that only just fits does without its last line, and so is never replaced.
        if signed.len() <= judge.source_limit || submission.ensure_fits(judge).is_err() {
            submission.text = signed;
        }
        match &output {
            Some(output) => output.write(&submission.text)?,
            None => io::stdout().write_all(submission.text.as_bytes())?,
        }
        let next = next_line(&job, output.as_ref().map(|output| &*output.name));
        eprint!("{title}\n{}{checks}{next}", size_line(&submission, judge));
        Ok(())
    }

    /// The submission, with the report's lines on its checks.
    fn make(&self, job: &Job, output: Option<&Output>) -> Result<(Submission, String)> {
        let Job { workspace, problem, label, judge } = *job;
        let (binary, cache) = (&problem.binary(label), &workspace.generated("bundle")?);
        let request =
            Request { root: &workspace.root, package: &problem.name, binary, judge, cache };
        let bundler = Bundler::load(request)?;
        if let Some(output) = output {
            output.ensure_not_among(bundler.files())?;
        }
        let mut warnings = String::new();
        if bundler.calls_dbg() {
            warnings +=
                &line("warning", "the solution calls `dbg!`, which takes time on the judge too");
        }
        let too_old = judges::too_old(judge);
        warnings.extend(too_old.iter().map(|reason| line("warning", reason)));
        if self.no_check {
            let unchecked = bundler.unchecked()?;
            let over =
                if unchecked.ensure_fits(judge).is_ok() { "" } else { ", and over the size limit" };
            let unsure = "nothing has checked that pruning kept its meaning";
            let unchecked_line =
                line("warning", format!("neither compiled nor run{over}; {unsure}"));
            return Ok((unchecked, unchecked_line + &warnings));
        }
        bundler.ensure_fits()?;
        let compiler = Compiler::find(judge, self.rustc.as_deref())?;
        if let Some(reason) = too_old.filter(|_| bundler.has_libraries() && self.rustc.is_none()) {
            bail!(
                "{reason}; write the solution without them, or check it with that Rust by --rustc"
            );
        }
        let (submission, runs) = if self.no_run {
            (bundler.build(&compiler)?.submission, line("warning", "not run"))
        } else {
            job.check(&bundler, &compiler)?
        };
        let compiled = format!("edition {}, {}", judge.edition, compiler.describe(judge));
        Ok((submission, line("compiled", compiled) + &runs + &warnings))
    }
}

fn size_line(submission: &Submission, judge: &Judge) -> String {
    let size = format!("{} of {} bytes", submission.text.len(), judge.source_limit);
    line("size", iter::once(&size).chain(&submission.remarks).join("; "))
}

fn next_line(job: &Job, file: Option<&Path>) -> String {
    let about = &job.problem.about;
    let file = file.map_or("the file from stdout".into(), |file| file.display().to_string());
    let is_own_judge =
        job.judge.name.trim_end_matches(&format!("-{}", job.judge.edition)) == about.judge;
    let next = match &about.url {
        _ if job.judge.closed => {
            format!("the judge has closed; {file} is what it would have taken")
        }
        Some(url) if is_own_judge => format!("submit {file} at {url}"),
        _ => format!("submit {file}"),
    };
    line("next", next)
}
