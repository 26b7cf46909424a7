//! `cargo test`: one named test for each solution on each case, and for each property.

use crate::feed::Feed;
use crate::hunt::search::Seeds;
use crate::hunt::supervise::{Overrides, hunt};
use crate::inputs::TestInput;
use crate::problem::{Example, Helper};
use crate::referee::Answer;
use crate::suite::{Label, Suite};
use crate::{junk, verdict, warnings};
use anyhow::{Context, Result, bail};
use clap::Parser;
use judging::{Failure, Verdict};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

/// How many seeds, from 0, `cargo test` tries.
const RANDOM_CASES: u64 = 300;

/// libtest's flags, with those that its mimic lacks.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    mimic: Arguments,
    /// Further filters
    filters: Vec<String>,
    /// Show what a passing solution wrote to stderr
    #[arg(long)]
    no_capture: bool,
}

pub fn run(suite: &'static Suite) -> ExitCode {
    let Flags { mut mimic, mut filters, no_capture } = Flags::parse();
    let shows_stderr = no_capture || mimic.nocapture || mimic.show_output;
    let mut trials = all(suite, shows_stderr);
    if !filters.is_empty() {
        filters.extend(mimic.filter.take());
        let matches = |name: &str, filter: &String| {
            if mimic.exact { name == filter } else { name.contains(filter) }
        };
        trials.retain(|trial| filters.iter().any(|filter| matches(trial.name(), filter)));
    }
    let conclusion = libtest_mimic::run(&mimic, trials);
    // Last, where a long run cannot push them off the screen.
    if !mimic.list {
        warnings::all(suite).iter().for_each(|warning| eprintln!("warning: {warning}"));
    }
    conclusion.exit_code()
}

fn all(suite: &'static Suite, shows_stderr: bool) -> Vec<Trial> {
    let mut trials = Vec::new();
    if let Err(error) = suite.cases() {
        trials.push(trial("cases", || Err(error.into())));
    }
    if let Err(error) = suite.ensure_sets_run() {
        trials.push(trial("test-sets", || Err(error.into())));
    }
    for name in &suite.found.unanswered {
        let unanswered = || Err(Failure::new(Verdict::NotJudged, "this input has no answer"));
        trials.push(trial(name, unanswered).with_ignored_flag(true));
    }
    for label in suite.labels() {
        // An `.err` holds a message of `src/main.rs`, about the limits of `src/main.rs`.
        let is_own =
            |it: &&TestInput| it.case().is_some_and(|case| label.is_none() || case.error.is_none());
        let own_cases = suite.inputs.iter().filter(is_own);
        trials.extend(own_cases.map(|case| golden_trial(suite, label, case, shows_stderr)));
        if suite.problem.generator.is_some() && !suite.is_reference(label) {
            let random = trial(qualified(label, "random"), move || random(suite, label));
            trials.push(random.with_ignored_flag(suite.skips(label, "random")));
        }
    }
    for (number, example) in (1..).zip(&suite.problem.examples) {
        let verb = if example.fault.is_some() { "rejects" } else { "accepts" };
        trials
            .push(trial(format!("checker-{number}-{verb}"), || Ok(check_checker(suite, example)?)));
    }
    if suite.problem.junk {
        trials.push(trial("junk", || junk::test(suite)));
    }
    trials
}

fn trial(
    name: impl Into<String>,
    test: impl FnOnce() -> Result<(), Failure> + Send + 'static,
) -> Trial {
    Trial::test(name, || Ok(test()?))
}

fn qualified(label: Label, name: &str) -> String {
    label.map_or(name.into(), |label| format!("{label}::{name}"))
}

fn golden_trial(
    suite: &'static Suite,
    label: Label<'static>,
    case: &'static TestInput,
    shows_stderr: bool,
) -> Trial {
    let name = qualified(label, &case.name);
    let golden = trial(name.clone(), move || {
        let stderr = verdict::check(suite, case, &suite.program(label))
            .map_err(|failure| failure.noting("rerun", rerun(suite, &name)))?;
        if shows_stderr {
            eprint!("{stderr}");
        }
        Ok(())
    });
    golden.with_ignored_flag(suite.skips(label, &case.name))
}

fn rerun(suite: &Suite, test: &str) -> String {
    // One pair of dashes ends Cargo's flags, and the other the test binary's.
    let dashes = if test.starts_with('-') { "-- -- " } else { "" };
    let quoted = shlex::try_quote(test).unwrap_or(test.into());
    format!("cargo test -p {} {dashes}{quoted}", suite.problem.name)
}

fn random(suite: &'static Suite, label: Label) -> Result<(), Failure> {
    let overrides = Overrides { solution: label.map(String::from), ..Overrides::default() };
    let hunted = hunt(suite, overrides, Seeds::fixed(RANDOM_CASES), |_| {})?;
    let Some(found) = hunted.counterexample else { return Ok(()) };
    let solution = label.map(|label| format!(" --solution {label}")).unwrap_or_default();
    let command =
        format!("cargo xtask stress {}{solution} --seed {}", suite.problem.name, found.seed);
    Err(found.failure.noting("keep it as a case", command))
}

fn check_checker(suite: &Suite, example: &Example) -> Result<()> {
    let Example { case, answer, fault } = *example;
    let case = suite.case(case)?;
    let expected = case.answer.as_ref().with_context(|| format!("{}.out is missing", case.stem))?;
    let found = Answer { stdout: answer.into(), stderr: String::new() };
    let verdict =
        suite.referee.compare(Feed::new(&case.input()?.read()?), &expected.read()?, &found);
    let is_tool = matches!(suite.problem.checker, Some(Helper::Tool(_)));
    match (verdict, fault) {
        (Ok(()), None) => Ok(()),
        (Ok(()), Some(fault)) => bail!("accepted {answer:?}, which should fail with: {fault}"),
        (Err(failure), _) if is_tool && failure.verdict == Verdict::NotJudged => {
            Err(failure.into())
        }
        (Err(failure), Some(fault)) if failure.detail().contains(fault) => Ok(()),
        (Err(failure), _) => bail!("rejected {answer:?}: {}", failure.detail()),
    }
}
