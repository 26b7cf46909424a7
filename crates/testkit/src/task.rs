//! The jobs that `cargo xtask` and the tests give a problem's test binary. This command line is
//! private to the workspace. Reports go to stdout, to keep them apart from a solution's `dbg!`.

use crate::proof::{self, Proof};
use crate::show::Show;
use crate::{Problem, call, hunt, junk, stress};
use anyhow::{Result, bail};
use clap::Parser;
use std::path::PathBuf;
use std::{env, io, process};

pub const FLAG: &str = "--testkit-task";
/// How many seeds, from 0, `cargo test` tries.
const RANDOM_CASES: u64 = 300;

#[derive(Parser)]
enum Task {
    Random,
    Junk,
    Stress { seconds: f64, seed: Option<u64> },
    Inputs { folder: PathBuf },
    Prove(Proof),
    Show(Show),
}

pub fn run(problem: &'static Problem) -> ! {
    let task = Task::parse_from(env::args_os().skip(1));
    let draws_on_stdout = matches!(task, Task::Show(_));
    match call::spawn_with_stack(move || task.run(problem)).join() {
        Ok(Ok(())) => process::exit(0),
        Ok(Err(error)) if error.downcast_ref().is_some_and(is_closed_pipe) => process::exit(0),
        Ok(Err(error)) => {
            if draws_on_stdout {
                eprintln!("error: {error:#}")
            } else {
                println!("{error:#}")
            }
            process::exit(1)
        }
        Err(_panic) => process::exit(101),
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl Task {
    fn run(self, problem: &'static Problem) -> Result<()> {
        match self {
            Self::Random => random(problem),
            Self::Junk => junk::run(problem),
            Self::Stress { seconds, seed } => stress::run(problem, seconds, seed),
            Self::Inputs { folder } => proof::write_inputs(problem, &folder),
            Self::Prove(proof) => proof.run(problem),
            Self::Show(show) => show.run(problem),
        }
    }
}

fn random(problem: &'static Problem) -> Result<()> {
    let (_, failure) = hunt::hunt(problem, 0, |passed| passed < RANDOM_CASES, |_| {})?;
    let Some(failure) = failure else { return Ok(()) };
    bail!(
        "{failure}\n  keep it as a case: cargo xtask stress {} --seed {}",
        problem.name,
        failure.seed
    )
}
