//! A contestant and one of the listed inputs go in, and a verdict comes out.

use crate::call;
use crate::contestant::{Contestant, Duty};
use crate::feed::Feed;
use crate::inputs::{Kind, TestInput};
use crate::measure;
use crate::referee::{Answer, Solver};
use crate::suite::Suite;
use anyhow::anyhow;
use judging::cases::{Case, CaseFile};
use judging::process::meter::Cost;
use judging::{Failure, Guard, Verdict, text};

pub enum Outcome {
    Passed(Pass),
    /// With the reason, such as `too slow`.
    Ignored(&'static str),
}

pub struct Pass {
    pub answer: Answer,
    /// Known for a contestant that is submitted.
    pub cost: Option<Cost>,
    /// False if only `src/main.rs` itself could say what the answer is.
    pub is_confirmed: bool,
}

struct Hearing<'a> {
    suite: &'static Suite,
    who: &'a Contestant,
    listed: &'a TestInput,
    input: Feed<'a>,
}

pub fn judge(
    suite: &'static Suite,
    who: &Contestant,
    listed: &TestInput,
    duty: Duty,
) -> Result<Outcome, Failure> {
    if matches!(duty, Duty::Excused | Duty::Unlisted) {
        return Ok(Outcome::Ignored("skipped"));
    }
    let bytes = listed.bytes(suite.limits)?;
    let input = Feed { case: listed.case().map(|case| case.name.as_str()), ..Feed::new(&bytes) };
    let hearing = Hearing { suite, who, listed, input };
    let outcome = match listed.case().filter(|_| !listed.is_large()) {
        Some(case) => hearing.on_case(case).map(Outcome::Passed),
        None => hearing.on_large(duty),
    };
    outcome.map_err(|failure| hearing.explain(failure))
}

