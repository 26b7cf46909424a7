//! A downloaded package's checker or interactor, called by its judge's convention.

mod build;

pub use build::Home;

use crate::feed::Feed;
use anyhow::Result;
use judging::process::{self, End, Program, Run};
use judging::{Failure, Guard, Verdict, text};
use std::fs::{self, File};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Stdio;
use std::sync::OnceLock;
use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    Kattis,
}

pub struct Tool {
    pub convention: Convention,
    /// From the problem's `testdata` folder.
    path: String,
    built: OnceLock<Result<Program, Failure>>,
}

/// The files of one call.
struct Desk(TempDir);

impl Desk {
    fn new(input: Feed, expected: &[u8]) -> Result<Self> {
        let desk = Self(tempfile::tempdir()?);
        fs::write(desk.file("input"), input.bytes)?;
        fs::write(desk.file("answer"), text::saved(expected).as_bytes())?;
        fs::create_dir(desk.file("feedback"))?;
        Ok(desk)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

impl Tool {
    pub fn new(convention: Convention, path: &str) -> Self {
        Self { convention, path: path.replace('\\', "/"), built: OnceLock::new() }
    }

    /// Judges `found`. A wrong answer's detail is the checker's message.
    pub fn check(
        &self,
        home: &Home,
        input: Feed,
        expected: &[u8],
        found: &[u8],
    ) -> Result<(), Failure> {
        let culprit = format!("the checker {}", self.path);
        let desk = Desk::new(input, expected)?;
        fs::write(desk.file("found"), found)?;
        let call = || {
            let stdin = match self.convention {
                Convention::Testlib => Stdio::null(),
                Convention::Kattis => File::open(desk.file("found"))?.into(),
            };
            Ok(process::run(&self.command(home, &desk)?, stdin, home.guard, || {})?)
        };
        let run = call().map_err(|failure: Failure| failure.blaming(&culprit))?;
        self.verdict(&run, &desk, &culprit)
    }

    /// Judges `program` in a dialogue. Gives the interactor's log, and the program's stderr.
    pub fn interact(
        &self,
        home: &Home,
        program: &Program,
        (input, expected): (Feed, &[u8]),
        guard: Guard,
    ) -> Result<(Vec<u8>, String), Failure> {
        let culprit = format!("the interactor {}", self.path);
        let desk = Desk::new(input, expected)?;
        let interactor = self.command(home, &desk).map_err(|failure| failure.blaming(&culprit))?;
        let crossed = process::cross(program, &interactor, self.accepted(), guard)?;

        let by_interactor = self.verdict(&crossed.interactor, &desk, &culprit).err();
        let by_program = crossed.deadlock.clone().or_else(|| crossed.program.end.failure());
        // A program that is rejected often crashes next, and one that crashes is rejected next.
        let interactor_comes_first = crossed.interactor_was_first
            || by_interactor.as_ref().is_some_and(|it| it.verdict == Verdict::NotJudged)
            || (crossed.program.end == End::Dismissed && crossed.deadlock.is_none());
        let first = if interactor_comes_first {
            by_interactor.or(by_program)
        } else {
            by_program.or(by_interactor)
        };
        match first {
            Some(failure) => Err(crossed.show_in(failure)),
            None => Ok((fs::read(desk.file("found")).unwrap_or_default(), crossed.program.stderr)),
        }
    }

    /// An interactor is called just as a checker is. testlib's writes its log to `found`.
    fn command(&self, home: &Home, desk: &Desk) -> Result<Program, Failure> {
        let built = self.built.get_or_init(|| build::program(home, &self.path)).clone()?;
        let [input, found, answer, feedback] = ["input", "found", "answer", "feedback"]
            .map(|name| desk.file(name).display().to_string());
        let mut args = match self.convention {
            Convention::Testlib => vec![input, found, answer],
            Convention::Kattis => vec![input, answer, format!("{feedback}{MAIN_SEPARATOR}")],
        };
        let mut packages = home.packages.iter();
        if let Some(package) = packages.rfind(|package| self.path.starts_with(&package.folder)) {
            args.extend(package.flags.iter().cloned());
        }
        Ok(args.into_iter().fold(built.in_folder(desk.0.path()), Program::arg))
    }

    fn accepted(&self) -> i32 {
        match self.convention {
            Convention::Testlib => 0,
            Convention::Kattis => 42,
        }
    }

    fn verdict(&self, run: &Run, desk: &Desk, culprit: &str) -> Result<(), Failure> {
        let own_failure =
            |failure: Failure| Err(failure.blaming(culprit).showing("it said", &run.stderr, None));
        let End::Exit(status) = run.end else {
            return run.end.failure().map_or(Ok(()), own_failure);
        };
        let (is_wrong, message) = match self.convention {
            Convention::Testlib => {
                let is_wrong = matches!(status.code(), Some(1 | 2 | 4 | 7 | 8));
                (is_wrong && !is_python_crash(&run.stderr), run.stderr.clone())
            }
            Convention::Kattis => {
                let message = fs::read(desk.file("feedback/judgemessage.txt")).unwrap_or_default();
                (status.code() == Some(43), text::printed(&message).into_owned())
            }
        };
        if status.code() == Some(self.accepted()) {
            Ok(())
        } else if is_wrong {
            let message = message.trim().replace(|c: char| c.is_control(), " ");
            Err(Failure::new(Verdict::WrongAnswer, format!("{culprit} says: {message:.1000}")))
        } else {
            own_failure(Failure::new(Verdict::NotJudged, format!("it ended with {status}")))
        }
    }
}

/// Python exits with 1 on an exception, and to testlib that status means a wrong answer.
fn is_python_crash(stderr: &str) -> bool {
    stderr.lines().any(|line| line.starts_with("  File \"") && line.contains("\", line "))
}
