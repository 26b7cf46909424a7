//! What a `tests/judge.rs` says about its problem.

use crate::compare::Comparison;
use crate::{Film, Random, bench, task, trials};
use grid_io::{Input, Output};
use std::env;
use std::path::{Path, PathBuf};

/// A solution or a reference: reads one input and writes its answer.
pub type Solve = fn(&mut Input, &mut Output) -> grid_io::Result<()>;

/// Judges an answer, given the case's input, one right answer and the answer found, in that order.
pub type Checker = fn(&mut Input, &str, &str) -> anyhow::Result<()>;

/// A problem's tests and benchmarks. [`problem!`](crate::problem!) makes one.
#[must_use = "nothing happens until `.run()`"]
pub struct Problem {
    pub(crate) name: &'static str,
    /// The workspace's root.
    pub(crate) root: &'static Path,
    pub(crate) program: &'static Path,
    pub(crate) solve: Solve,
    pub(crate) comparison: Comparison,
    pub(crate) generator: Option<fn(&mut Random) -> String>,
    pub(crate) reference: Option<Solve>,
    pub(crate) junk: bool,
    pub(crate) examples: Vec<Example>,
    pub(crate) benches: Vec<Bench>,
    pub(crate) pictures: Option<fn(&mut Input) -> anyhow::Result<Film>>,
}

/// An answer that tests the checker.
pub(crate) struct Example {
    pub case: &'static str,
    pub answer: &'static str,
    /// Part of the reason to reject it, or `None` if it is right.
    pub fault: Option<&'static str>,
}

pub(crate) struct Bench {
    pub name: &'static str,
    pub input: fn() -> String,
    pub with_reference: bool,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        manifest_dir: &'static str,
        program: &'static str,
        solve: Solve,
    ) -> Self {
        let root = Path::new(manifest_dir).ancestors().nth(3);
        Self {
            name,
            root: root.expect("a problem lives in crates/problems/<name>"),
            program: Path::new(program),
            solve,
            comparison: Comparison::Tokens,
            generator: None,
            reference: None,
            junk: false,
            examples: Vec::new(),
            benches: Vec::new(),
            pictures: None,
        }
    }

    /// Compares outputs byte for byte, not token by token.
    pub fn exact(self) -> Self {
        Self { comparison: Comparison::Exact, ..self }
    }

    /// Accepts numbers within this absolute or relative error.
    pub fn tolerance(self, error: f64) -> Self {
        Self { comparison: Comparison::Tolerance(error), ..self }
    }

    /// Judges answers with `checker`, for a problem that has several right ones.
    pub fn checker(self, checker: Checker) -> Self {
        Self { comparison: Comparison::Checker(checker), ..self }
    }

    /// Tests that the checker accepts `answer` to the golden `case`.
    pub fn accepts(mut self, case: &'static str, answer: &'static str) -> Self {
        self.examples.push(Example { case, answer, fault: None });
        self
    }

    /// Tests that the checker rejects `answer` to the golden `case`, with `fault` in its reason.
    pub fn rejects(
        mut self,
        case: &'static str,
        answer: &'static str,
        fault: &'static str,
    ) -> Self {
        self.examples.push(Example { case, answer, fault: Some(fault) });
        self
    }

    /// Sets the generator of small valid inputs, which are checked against the reference.
    pub fn random(self, generator: fn(&mut Random) -> String) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Sets the slow, plainly right solution that gives random inputs their answers.
    pub fn reference(self, reference: Solve) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// Tests that arbitrary bytes and damaged golden inputs never make the solution panic.
    pub fn survives_junk(self) -> Self {
        Self { junk: true, ..self }
    }

    /// Adds a large input, which `cargo bench` times and `cargo xtask bundle` measures.
    pub fn bench(mut self, name: &'static str, input: fn() -> String) -> Self {
        self.benches.push(Bench { name, input, with_reference: false });
        self
    }

    /// Like [`bench`](Self::bench), and times the reference on the same input.
    pub fn bench_with_reference(mut self, name: &'static str, input: fn() -> String) -> Self {
        self.benches.push(Bench { name, input, with_reference: true });
        self
    }

    /// Sets how `cargo xtask show` draws the solution at work on an input.
    pub fn pictures(self, draw: fn(&mut Input) -> anyhow::Result<Film>) -> Self {
        Self { pictures: Some(draw), ..self }
    }

    /// Does what the command line asks (tests, benchmarks or a job for `cargo xtask`), and exits.
    pub fn run(self) {
        let problem = Box::leak(Box::new(self));
        if env::args().nth(1).is_some_and(|first| first == task::FLAG) {
            task::run(problem)
        } else if env::args().any(|arg| arg == "--bench") {
            bench::run(problem)
        } else {
            trials::run(problem)
        }
    }

    pub(crate) fn testdata(&self) -> PathBuf {
        self.root.join("testdata").join(self.name)
    }
}
