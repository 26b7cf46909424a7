//! What a `tests/judge.rs` says about its problem.

use crate::random::Random;
use crate::show::film::Film;
use grid_io::{Input, Output};
use judging::compare::Rules;
use judging::process::Dialogue;

/// A solution or a reference: reads one input and writes its answer.
pub type Solve = fn(&mut Input, &mut Output) -> grid_io::Result<()>;

/// Judges an answer, given the case's input, one right answer and the answer found, in that order.
pub type Checker = fn(&mut Input, &str, &str) -> anyhow::Result<()>;

/// Reads the hidden case and talks to the running program. An error is a wrong answer.
pub type Interactor = fn(&mut Input, &mut Dialogue) -> anyhow::Result<()>;

/// A problem's tests and benchmarks. [`program!`](crate::program!) and
/// [`problem!`](crate::problem!) make one.
#[must_use = "nothing happens until `.run()`"]
#[derive(Default)]
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) folder: &'static str,
    pub(crate) binary: &'static str,
    pub(crate) solve: Option<Solve>,
    pub(crate) rules: Rules,
    pub(crate) checker: Option<Checker>,
    /// The calls of `exact`, `tolerance` and `checker`. Only the last one counts.
    pub(crate) comparisons: Vec<&'static str>,
    pub(crate) interactor: Option<Interactor>,
    pub(crate) allow_leftover: bool,
    pub(crate) generator: Option<fn(&mut Random) -> String>,
    pub(crate) reference: Option<Reference>,
    pub(crate) junk: bool,
    pub(crate) examples: Vec<Example>,
    pub(crate) benches: Vec<Bench>,
    pub(crate) skips: Vec<(&'static str, Skip)>,
    pub(crate) pictures: Option<fn(&mut Input) -> anyhow::Result<Film>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Reference {
    Function(Solve),
    Solution(&'static str),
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
    /// Without one, the input is the golden case of this name.
    pub input: Option<fn() -> String>,
    pub with_reference: bool,
}

/// What a second solution is spared.
pub(crate) enum Skip {
    Named(&'static str),
    LargeInputs,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(name: &'static str, folder: &'static str, binary: &'static str) -> Self {
        Self { name, folder, binary, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn in_process(self, solve: Solve) -> Self {
        Self { solve: Some(solve), ..self }
    }

    /// Compares outputs byte for byte, not token by token.
    pub fn exact(mut self) -> Self {
        self.replace_comparison("exact");
        self.rules.exact = true;
        self
    }

    /// Accepts numbers within this absolute or relative error.
    pub fn tolerance(mut self, error: f64) -> Self {
        self.replace_comparison("tolerance");
        self.rules.tolerance = Some(error);
        self
    }

    /// Judges answers with `checker`, for a problem that has several right ones.
    pub fn checker(mut self, checker: Checker) -> Self {
        self.replace_comparison("checker");
        self.checker = Some(checker);
        self
    }

    fn replace_comparison(&mut self, call: &'static str) {
        self.comparisons.push(call);
        self.rules = Rules { exact: false, tolerance: None, ..self.rules };
        self.checker = None;
    }

    /// Ignores letter case, as in `YES` and `Yes`.
    pub fn any_case(mut self) -> Self {
        self.rules.any_case = true;
        self
    }

    /// Ignores where lines break.
    pub fn any_layout(mut self) -> Self {
        self.rules.any_layout = true;
        self
    }

    /// Ignores the order of the outer array of a LeetCode answer.
    pub fn any_order(mut self) -> Self {
        self.rules.any_order = true;
        self
    }

    /// Lets a solution leave some of its input unread.
    pub fn allow_leftover(self) -> Self {
        Self { allow_leftover: true, ..self }
    }

    /// Makes the problem interactive. Its inputs go to `talk` alone, and need no answers.
    pub fn interactor(self, talk: Interactor) -> Self {
        Self { interactor: Some(talk), ..self }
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
        Self { reference: Some(Reference::Function(reference)), ..self }
    }

    /// Makes the second solution `src/<label>.rs` the reference.
    pub fn reference_solution(self, label: &'static str) -> Self {
        Self { reference: Some(Reference::Solution(label)), ..self }
    }

    /// Tests that arbitrary bytes and damaged golden inputs never make the solution panic.
    pub fn survives_junk(self) -> Self {
        Self { junk: true, ..self }
    }

    /// Adds a large input, which `cargo bench` times and `cargo xtask bundle` measures.
    pub fn bench(mut self, name: &'static str, input: fn() -> String) -> Self {
        self.benches.push(Bench { name, input: Some(input), with_reference: false });
        self
    }

    /// Like [`bench`](Self::bench), and times the reference on the same input.
    pub fn bench_with_reference(mut self, name: &'static str, input: fn() -> String) -> Self {
        self.benches.push(Bench { name, input: Some(input), with_reference: true });
        self
    }

    /// Has `cargo bench` time the golden `case`.
    pub fn bench_case(mut self, case: &'static str) -> Self {
        self.benches.push(Bench { name: case, input: None, with_reference: false });
        self
    }

    /// Spares the second solution `label` these cases and large inputs, which are then reported
    /// as skipped. A name may end in `*`.
    pub fn skip(mut self, label: &'static str, names: &[&'static str]) -> Self {
        self.skips.extend(names.iter().map(|name| (label, Skip::Named(name))));
        self
    }

    /// Spares the second solution `label` every large input.
    pub fn slow(mut self, label: &'static str) -> Self {
        self.skips.push((label, Skip::LargeInputs));
        self
    }

    /// Sets how `cargo xtask show` draws the solution at work on an input.
    pub fn pictures(self, draw: fn(&mut Input) -> anyhow::Result<Film>) -> Self {
        Self { pictures: Some(draw), ..self }
    }
}
