//! From an input to a film, and from there to the terminal or a file.

use super::{svg, terminal};
use crate::suite::Suite;
use anyhow::{Context, Result, bail, ensure};
use grid_io::Input;
use judging::task::Show;
use std::fs;
use std::io::{self, Cursor, IsTerminal};
use std::path::Path;

pub fn run(suite: &Suite, show: &Show) -> Result<()> {
    let name = suite.problem.name;
    let Some(draw) = suite.problem.pictures else {
        bail!(
            "{name} has no pictures. Add `.pictures(draw)` to crates/problems/{name}/tests/judge.rs; \
             crates/testkit/README.md has a dozen lines to start from"
        );
    };
    let mut film = draw(&mut input(suite, show.case.as_deref())?)?;
    let last =
        film.frames.len().checked_sub(1).context("the film is empty: call `film.frame(...)`")?;
    if let Some(frame) = show.frame {
        ensure!(frame <= last, "there is no frame {frame}: they run from 0 to {last}");
        film.keep_only(frame);
    }
    // Windows's old console prints escape codes as they are, until it is told not to.
    anstyle_query::windows::enable_ansi_colors();
    match &show.svg {
        Some(file) => save(file, &svg::render(&film, name)),
        None => match terminal::show(film) {
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
            shown => shown,
        },
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn input(suite: &Suite, case: Option<&str>) -> Result<Input<'static>> {
    let Some(name) = case else {
        if io::stdin().is_terminal() {
            eprintln!("type or paste an input (or stop, and name a case such as sample-1)");
        }
        return Ok(Input::new(io::stdin()));
    };
    Ok(Input::new(Cursor::new(suite.case(name.trim_end_matches(".in"))?.read_input()?)))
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