impl Hearing<'_> {
    fn on_case(&self, case: &Case) -> Result<Pass, Failure> {
        let (referee, guard) = (&self.suite.referee, self.suite.limits.for_case());
        let expected = case.answer.as_ref().map(CaseFile::read).transpose()?;
        let expected = expected.as_deref();
        if let Some(file) = &case.error {
            let answer = referee.refusal(&self.who.solver, self.input, (expected, file), guard)?;
            return Ok(Pass { answer, cost: None, is_confirmed: true });
        }
        if expected.is_some() || self.suite.problem.interactor.is_some() {
            return self.run(expected, guard);
        }
        let found = referee.judge(&self.who.solver, self.input, None, guard);
        let printed = found.map(|found| found.stdout).unwrap_or_default();
        let missing =
            anyhow!("no answer: write {}.out (or an .err, if the input is bad)", case.stem);
        Err(Failure::from(missing)
            .showing("found", &text::printed(&printed), None)
            .advising(format!("to use it as a large input, add `.bench_case({:?})`", case.name)))
    }

    fn on_large(&self, duty: Duty) -> Result<Outcome, Failure> {
        let mut pass = match self.run_on_large(duty) {
            Ok(pass) => pass,
            Err(failure) => {
                let is_held = self.is_measured() && self.suite.limits.is_memory_stated;
                return excuse(failure, duty, !is_held);
            }
        };
        if self.suite.problem.interactor.is_some() {
            return Ok(Outcome::Passed(pass));
        }
        let is_reference = self.who.solution.is_some_and(|label| self.suite.is_reference(label));
        let by_reference = if is_reference { None } else { self.by_reference()? };
        let (source, expected) = match (by_reference, self.who.is_main()) {
            (Some(answer), _) => (self.suite.reference_name(), answer),
            (None, is_main) => {
                pass.is_confirmed = !is_main;
                match self.by_main() {
                    Ok(answer) => ("src/main.rs".into(), answer),
                    Err(failure) if is_over_a_limit(failure) && self.may_outgrow_main() => {
                        return Ok(Outcome::Ignored("no answer to compare with"));
                    }
                    Err(failure) if is_main => return Err(in_the_crate(failure.clone())),
                    Err(failure) => return Err(failure.clone().blaming("src/main.rs")),
                }
            }
        };
        self.compare_large(expected, &pass.answer).map_err(|failure| {
            if failure.verdict == Verdict::NotJudged || expected.stdout == pass.answer.stdout {
                return failure;
            }
            let name = &self.who.name;
            failure.noting(
                "note",
                format!("{name} disagrees with {source}, which gave the expected answer"),
            )
        })?;
        Ok(Outcome::Passed(pass))
    }

    /// The two solutions that give the right answers have run already, or will be needed again.
    fn run_on_large(&self, duty: Duty) -> Result<Pass, Failure> {
        let kept = match self.who.solution.filter(|_| !self.who.is_submitted) {
            Some(None) => Some(self.by_main()),
            Some(label) if self.suite.is_reference(label) => self.run_reference(),
            _ => None,
        };
        match kept {
            Some(answer) => Ok(Pass { answer: answer.clone()?, cost: None, is_confirmed: true }),
            None if duty == Duty::Required => self.run(None, self.suite.limits.for_large()),
            None => self.run(None, self.usual_guard()),
        }
    }

    fn run(&self, expected: Option<&[u8]>, guard: Guard) -> Result<Pass, Failure> {
        let judge = |solver: &Solver| self.suite.referee.judge(solver, self.input, expected, guard);
        if !self.is_measured() {
            return Ok(Pass { answer: judge(&self.who.solver)?, cost: None, is_confirmed: true });
        }
        let (answer, cost) = measure::within(self.suite.limits, &self.who.solver, judge)?;
        Ok(Pass { answer, cost: Some(cost), is_confirmed: true })
    }

    fn is_measured(&self) -> bool {
        self.who.is_submitted && self.listed.is_legal
    }

    fn usual_guard(&self) -> Guard {
        match self.listed.kind {
            Kind::Size { .. } => self.suite.limits.for_a_try(),
            _ => self.suite.limits.for_large(),
        }
    }

    fn may_outgrow_main(&self) -> bool {
        !self.listed.is_legal || matches!(self.listed.kind, Kind::Size { .. })
    }

    fn by_main(&self) -> &Result<Answer, Failure> {
        self.listed.by_main.get_or_init(|| {
            let main = Solver::Program(self.who.main.clone());
            self.suite.referee.judge(&main, self.input, None, self.usual_guard())
        })
    }

    fn is_promised_a_reference(&self) -> bool {
        self.listed.kind == Kind::Large { with_reference: true }
    }

    /// The reference's answer, if it can give one here.
    fn by_reference(&self) -> Result<Option<&Answer>, Failure> {
        match self.run_reference() {
            Some(Err(failure)) if self.is_promised_a_reference() => Err(failure
                .clone()
                .blaming("the reference")
                .advising("if the input is too large for it, use `.bench` for this one")),
            run => Ok(run.and_then(|run| run.as_ref().ok())),
        }
    }

    /// A reference that is a whole solution gets a short try on any legal input. A function may be
    /// right only on small ones, so it runs only where `tests/judge.rs` says that it can.
    fn run_reference(&self) -> Option<&Result<Answer, Failure>> {
        let (suite, listed) = (self.suite, self.listed);
        let may_try =
            |label| listed.is_legal && !suite.skips(label, listed) && !suite.is_slow(label);
        let (program, guard) = match suite.labels().find(|&label| suite.is_reference(label)) {
            Some(None) => return None,
            Some(label) if self.is_promised_a_reference() => {
                (suite.program(label), suite.limits.for_large())
            }
            Some(label) if may_try(label) => (suite.program(label), suite.limits.for_a_try()),
            None if self.is_promised_a_reference() => {
                (suite.reference_function()?, suite.limits.for_large())
            }
            _ => return None,
        };
        let run = || suite.referee.judge(&Solver::Program(program), self.input, None, guard);
        Some(listed.by_reference.get_or_init(run))
    }

    /// A checker that was written for small inputs may break down on a large one. Then it is not
    /// needed to see that two answers are the same.
    fn compare_large(&self, expected: &Answer, found: &Answer) -> Result<(), Failure> {
        let suite = self.suite;
        let (input, right, answer) =
            (self.input.bytes.to_vec(), expected.stdout.clone(), found.clone());
        let case = self.input.case.map(String::from);
        let compare = move || {
            suite.referee.compare(
                Feed { case: case.as_deref(), ..Feed::new(&input) },
                &right,
                &answer,
            )
        };
        let compared = call::guarded(suite.limits, compare);
        match compared.unwrap_or_else(|failure| Err(failure.blaming("the checker"))) {
            Err(failure)
                if failure.verdict == Verdict::NotJudged && expected.stdout == found.stdout =>
            {
                Ok(())
            }
            compared => compared,
        }
    }

    fn explain(&self, failure: Failure) -> Failure {
        let failure = self.input.show_in(failure).on(self.listed.label());
        let may_have_misread =
            matches!(failure.verdict, Verdict::RunTimeError | Verdict::WrongAnswer);
        if may_have_misread && self.input.bytes.contains(&b'\r') {
            let hint = "the input has CR line ends, and is passed on as it is";
            return failure.noting("hint", hint);
        }
        if self.listed.is_large() && self.listed.is_legal && failure.verdict != Verdict::NotJudged {
            let name = &self.listed.name;
            return failure.advising(format!(
                "if the statement forbids this input, add `.beyond(&[{name:?}])`"
            ));
        }
        failure
    }
}

pub fn is_over_a_limit(failure: &Failure) -> bool {
    matches!(failure.verdict, Verdict::TimeOut | Verdict::TooSlow | Verdict::TooMuchMemory)
}

/// For a failure of the crate's binary, where the bundle is what is being judged.
pub fn in_the_crate(failure: Failure) -> Failure {
    failure.noting(
        "note",
        "this was the crate's own binary, which has overflow checks and debug assertions",
    )
}

/// What it means that a contestant gave no answer.
fn excuse(failure: Failure, duty: Duty, may_grow: bool) -> Result<Outcome, Failure> {
    match (duty, failure.verdict) {
        (Duty::Required, _) | (_, Verdict::NotJudged) => Err(failure),
        (_, Verdict::TimeOut) => Ok(Outcome::Ignored("too slow")),
        (_, Verdict::TooMuchMemory) if may_grow => Ok(Outcome::Ignored("too much memory")),
        (Duty::IfAble, _) => Ok(Outcome::Ignored("the reference cannot answer it")),
        _ => Err(failure),
    }
}
