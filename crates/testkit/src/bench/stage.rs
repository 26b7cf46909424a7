//! A benchmark's input, and the programs that run on it.

use crate::call::Callable;
use crate::feed::Feed;
use crate::inputs::TestInput;
use crate::problem::Reference;
use crate::suite::{Label, Suite};
use crate::verdict;
use anyhow::anyhow;
use grid_io::{Input, Output};
use judging::Failure;
use judging::process::Program;
use std::env;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

/// Makes the test binary act as the reference, so that it can be timed as a process.
pub const AS_REFERENCE: &str = "--task=reference";

/// Something to time.
#[derive(Clone)]
pub struct Entrant {
    /// What the table calls it: its file, or `reference`.
    pub label: String,
    pub program: Program,
    /// If it is there, this is timed in place of the program.
    pub call: Option<Callable<'static>>,
}

impl Entrant {
    pub fn solution(suite: &'static Suite, label: Label) -> Self {
        let file = format!("{}.rs", label.unwrap_or("main"));
        Self { label: file, program: suite.program(label), call: suite.callable(label) }
    }

    /// The reference, if it is a function.
    pub fn reference(suite: &Suite) -> Result<Option<Self>, Failure> {
        let Some(Reference::Function(call, _)) = suite.problem.reference else { return Ok(None) };
        let about = &suite.manifest.about;
        let [from, to] =
            [&about.input_file, &about.output_file].map(|it| it.as_deref().unwrap_or("-"));
        let program = Program::new(env::current_exe()?).arg(AS_REFERENCE).arg(from).arg(to);
        Ok(Some(Self { label: "reference".into(), program, call: Some(call) }))
    }

    pub fn into_process(self) -> Self {
        Self { call: None, ..self }
    }

    /// Times can be compared only if all are calls, or all are processes.
    pub fn alike(entrants: Vec<Self>) -> Vec<Self> {
        if entrants.iter().all(|entrant| entrant.call.is_some()) {
            return entrants;
        }
        entrants.into_iter().map(Self::into_process).collect()
    }
}

/// One input, ready for programs to run on.
pub struct Stage {
    pub name: String,
    suite: &'static Suite,
    input: Vec<u8>,
    file: NamedTempFile,
    listed: &'static TestInput,
}

impl Stage {
    pub fn new(suite: &'static Suite, listed: &'static TestInput) -> Result<Self, Failure> {
        let (input, mut file) = (listed.bytes()?.into_owned(), NamedTempFile::new()?);
        file.write_all(&input)?;
        Ok(Self { name: listed.name.clone(), suite, input, file, listed })
    }

    fn feed(&self) -> Feed<'_> {
        Feed { bytes: &self.input, file: Some(self.file.path()) }
    }

    /// One guarded run of its program, so that the timed ones need no guard. Gives its time.
    pub fn check(&self, entrant: &Entrant) -> Result<Duration, Failure> {
        let start = Instant::now();
        verdict::check(self.suite, self.listed, &entrant.program).map_err(|failure| {
            if failure.verdict != judging::Verdict::WrongAnswer || self.listed.case().is_some() {
                return failure;
            }
            failure
                .noting("note", format!("{} disagrees with the solution before it", entrant.label))
        })?;
        Ok(start.elapsed())
    }

    pub fn once(&self, entrant: &Entrant) -> Result<(), Failure> {
        if let Some(solve) = entrant.call {
            let mut input = Input::new(black_box(&self.input[..]));
            return solve(&mut input, &mut Output::new(io::sink()))
                .map_err(|error| anyhow!(error).into());
        }
        if self.suite.problem.interactor.is_some() {
            return self.check(entrant).map(drop);
        }
        self.suite
            .referee
            .launcher
            .prepare(&entrant.program, self.feed())?
            .run_bare()?
            .failure()
            .map_or(Ok(()), Err)
    }
}
