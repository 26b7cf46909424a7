//! `cargo xtask show`: a solution at work.

mod film;
mod svg;
mod terminal;

pub use film::{Film, Ink, Tile};

use crate::Problem;
use anyhow::{Context, Result, bail, ensure};
use grid_io::Input;
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Show {
    case: Option<String>,
    #[arg(long)]
    frame: Option<usize>,
    #[arg(long, allow_hyphen_values = true)]
    svg: Option<PathBuf>,
}

impl Show {
    pub fn run(&self, problem: &Problem) -> Result<()> {
        let Some(draw) = problem.pictures else {
            bail!(
                "{0} has no pictures. Add `.pictures(draw)` to crates/problems/{0}/tests/judge.rs; \
                 crates/testkit/README.md has a dozen lines to start from",
                problem.name
            );
        };
        let mut input = self.input(problem)?;
        let mut film = draw(&mut input)?;
        let last = film
            .frames
            .len()
            .checked_sub(1)
            .context("the film is empty: call `film.frame(...)`")?;
        if let Some(frame) = self.frame {
            ensure!(frame <= last, "there is no frame {frame}: they run from 0 to {last}");
            film.keep_only(frame);
        }
        match &self.svg {
            Some(file) => save(file, &svg::render(&film, problem.name)),
            None => terminal::show(film),
        }
    }

    fn input(&self, problem: &Problem) -> Result<Input<'static>> {
        let Some(name) = &self.case else {
            if io::stdin().is_terminal() {
                eprintln!("type or paste an input (or stop, and name a case such as sample-1)");
            }
            return Ok(Input::new(io::stdin()));
        };
        let cases = problem.cases()?;
        match cases.iter().find(|case| case.name == name.trim_end_matches(".in")) {
            Some(case) => Ok(Input::new(File::open(case.path("in")).context(case.label("in"))?)),
            None => bail!(
                "no case `{name}`; there are {}",
                cases.iter().map(|case| &case.name).join(", ")
            ),
        }
    }
}

fn save(file: &Path, svg: &str) -> Result<()> {
    // A slip such as `--svg sample-1.in` must not cost a file.
    let is_other = file.is_file()
        && fs::read(file).is_ok_and(|old| !old.is_empty() && !old.starts_with(b"<svg"));
    ensure!(!is_other, "{} exists and is not one of our pictures", file.display());
    fs::write(file, svg).with_context(|| format!("cannot write {}", file.display()))?;
    eprintln!("wrote {} ({} kB); open it in a browser", file.display(), svg.len().div_ceil(1000));
    Ok(())
}
