//! Runs a program on one golden case and gives the verdict.

use crate::cases::Case;
use anyhow::{Result, bail, ensure};
use judging::excerpt::section;
use judging::process::{self, End, Run};
use judging::text::decode;
use std::fs::File;
use std::path::Path;
use std::process::Command;

pub const PATIENCE_SECONDS: u64 = 10;
/// How much more than the expected output counts as printing for ever.
pub const FLOOD: usize = 32 << 20;

pub fn check(case: &Case, program: &Path) -> Result<Run> {
    let input = case.read("in")?;
    let (answer, message) = (case.read_if_there("out")?, case.read_if_there("err")?);
    ensure!(
        answer.is_some() || message.is_some(),
        "no answer: write {} (or an .err, if the input is bad)",
        case.label("out")
    );
    let message = message.map(|message| decode(&message).trim().to_owned());
    ensure!(message.as_deref() != Some(""), "{} holds no message", case.label("err"));

    let max_stdout = answer.as_ref().map_or(0, Vec::len) + FLOOD;
    let mut command = Command::new(program);
    command.stdin(File::open(case.path("in"))?);
    let run = process::run(&mut command, process::patience(PATIENCE_SECONDS), Some(max_stdout))?;

    let fault = ending_fault(&run, message.as_deref()).or_else(|| match &answer {
        Some(answer) => {
            let difference = case.problem.comparison.check(&input, answer, &run.stdout).err()?;
            Some(("wrong answer", format!("{difference:#}")))
        }
        None if run.stdout.is_empty() => None,
        None => Some(("wrong answer", "expected no output before the error".into())),
    });
    let Some((verdict, detail)) = fault else { return Ok(run) };
    bail!("{verdict}: {}\n  {detail}{}", case.label("in"), section("stderr", &run.stderr))
}

/// The verdict and its detail, if the run did not end as it should: cleanly, or with `error`.
pub fn ending_fault(run: &Run, error: Option<&str>) -> Option<(&'static str, String)> {
    let left_over = |line: &str| line.starts_with("warning: ") && line.ends_with("input left over");
    Some(match (&run.end, error) {
        (End::TimeOut, _) => ("time-out", format!("stopped after {:.1?}", run.time)),
        (End::Flood, _) => {
            ("too much output", format!("stopped after {} MB", run.stdout.len() >> 20))
        }
        (End::Exit(status), Some(error))
            if status.code() == Some(1) && run.stderr.contains(error) =>
        {
            return None;
        }
        (End::Exit(status), Some(error)) => {
            ("wrong error", format!("expected exit status 1 and: {error}\n  found {status}"))
        }
        (End::Exit(status), None) if !status.success() => ("run-time error", status.to_string()),
        _ if run.stderr.lines().any(left_over) => {
            ("input left over", "the solution did not read all of it".into())
        }
        _ => return None,
    })
}
