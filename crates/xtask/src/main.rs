//! `cargo xtask`: the commands around a solution.

mod bundle;
mod cargo;
mod harness;
mod judges;
mod list;
mod listen;
mod new;

use anyhow::{Result, bail, ensure};
use clap::Parser;
use harness::Harness;
use judging::Workspace;
use std::io;
use std::path::PathBuf;
use std::process::{self, ExitCode};

/// From a problem's statement to one file for its judge.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "`cargo xtask <COMMAND> --help` shows an example."
)]
enum Command {
    /// Make a problem's crate and its testdata folder, or add a second solution
    #[command(after_help = "Example: cargo xtask new cses-1638-grid-paths")]
    New(new::New),
    /// Make problems, with their samples, from the Competitive Companion browser extension
    #[command(after_help = "Example: cargo xtask listen --port 10043")]
    Listen {
        /// One of the ports that the extension posts to
        #[arg(long, default_value_t = 10043)]
        port: u16,
    },
    /// Hunt for a small input on which a solution and its reference differ, and save it as a case
    #[command(after_help = "Example: cargo xtask stress vacuum --seconds 30")]
    Stress {
        /// The problem, or any unique part of its name
        name: String,
        /// How long to hunt
        #[arg(long, default_value_t = 10.0, value_parser = seconds)]
        seconds: f64,
        /// The first seed to try [default: a random one]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Draw a solution at work, in the terminal or as an animated SVG
    #[command(after_help = "Example: cargo xtask show maze-search sample-1 --svg maze.svg")]
    Show {
        /// The problem, or any unique part of its name
        name: String,
        /// A golden case, such as sample-1 [default: read stdin]
        case: Option<String>,
        /// Only this frame; the first is 0
        #[arg(long, value_name = "N")]
        frame: Option<usize>,
        /// Write an SVG to this file
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
    },
    /// Write one pruned file for a judge, after compiling it and running the cases on it
    #[command(after_help = "Example: cargo xtask bundle 576 -o main.rs")]
    Bundle(bundle::Bundle),
    /// List the problems
    #[command(after_help = "Example: cargo xtask list")]
    List,
}

fn seconds(text: &str) -> Result<f64> {
    let seconds = text.parse()?;
    ensure!((0.0..1e9).contains(&seconds), "that is no length of time");
    Ok(seconds)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run(command: Command) -> Result<ExitCode> {
    let workspace = Workspace::locate()?;
    let task = |name: &str, task| {
        anyhow::Ok(Harness::build_optimised(&workspace, &workspace.find(name)?.name)?.task(task))
    };
    match command {
        Command::New(new) => new.run(&workspace)?,
        Command::Listen { port } => listen::run(&workspace, port)?,
        Command::Bundle(bundle) => bundle.run(&workspace)?,
        Command::List => list::run(&workspace)?,
        Command::Stress { name, seconds, seed } => {
            return hand_over(
                task(&name, "stress")?
                    .arg(seconds.to_string())
                    .args(seed.map(|seed| seed.to_string())),
            );
        }
        Command::Show { name, case, frame, svg } => {
            let mut show = task(&name, "show")?;
            show.args(frame.map(|frame| format!("--frame={frame}")));
            show.args(svg.iter().flat_map(|file| ["--svg".as_ref(), file.as_os_str()]));
            return hand_over(show.arg("--").args(case));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs a task that reports for itself.
fn hand_over(task: &mut process::Command) -> Result<ExitCode> {
    let status = task.status()?;
    match status.code() {
        Some(0) => Ok(ExitCode::SUCCESS),
        Some(1) => Ok(ExitCode::FAILURE),
        _ => bail!("the problem's code crashed ({status})"),
    }
}
