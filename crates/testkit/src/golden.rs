//! Runs a program on one golden case and gives the verdict.

use crate::feed::Feed;
use crate::referee::{Answer, Solver};
use crate::suite::Suite;
use anyhow::anyhow;
use judging::cases::{Case, CaseFile};
use judging::process::Program;
use judging::{Failure, Verdict, text};

/// Gives the program's stderr if it passes.
pub fn check(suite: &Suite, case: &Case, program: &Program) -> Result<String, Failure> {
    let file = case.input()?;
    let bytes = file.read()?;
    let input = Feed::new(&bytes);
    verdict(suite, case, program, input).map_err(|failure| {
        let failure = input.show_in(failure).on(&file.label);
        let may_have_misread =
            matches!(failure.verdict, Verdict::RunTimeError | Verdict::WrongAnswer);
        if may_have_misread && text::has_mark_or_returns(&bytes) {
            let hint = "the input has CR line ends or a byte-order mark, and is passed on as it is";
            return failure.noting("hint", hint);
        }
        failure
    })
}

fn verdict(suite: &Suite, case: &Case, program: &Program, input: Feed) -> Result<String, Failure> {
    let expected = case.answer.as_ref().map(CaseFile::read).transpose()?;
    let (solver, guard) = (Solver::Program(program.clone()), suite.limits.for_case());
    let Some(file) = &case.error else {
        let found = suite.referee.judge(&solver, input, expected.as_deref(), guard);
        if expected.is_some() || suite.problem.interactor.is_some() {
            return Ok(found?.stderr);
        }
        let advice =
            anyhow!("no answer: write {}.out (or an .err, if the input is bad)", case.stem);
        let printed = found.map(|found| found.stdout).unwrap_or_default();
        return Err(Failure::from(advice).showing("found", &text::printed(&printed), None));
    };

    let message = text::saved(&file.read()?).trim().to_owned();
    if message.is_empty() {
        return Err(anyhow!("{} holds no message", file.label).into());
    }
    let guard = guard.expecting(expected.as_deref().unwrap_or_default());
    let run = suite.referee.launcher.prepare(program, input)?.run(guard)?.refused(&message)?;
    let found = Answer { stdout: run.stdout, stderr: run.stderr };
    match expected {
        Some(expected) => suite.referee.compare(input, &expected, &found)?,
        None if found.stdout.is_empty() => {}
        None => {
            return Err(Failure::new(Verdict::WrongAnswer, "expected no output before the error")
                .showing("found", &text::printed(&found.stdout), None));
        }
    }
    Ok(found.stderr)
}
