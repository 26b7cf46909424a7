//! From a whole program to a file that fits and compiles, pruning less if need be.

use super::compiler::Compiler;
use super::leetcode;
use super::migrate::migrate;
use super::minify::{minify, tighten};
use super::program::Program;
use super::prune::{Pruning, Roots, prune};
use crate::judges::Judge;
use crate::workspace::stdout_of;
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
        let (edition, limit) = (self.judge.edition, self.judge.source_limit);
        let mut failure = None;
        for pruning in Pruning::MOST_TO_LEAST {
            let mut program = pruned(whole, self.judge, pruning)?;
            for migrated in [false, true]
                .into_iter()
                .filter(|&migrated| !migrated || self.oldest_edition < edition)
            {
                if migrated {
                    let editions = (self.oldest_edition, edition);
                    program =
                        migrate(program, editions, self.compiler, &self.externs, self.folder)?;
                }
                let mut submission = fit(&program, self.judge)?;
                let size = submission.text.len();
                ensure!(
                    size <= limit || failure.is_some(),
                    "it takes {size} bytes, and the limit is {limit}"
                );
                match self.compile(&submission.text, edition) {
                    Ok(()) => {
                        ensure!(
                            size <= limit,
                            "it takes {size} bytes once it compiles, and the limit is {limit}"
                        );
                        submission.remarks.extend(
                            migrated.then(|| format!("libraries moved to edition {edition}")),
                        );
                        submission.remarks.extend(pruning.remark().map(String::from));
                        return Ok(submission);
                    }
                    Err(error) => _ = failure.get_or_insert((submission.text, error)),
                }
            }
        }
        let (text, error) = failure.expect("there was an attempt");
        let works_in = |older| older < edition && self.compile(&text, older).is_ok();
        let advice = match [Edition::E2021, Edition::E2018]
            .into_iter()
            .find(|&older| works_in(older))
        {
            Some(older) => format!(
                "\nIt does compile as edition {older}: choose that on the judge, and a --judge that has it."
            ),
            None => String::new(),
        };
        bail!("it does not compile alone as edition {edition}:\n{error}{advice}")
    }

    fn compile(&self, text: &str, edition: Edition) -> Result<()> {
        if self.judge.solution_only {
            self.rustc(
                "submission.rs",
                &(text.to_owned() + leetcode::JUDGES_PART),
                edition,
                &["--crate-type=rlib"],
            )
        } else {
            self.rustc("main.rs", text, edition, &[])
        }
    }

    /// Links the compiled submission to the solution's own `main`.
    fn driver(&self, whole: &Program) -> Result<()> {
        let driver = Program { solution: leetcode::driver(&whole.solution)?, ..whole.clone() };
        let compile = |pruning| {
            let text = prune(&driver, Roots::WholeSolution, pruning)?.text();
            self.rustc(
                "main.rs",
                &text,
                Edition::E2021,
                &["--extern=submission=libsubmission.rlib"],
            )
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
