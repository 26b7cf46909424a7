//! `cargo xtask try`: the statement, and an empty attempt.

use super::progress::Progress;
use super::statement::{self, Statement};
use super::{attempt_file, attempt_label};
use crate::new::{editor, problem::with_named_files, templates::Templates};
use anyhow::{Context, Result};
use judging::{ProblemCrate, Workspace, text};
use std::fs::{self, File};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Try {
    /// The problem, or any unique part of its name [default: the course's next that is not solved]
    name: Option<String>,
    /// Print a hint in place of the statement: the first, or number N
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    hint: Option<usize>,
}

impl Try {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let mut out = io::stdout();
        let is_open = |name: &String| Progress::of(workspace, name) != Progress::Solved;
        let name = match self.name {
            Some(name) => Some(name),
            None => statement::course(workspace)?.into_iter().find(is_open),
        };
        let Some(name) = name else {
            return Ok(writeln!(out, "every problem of the course is solved")?);
        };
        let problem = workspace.find(&name)?;
        let (name, statement) = (&problem.name, Statement::read(workspace, &problem.name));
        let hints = statement.as_ref().map_or(&[][..], |statement| &statement.hints);
        if let Some(number) = self.hint {
            let hint = hints.get(number.wrapping_sub(1));
            let hint = hint.with_context(|| format!("{name} has {} hints", hints.len()))?;
            writeln!(out, "Hint {number} of {}\n\n{hint}", hints.len())?;
            if number < hints.len() {
                writeln!(out, "\nnext: cargo xtask try {name} --hint {}", number + 1)?;
            }
            return Ok(());
        }

        let state = if make_attempt(workspace, &problem)? { "new" } else { "as you left it" };
        match (&statement, &problem.about.url) {
            (Some(statement), _) => writeln!(out, "{}\n", statement.task)?,
            (None, Some(url)) => {
                writeln!(out, "{name} has no README.md; its statement is at {url}\n")?
            }
            (None, None) => writeln!(out, "{name} has no README.md with a statement\n")?,
        }
        writeln!(out, "write: {} ({state})", attempt_label(name))?;
        writeln!(out, "judge: cargo xtask judge {name}")?;
        if !hints.is_empty() {
            writeln!(out, "stuck: cargo xtask try {name} --hint")?;
        }
        Ok(())
    }
}

/// Says whether there was none before.
fn make_attempt(workspace: &Workspace, problem: &ProblemCrate) -> Result<bool> {
    let (name, file) = (&problem.name, attempt_file(workspace, &problem.name));
    if file.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let judge = &problem.about.judge;
    let program = if workspace.is_solution_only(judge)? {
        let solution = fs::read(workspace.crate_folder(name).join("src/main.rs"))?;
        editor::blank(&text::saved(&solution), name).with_context(|| {
            format!("cannot find the signature in crates/problems/{name}/src/main.rs")
        })?
    } else {
        with_named_files(
            &Templates::for_judge(workspace, judge)?.read("attempt.rs")?,
            &problem.about,
        )
    };
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| {
            write!(File::create_new(&file)?, "//! crates/problems/{name}/README.md\n\n{program}")
        })
        .with_context(|| format!("cannot make {}", attempt_label(name)))?;
    Ok(true)
}
