//! `cargo test`: one named test for each golden case, checker example and property.

use crate::problem::Example;
use crate::{Problem, golden, task};
use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use judging::excerpt::section;
use judging::process::{self, End};
use libtest_mimic::{Arguments, Trial};
use std::env;
use std::process::{Command, Stdio};

pub fn run(problem: &'static Problem) -> ! {
    let mut trials = Vec::new();
    match problem.cases() {
        Err(error) => trials.push(trial("cases", || Err(error))),
        Ok(cases) => trials.extend(cases.into_iter().map(|case| {
            trial(case.name.clone(), move || {
                let rerun = format!("rerun: cargo test -p {} {}", problem.name, case.name);
                golden::check(&case, problem.program)
                    .map(drop)
                    .map_err(|error| anyhow!("{error:#}\n  {rerun}"))
            })
        })),
    }
    for (number, example) in (1..).zip(&problem.examples) {
        let verb = if example.fault.is_some() { "rejects" } else { "accepts" };
        trials.push(trial(format!("checker-{number}-{verb}"), || check_checker(problem, example)));
    }
    if problem.generator.is_some() {
        trials.push(trial("random", || in_child("random")));
    }
    if problem.junk {
        trials.push(trial("junk", || in_child("junk")));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn trial(name: impl Into<String>, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn check_checker(problem: &Problem, example: &Example) -> Result<()> {
    let Example { case, answer, fault } = *example;
    let case = problem.case(case);
    let verdict =
        problem.comparison.check(&case.read("in")?, &case.read("out")?, answer.as_bytes());
    match (verdict, fault) {
        (Ok(()), None) => {}
        (Ok(()), Some(fault)) => bail!("accepted {answer:?}, which should fail with: {fault}"),
        (Err(reason), fault) => {
            let reason = format!("{reason:#}");
            ensure!(
                fault.is_some_and(|fault| reason.contains(fault)),
                "rejected {answer:?}: {reason}"
            );
        }
    }
    Ok(())
}

/// Runs a task in a process of its own, which contains hangs, stack overflows and `dbg!` output.
fn in_child(name: &str) -> Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command.args([task::FLAG, name]).stdin(Stdio::null());
    // Doubled, so that whatever the time-out, the child's own guard against hangs reports first.
    let run = process::run(&mut command, 2 * process::patience(30), Some(golden::FLOOD))?;
    // The report comes last, after anything that the solution printed for itself.
    let report = String::from_utf8_lossy(&run.stdout).lines().tail(50).join("\n");
    match (&run.end, golden::ending_fault(&run, None)) {
        (_, None) => Ok(()),
        (End::Exit(status), _) if status.code() == Some(1) => bail!(report),
        (_, Some((verdict, detail))) => {
            bail!("{verdict}: {detail}{}", section("stderr", &run.stderr))
        }
    }
}
