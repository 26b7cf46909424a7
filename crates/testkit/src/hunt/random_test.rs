//! A generator, a reference and a solution, on one input at a time.

use crate::call;
use crate::feed::Feed;
use crate::problem::Helper;
use crate::random::Random;
use crate::referee::Solver;
use crate::suite::Suite;
use judging::process::{self, Program};
use judging::{Failure, Guard, Verdict};
use serde::{Deserialize, Serialize};
use std::process::Stdio;
use std::sync::Mutex;

pub const ORIGINAL: &str = "the crate's own binary";

pub enum Generator {
    Function(fn(&mut Random) -> String),
    /// It gets the seed as its last argument.
    Program(Program),
}

/// An input that the solution gets wrong.
#[derive(Serialize, Deserialize)]
pub struct Counterexample {
    pub seed: u64,
    pub input: Vec<u8>,
    /// An interactive problem has none.
    pub expected: Option<Vec<u8>>,
    pub failure: Failure,
}

/// The function that is running. Nothing can stop one, so another thread watches for a hang.
#[derive(Clone, Copy, PartialEq)]
pub enum Running {
    Generator,
    Reference,
    Solution,
    Checker,
}

/// What the random test is doing. It changes with every step.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    steps: u64,
    pub seed: u64,
    /// `None` while it waits for a program, which has a guard of its own.
    pub running: Option<Running>,
}

pub struct RandomTest {
    pub suite: &'static Suite,
    pub generator: Generator,
    /// An interactive problem needs none.
    pub reference: Option<Solver>,
    /// If the solution is a bundle, the binary that it must agree with.
    pub original: Option<Solver>,
    pub solution: Solver,
    pub guard: Guard,
    pub progress: Mutex<Progress>,
}

impl RandomTest {
    pub fn progress(&self) -> Progress {
        *self.progress.lock().expect("nothing panics while it holds the lock")
    }

    fn begin(&self, seed: u64, running: Option<Running>) {
        let mut progress = self.progress.lock().expect("nothing panics while it holds the lock");
        *progress = Progress { steps: progress.steps + 1, seed, running };
    }

    fn begin_solver(&self, seed: u64, solver: &Solver, role: Running) {
        self.begin(seed, matches!(solver, Solver::Function(_)).then_some(role));
    }

    /// The input for `seed`. A function draws it from `random`.
    pub fn generate(&self, seed: u64, random: &mut Random) -> Result<Vec<u8>, Failure> {
        let input = match &self.generator {
            Generator::Function(generate) => {
                self.begin(seed, Some(Running::Generator));
                let input = call::catch(|| generate(random).into_bytes());
                input.map_err(|panic| Failure::new(Verdict::NotJudged, panic))
            }
            Generator::Program(program) => {
                self.begin(seed, None);
                self.run_generator(&program.clone().arg(seed))
            }
        };
        input.map_err(|failure| failure.blaming("the generator").on(format!("seed {seed}")))
    }

    fn run_generator(&self, program: &Program) -> Result<Vec<u8>, Failure> {
        let run = process::run(program, Stdio::null(), self.guard, || {})?.succeeded()?;
        if run.stdout.is_empty() {
            return Err(Failure::new(Verdict::NotJudged, "it printed nothing"));
        }
        Ok(run.stdout)
    }

    /// `None` if the solution is right. It is an error if the input could not be judged.
    pub fn attempt(&self, seed: u64, input: Vec<u8>) -> Result<Option<Counterexample>, Failure> {
        let feed = Feed::new(&input);
        let place = |failure| feed.show_in(failure).on(format!("seed {seed}"));
        let answer = |solver: &Option<Solver>, name| {
            solver.as_ref().map(|it| self.answer(seed, feed, it, name).map_err(place)).transpose()
        };
        let original = answer(&self.original, ORIGINAL)?;
        let expected = answer(&self.reference, "the reference")?;
        let Err(failure) = self.verdict(seed, feed, original.as_deref(), expected.as_deref())
        else {
            return Ok(None);
        };
        let failure = place(failure);
        if failure.verdict == Verdict::NotJudged {
            return Err(failure);
        }
        Ok(Some(Counterexample { seed, input, expected, failure }))
    }

    fn answer(
        &self,
        seed: u64,
        input: Feed,
        from: &Solver,
        name: &str,
    ) -> Result<Vec<u8>, Failure> {
        self.begin_solver(seed, from, Running::Reference);
        let answer = self.suite.referee.judge(from, input, None, self.guard);
        Ok(answer.map_err(|failure| failure.blaming(name))?.stdout)
    }

    /// One run of the solution is held against both answers.
    fn verdict(
        &self,
        seed: u64,
        input: Feed,
        original: Option<&[u8]>,
        expected: Option<&[u8]>,
    ) -> Result<(), Failure> {
        self.begin_solver(seed, &self.solution, Running::Solution);
        let guard = self.guard.expecting(original.or(expected).unwrap_or_default());
        let found = self.suite.referee.judge(&self.solution, input, None, guard);
        let found = if original.is_some() { found.map_err(differs) } else { found }?;

        // The comparison is a step of its own, so that a hang there is blamed on the checker.
        let is_tool = matches!(self.suite.problem.checker, Some(Helper::Tool(_)));
        let compare = |answer| {
            self.begin(seed, if is_tool { None } else { Some(Running::Checker) });
            self.suite.referee.compare(input, answer, &found)
        };
        original.map_or(Ok(()), compare).map_err(differs)?;
        expected.map_or(Ok(()), compare)
    }
}

pub fn differs(failure: Failure) -> Failure {
    failure.noting(
        "note",
        format!("the bundle differs from {ORIGINAL}, which gave the expected answer"),
    )
}
