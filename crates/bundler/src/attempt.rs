//! From a whole program to a file that fits and compiles, pruning less if need be.

use crate::cargo::command::stdout_of;
use crate::cargo::compiler::Compiler;
use crate::cargo::migrate::migrate;
use crate::judge::Judge;
use crate::passes::leetcode;
use crate::passes::minify::{minify, tighten};
use crate::passes::prune::{Pruning, Roots, prune};
use crate::program::Program;
use anyhow::{Result, bail, ensure};
use cargo_metadata::Edition;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

/// A file for the judge.
pub struct Submission {
    pub text: String,
    /// What it took to get there.
    pub remarks: Vec<String>,
}

pub fn pruned(program: &Program, judge: &Judge, pruning: Pruning) -> Result<Program> {
    if !judge.solution_only {
        return prune(program, Roots::WholeSolution, pruning);
    }
    let solution = leetcode::submission(&program.solution)?;
    prune(&Program { solution, ..program.clone() }, Roots::ImplSolution, pruning)
}

/// Readable if that is within the judge's limit, and otherwise with the libraries minified.
pub fn fit(program: &Program, judge: &Judge) -> Result<Submission> {
    let text = program.with_libraries(tighten)?.text();
    if text.len() <= judge.source_limit {
        return Ok(Submission { text, remarks: Vec::new() });
    }
    Ok(Submission {
        text: program.with_libraries(minify)?.text(),
        remarks: vec!["libraries minified".into()],
    })
}

pub struct Builder<'a> {
    pub judge: &'a Judge,
    pub compiler: &'a Compiler,
    /// The arguments that link to the judge's own crates.
    pub externs: Vec<String>,
    pub oldest_edition: Edition,
    pub folder: &'a Path,
}

impl Builder<'_> {
    /// The smallest submission that compiles, and a program that runs it.
    pub fn build(&self, whole: &Program) -> Result<(Submission, PathBuf)> {
        let submission = self.submission(whole)?;
        if self.judge.solution_only {
            self.driver(whole)?;
        }
        Ok((submission, self.folder.join(format!("main{EXE_SUFFIX}"))))
    }

    fn submission(&self, whole: &Program) -> Result<Submission> {
        let edition = self.judge.edition;
        let migrations: &[bool] =
            if self.oldest_edition < edition { &[false, true] } else { &[false] };
        let mut first_failure = None;
        for pruning in Pruning::MOST_TO_LEAST {
            let program = pruned(whole, self.judge, pruning)?;
            for &migrated in migrations {
                let mut submission =
                    if migrated { self.migrated(&program)? } else { fit(&program, self.judge)? };
                submission.remarks.extend(pruning.remark().map(String::from));
                match self.compile(&submission.text, edition) {
                    Ok(()) => return self.within_limit(submission),
                    Err(error) => _ = first_failure.get_or_insert((submission.text, error)),
                }
            }
        }
        let (text, error) = first_failure.expect("there was an attempt");
        let failure = format!("it does not compile alone as edition {edition}:\n{error}");
        for older in [Edition::E2021, Edition::E2018] {
            if older < edition && self.compile(&text, older).is_ok() {
                let advice = "choose that on the judge, and a --judge that has it";
                bail!("{failure}\nIt does compile as edition {older}: {advice}.");
            }
        }
        bail!(failure)
    }

    /// The submission with its libraries brought up to the judge's edition.
    fn migrated(&self, program: &Program) -> Result<Submission> {
        let editions = (self.oldest_edition, self.judge.edition);
        let program =
            migrate(program.clone(), editions, self.compiler, &self.externs, self.folder)?;
        let mut submission = fit(&program, self.judge)?;
        submission.remarks.push(format!("libraries moved to edition {}", self.judge.edition));
        Ok(submission)
    }

    fn within_limit(&self, submission: Submission) -> Result<Submission> {
        let (size, limit) = (submission.text.len(), self.judge.source_limit);
        let remarks = submission.remarks.join("; ");
        ensure!(size <= limit, "it takes {size} bytes ({remarks}), and the limit is {limit}");
        Ok(submission)
    }

    fn compile(&self, text: &str, edition: Edition) -> Result<()> {
        if !self.judge.solution_only {
            return self.rustc("main.rs", text, edition, &[]);
        }
        let text = text.to_owned() + leetcode::JUDGES_PART;
        self.rustc("submission.rs", &text, edition, &["--crate-type=rlib"])
    }

    /// Links the compiled submission to the solution's own `main`.
    fn driver(&self, whole: &Program) -> Result<()> {
        let driver = Program { solution: leetcode::driver(&whole.solution)?, ..whole.clone() };
        let compile = |pruning| {
            let text = prune(&driver, Roots::WholeSolution, pruning)?.text();
            let link = "--extern=submission=libsubmission.rlib";
            self.rustc("main.rs", &text, Edition::E2021, &[link])
        };
        compile(Pruning::Members).or_else(|_| compile(Pruning::Nothing))
    }

    fn rustc(&self, file: &str, text: &str, edition: Edition, options: &[&str]) -> Result<()> {
        fs::write(self.folder.join(file), text)?;
        let mut rustc = self.compiler.command(edition);
        rustc.current_dir(self.folder).args(["-O", "--error-format=short", "-Awarnings", file]);
        stdout_of(rustc.args(options).args(&self.externs)).map(drop)
    }
}
