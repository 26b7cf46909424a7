//! Tries generated inputs against the reference, and watches for a hang.

use crate::{Problem, Random, Solve, call, shrink};
use anyhow::{Context, Result, anyhow, bail};
use judging::excerpt::section;
use judging::process;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

/// Generated inputs are small, so this long on one of them is a hang.
const PATIENCE_SECONDS: u64 = 3;

/// An input that the solution gets wrong.
#[derive(Clone, Default)]
pub struct Failure {
    pub seed: u64,
    pub input: String,
    /// `None` until the reference has answered.
    pub expected: Option<Vec<u8>>,
    found: Vec<u8>,
    verdict: &'static str,
    detail: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: seed {}\n  {}", self.verdict, self.seed, self.detail)?;
        let expected = self.expected.as_deref().unwrap_or_default();
        [("input", self.input.as_bytes()), ("expected", expected), ("found", &self.found)]
            .iter()
            .try_for_each(|(name, text)| {
                f.write_str(&section(name, &String::from_utf8_lossy(text)))
            })
    }
}

struct Hunt {
    problem: &'static Problem,
    generator: fn(&mut Random) -> String,
    reference: Solve,
    passed: AtomicU64,
    /// When the present attempt began, and what to report if it never ends.
    attempt: Mutex<(Instant, Failure)>,
}

/// Tries the seeds from `first` upwards while `go_on` holds for the number passed, and calls
/// `progress` with that number now and then. Gives it back with the shrunk failure, if any.
///
/// A hung thread cannot be stopped, so the caller should report and exit.
pub fn hunt(
    problem: &'static Problem,
    first: u64,
    go_on: impl Fn(u64) -> bool + Send + 'static,
    mut progress: impl FnMut(u64),
) -> Result<(u64, Option<Failure>)> {
    let (Some(generator), Some(reference)) = (problem.generator, problem.reference) else {
        bail!(
            "random cases need both `.random(generator)` and `.reference(brute_force)` in \
             crates/problems/{}/tests/judge.rs; crates/testkit/README.md has an example",
            problem.name
        );
    };
    let attempt = Mutex::new((Instant::now(), Failure::default()));
    let hunt = Arc::new(Hunt { problem, generator, reference, passed: 0.into(), attempt });
    let (sender, outcome) = mpsc::channel();
    let worker = Arc::clone(&hunt);
    call::spawn_with_stack(move || sender.send(worker.search(first, go_on)));

    let patience = process::patience(PATIENCE_SECONDS);
    let failure = loop {
        match outcome.recv_timeout(Duration::from_millis(100)) {
            Err(mpsc::RecvTimeoutError::Timeout) => progress(hunt.passed.load(Relaxed)),
            outcome => break outcome.context("the search crashed")??,
        }
        let (since, attempt) = &*hunt.attempt.lock().unwrap();
        if since.elapsed() > patience {
            let culprit =
                if attempt.expected.is_some() { "solution" } else { "reference or generator" };
            let detail = format!("the {culprit} was still running after {patience:?}");
            break Some(Failure { verdict: "time-out", detail, ..attempt.clone() });
        }
    };
    Ok((hunt.passed.load(Relaxed), failure))
}

impl Hunt {
    fn search(&self, first: u64, go_on: impl Fn(u64) -> bool) -> Result<Option<Failure>> {
        for passed in (0..).take_while(|&passed| go_on(passed)) {
            let seed = first.wrapping_add(passed);
            let mut random = Random::new(seed);
            let input = call::catch(|| (self.generator)(&mut random));
            let input =
                input.map_err(|panic| anyhow!("with seed {seed}, the generator {panic}"))?;
            if let Some(failure) = self.attempt(seed, input) {
                // Only an input that the reference can answer is worth saving.
                let retry =
                    |input| self.attempt(seed, input).filter(|next| next.expected.is_some());
                return Ok(Some(match failure.expected {
                    Some(_) => shrink::shrink(self.generator, random.draws, failure, retry),
                    None => failure,
                }));
            }
            self.passed.store(passed + 1, Relaxed);
        }
        Ok(None)
    }

    fn attempt(&self, seed: u64, input: String) -> Option<Failure> {
        let mut case = Failure { seed, input, ..Failure::default() };
        let announce =
            |case: &Failure| *self.attempt.lock().unwrap() = (Instant::now(), case.clone());
        let fail =
            |verdict, error, case| Some(Failure { verdict, detail: format!("{error:#}"), ..case });
        announce(&case);
        let expected = match call::answer(self.reference, case.input.as_bytes()) {
            Ok(expected) => expected,
            Err(error) => return fail("the reference failed", error, case),
        };
        case.expected = Some(expected.clone());
        announce(&case);
        case.found = match call::answer(self.problem.solve, case.input.as_bytes()) {
            Ok(found) => found,
            Err(error) => return fail("run-time error", error, case),
        };
        let check = self.problem.comparison.check(case.input.as_bytes(), &expected, &case.found);
        let mut difference = check.err()?;
        if case.found.is_empty() {
            difference = difference.context("nothing reached `output` (`println!` does not)");
        }
        fail("wrong answer", difference, case)
    }
}
