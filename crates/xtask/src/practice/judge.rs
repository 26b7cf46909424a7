//! `cargo xtask judge`: the verdict on an attempt, a solution or any program.

use super::progress::{self, PROGRAM};
use super::{PACKAGE, attempt_label};
use crate::harness::Harness;
use crate::judges::Judges;
use crate::{cargo, report};
use anyhow::{Context, Result, bail};
use bundler::stdout_of;
use cargo_metadata::Target;
use judging::process::Program;
use judging::task::{Origin, Submit};
use judging::{ProblemCrate, Verdict, Workspace};
use std::fs;
use std::io::{self, Write};
use std::path::Path;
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
        let (name, folder) = (&problem.name, tempfile::tempdir_in(workspace.generated("judge")?)?);
        let build =
            |package, binary: &str| build(workspace, &problem, (package, binary), folder.path());
        // What goes into the progress is read first, in case it is edited while it is being judged.
        let (judged, task) = match (self.solution, self.program) {
            (Some(label), _) => {
                let label = Some(label.as_str()).filter(|&label| label != "main");
                label.map_or(Ok(()), |label| problem.check_label(label))?;
                (None, build(name, &problem.binary(label)))
            }
            (None, Some(command)) => {
                let program = Program::parse(&command).context("in --program")?;
                (Some(PROGRAM.into()), Ok(Submit { program, origin: Origin::Attempt { command } }))
            }
            (None, None) => match progress::checksum_of_attempt(workspace, name) {
                Some(checksum) => (Some(checksum), build(PACKAGE, name)),
                None => {
                    bail!("there is no {}; `cargo xtask try {name}` makes it", attempt_label(name))
                }
            },
        };
        let task = task.with_context(|| format!("{name}: the program does not compile"))?;
        let verdict = Harness::build_for_judging(workspace, name)?.submit(&task)?;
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

/// Builds a binary as a judge does: optimised, with the judge's `cfg`, and without overflow checks.
/// It is copied to `folder`, where no other build can replace it.
fn build(
    workspace: &Workspace,
    problem: &ProblemCrate,
    (package, binary): (&str, &str),
    folder: &Path,
) -> Result<Submit> {
    let judge = Judges::load(workspace)?.get_or_portable(&problem.about.judge)?;
    // An attempt has its problem's name, so it must not be built beside that problem's binary.
    let target = workspace.generated("judge")?;
    let mut lock = fd_lock::RwLock::new(fs::File::create(target.join("lock"))?);
    let _held = lock.write()?;
    // Cargo would not notice a source that has been replaced by an older file.
    let mut clean = bundler::cargo(&workspace.root, "clean");
    stdout_of(clean.args(["--release", "--package", package, "--target-dir"]).arg(&target))?;

    let mut command = cargo::command(workspace, "rustc", package);
    command.args(["--release", "--bin", binary, "--target-dir"]).arg(&target);
    command.arg("--").args(judge.cfg.iter().map(|flag| format!("--cfg={flag}")));
    let built = cargo::executable(&mut command, Target::is_bin)?;
    let copy = folder.join(built.file_name().context("cargo built no program")?);
    fs::copy(built, &copy)?;
    let command = format!("cargo run -q --release -p {package} --bin {binary}");
    Ok(Submit { program: Program::new(copy), origin: Origin::Attempt { command } })
}
