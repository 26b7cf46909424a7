//! A program and one of the listed inputs go in, and a verdict comes out.

use crate::feed::Feed;
use crate::inputs::TestInput;
use crate::referee::{Answer, Solver};
use crate::suite::Suite;
use anyhow::anyhow;
use judging::cases::{Case, CaseFile};
use judging::process::Program;
use judging::{Failure, Verdict, text};

/// Gives the program's stderr if it passes.
pub fn check(suite: &Suite, listed: &TestInput, program: &Program) -> Result<String, Failure> {
    let (bytes, label) = (listed.bytes()?, listed.label()?);
    let input = Feed::new(&bytes);
    let verdict = match listed.case() {
        Some(case) => on_case(suite, case, program, input),
        None => on_large(suite, listed, program, input),
    };
    verdict.map_err(|failure| {
        let failure = input.show_in(failure).on(label);
        let may_have_misread =
            matches!(failure.verdict, Verdict::RunTimeError | Verdict::WrongAnswer);
        if may_have_misread && text::has_mark_or_returns(&bytes) {
            let hint = "the input has CR line ends or a byte-order mark, and is passed on as it is";
            return failure.noting("hint", hint);
        }
        failure
    })
}

fn on_large(
    suite: &Suite,
    listed: &TestInput,
    program: &Program,
    input: Feed,
) -> Result<String, Failure> {
    let solver = Solver::Program(program.clone());
    let found = suite.referee.judge(&solver, input, None, suite.limits.for_large())?;
    let expected = listed.first_answer.get_or_init(|| found.stdout.clone());
    // A checker is written for small inputs, and is not needed to see that these agree.
    if found.stdout != *expected {
        suite.referee.compare(input, expected, &found)?;
    }
    Ok(found.stderr)
}

fn on_case(suite: &Suite, case: &Case, program: &Program, input: Feed) -> Result<String, Failure> {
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
