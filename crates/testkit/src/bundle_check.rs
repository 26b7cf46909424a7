//! `cargo xtask bundle`'s check: a compiled bundle on the golden cases, against the crate's own
//! binary on random and large inputs, and against the reference.

use crate::hunt::random_test::{Generator, ORIGINAL, RandomTest, differs};
use crate::hunt::search::{Ending, Seeds, search};
use crate::hunt::supervise::{Overrides, hunt};
use crate::inputs::{Kind, TestInput};
use crate::random::Random;
use crate::referee::Solver;
use crate::suite::{Label, Suite};
use crate::{verdict, warnings};
use anyhow::anyhow;
use judging::Failure;
use judging::cases::Case;
use judging::process::Program;
use judging::process::meter::Cost;
use judging::task::{Prove, Proven, Request, Task};
use serde::{Deserialize, Serialize};
use std::{env, thread};

const RANDOM_CASES: u64 = 200;
/// In bytes. No statement's sample is this long.
const LARGE_CASE: u64 = 10_000;

/// Asks a fresh copy of this binary to run a program, and so to measure it.
#[derive(Serialize, Deserialize)]
pub struct Measure(pub Program);

impl Task for Measure {
    const FLAG: &str = "--task=measure";
    type Report = Cost;
}

struct Check {
    suite: &'static Suite,
    bundle: Program,
    original: Program,
}

pub fn run(suite: &'static Suite, task: Prove) -> Result<Proven, Failure> {
    let label = task.solution.as_deref();
    let original = task.original.map_or_else(|| suite.program(label), Program::new);
    let check = Check { suite, bundle: Program::new(task.bundle), original };
    suite.ensure_sets_run()?;
    let skipped = suite.found.unanswered.clone();
    let mut proven = Proven { skipped, warnings: warnings::all(suite), ..Proven::default() };

    suite.cases()?;
    for input in &suite.inputs {
        let Some(case) = input.case() else { continue };
        if case.error.is_some() && (task.skip_bad_input || label.is_some()) {
            continue;
        }
        if suite.skips(label, &case.name) {
            proven.skipped.push(case.name.clone());
            continue;
        }
        let cost = check.measured(|bundle| verdict::check(suite, input, bundle).map(drop))?;
        proven.costs.push((case.name.clone(), cost));
        proven.golden += 1;
    }
    if proven.golden == 0 {
        return Err(anyhow!("no case with an answer was run, so the bundle is not checked").into());
    }

    for input in suite.inputs.iter().filter(|input| matches!(input.kind, Kind::Large { .. })) {
        if suite.skips_large(label, &input.name) {
            proven.skipped.push(input.name.clone());
            continue;
        }
        proven.costs.push((input.name.clone(), check.large(input)?));
        proven.large += 1;
    }

    let is_large = |case: &Case| {
        let bytes =
            case.input().ok().and_then(|file| file.path.metadata().ok()).map_or(0, |it| it.len());
        bytes >= LARGE_CASE && !proven.skipped.contains(&case.name)
    };
    if proven.large == 0 && !suite.cases()?.iter().any(is_large) {
        let advice = "`.bench(name, input)` in tests/judge.rs adds one";
        proven
            .warnings
            .push(format!("no large input ran, so the time and memory say little; {advice}"));
    }

    proven.random = check.random(label)?;
    Ok(proven)
}

impl Check {
    /// Lets `check` run the bundle once, and gives what that cost.
    fn measured(
        &self,
        check: impl FnOnce(&Program) -> Result<(), Failure>,
    ) -> Result<Cost, Failure> {
        let request = Request::new(&env::current_exe()?, &Measure(self.bundle.clone()))?;
        let checked = check(&request.program);
        // A bundle that could not be started explains whatever else went wrong.
        let cost = request.report().transpose()?;
        checked?;
        Ok(cost.ok_or_else(|| anyhow!("the run was not measured"))?)
    }

    fn large(&self, input: &TestInput) -> Result<Cost, Failure> {
        let original = verdict::check(self.suite, input, &self.original);
        let cost = self.measured(|bundle| verdict::check(self.suite, input, bundle).map(drop));
        match (original, cost) {
            (Ok(_), cost) => cost.map_err(differs),
            (Err(_), Err(failure)) => Err(failure),
            (Err(failure), Ok(_)) => Err(failure.blaming(ORIGINAL)),
        }
    }

    /// How many random inputs passed. Each half of them has a thread.
    fn random(&self, label: Label) -> Result<u64, Failure> {
        let (suite, problem) = (self.suite, &self.suite.problem);
        let Some(generate) = problem.generator else { return Ok(0) };
        let has_reference = problem.reference.is_some()
            && problem.interactor.is_none()
            && !suite.is_reference(label)
            && !suite.skips(label, "random");
        let check = |seeds| {
            if has_reference {
                self.against_both(label, seeds)
            } else {
                self.against_original(generate, seeds)
            }
        };
        let early = Seeds::fixed(RANDOM_CASES / 2);
        let late = Seeds { first: early.count, ..early };
        thread::scope(|scope| {
            let late = scope.spawn(|| check(late));
            Ok(check(early)? + late.join().expect("checking does not panic")?)
        })
    }

    /// The crate's binary may be wrong too, and then agreeing with it is not enough.
    fn against_both(&self, label: Label, seeds: Seeds) -> Result<u64, Failure> {
        let overrides = Overrides {
            solution: label.map(String::from),
            bundle: Some(self.bundle.clone()),
            original: Some(self.original.clone()),
            ..Overrides::default()
        };
        let hunted = hunt(self.suite, overrides, seeds, |_| {})?;
        hunted.counterexample.map_or(Ok(hunted.passed), |found| Err(found.failure))
    }

    fn against_original(
        &self,
        generate: fn(&mut Random) -> String,
        seeds: Seeds,
    ) -> Result<u64, Failure> {
        let is_interactive = self.suite.problem.interactor.is_some();
        let test = RandomTest {
            suite: self.suite,
            generator: Generator::Function(generate),
            reference: None,
            original: (!is_interactive).then(|| Solver::Program(self.original.clone())),
            solution: Solver::Program(self.bundle.clone()),
            guard: self.suite.limits.for_random(),
            progress: Default::default(),
        };
        match search(test, seeds, || {})? {
            Ending::AllPassed => Ok(seeds.count),
            Ending::Failed(found) => Err(found.failure),
            Ending::Hung => unreachable!("the bundle is a program"),
        }
    }
}
