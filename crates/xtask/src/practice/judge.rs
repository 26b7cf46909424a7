//! `cargo xtask judge`: the verdict on an attempt, a solution or any program.

use super::build::Builder;
use super::progress::{self, PROGRAM};
use super::{PACKAGE, attempt_label};
use crate::harness::Harness;
use crate::report;
use anyhow::{Context, Result, bail};
use judging::process::Program;
use judging::task::{Origin, Submit};
use judging::{Verdict, Workspace};
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Judge {
    /// The problem, or any unique part of its name [default: the one whose folder this is]
    name: Option<String>,
    /// Judge the problem's src/LABEL.rs, not your attempt; `main` works too
    #[arg(long, value_name = "LABEL", conflicts_with = "program")]
    solution: Option<String>,
    /// Judge this command, in any language, not your attempt
    #[arg(long, value_name = "CMD")]
    program: Option<String>,
}

impl Judge {
    pub fn run(self, workspace: &Workspace) -> Result<ExitCode> {
        let problem = workspace.find_or_here(self.name.as_deref())?;
        let (name, builder) = (&problem.name, Builder::new(workspace, &problem)?);
        let build = |package, binary: &str| {
            let built = builder.afresh(package, binary);
            let built = built.with_context(|| format!("{name}: the program does not compile"))?;
            let command = format!("cargo run -q --release -p {package} --bin {binary}");
            anyhow::Ok((Program::new(built), command))
        };
        let is_main = self.solution.as_deref() == Some("main");
        // What goes into the progress is read first, in case it is edited while it is being judged.
        let (judged, (program, command)) = match (self.solution, self.program) {
            (Some(_), _) if is_main => (None, build(name, name)?),
            (Some(label), _) => {
                problem.check_label(&label)?;
                (None, build(name, &problem.binary(Some(&label)))?)
            }
            (None, Some(command)) => {
                (Some(PROGRAM.into()), (Program::parse(&command).context("in --program")?, command))
            }
            (None, None) => match progress::checksum_of_attempt(workspace, name) {
                Some(checksum) => (Some(checksum), build(PACKAGE, name)?),
                None => {
                    bail!("there is no {}; `cargo xtask try {name}` makes it", attempt_label(name))
                }
            },
        };
        let harness = Harness::build_for_judging(workspace, name)?;
        let ours = if is_main { None } else { builder.build(name, name).ok() };
        let verdict =
            harness.submit(&Submit { program, origin: Origin::Attempt { command, ours } })?;
        if let Err(failure) = &verdict
            && failure.verdict == Verdict::NotJudged
        {
            let words = failure.to_string();
            bail!("{name}: not judged: {}", words.trim_start_matches("not judged: "));
        }
        if let Some(judged) = &judged {
            progress::record(workspace, name, judged, verdict.is_ok())?;
        }

        let (status, report) = match verdict {
            Ok(accepted) => {
                let next = format!(
                    "compare with crates/problems/{name}/src/main.rs, or run `cargo xtask try`"
                );
                let next = judged.map(|_| report::line("next", next)).unwrap_or_default();
                (ExitCode::SUCCESS, format!("accepted\n{}{next}", report::lines(&accepted)))
            }
            Err(failure) => (ExitCode::FAILURE, format!("{failure}\n")),
        };
        // A closed pipe must not change the status.
        let _ = write!(io::stdout(), "{name}: {report}");
        Ok(status)
    }
}
