//! `cargo xtask bundle`: one pruned file for a judge, compiled and run before it is handed over.

mod job;

use crate::judges::Judges;
use anyhow::{Context, Result, ensure};
use bundler::{Compiler, Submission};
use itertools::Itertools;
use job::Job;
use judging::{Problem, Workspace};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
        let judges = Judges::load(workspace)?;
        let judge = match &self.judge {
            Some(name) => judges.get(name)?,
            None => judges.get_or_portable(&problem.about.judge)?,
        };
        let compiler = Compiler::find(&judge, self.rustc.as_deref())?;
        let job = Job { workspace, problem, judge: &judge, compiler, output };
        let made = if self.no_check { job.unchecked() } else { job.proven() };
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
