//! `cargo xtask stress`: a long hunt that keeps what it finds as a golden case.

use crate::Problem;
use crate::cases::EXTENSIONS;
use crate::hunt::hunt;
use anyhow::{Result, bail};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

pub fn run(problem: &'static Problem, seconds: f64, seed: Option<u64>) -> Result<()> {
    let (start, duration) = (Instant::now(), Duration::try_from_secs_f64(seconds)?);
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    let summary = |passed: u64| {
        let rate = passed as f64 / start.elapsed().as_secs_f64();
        format!("{passed} cases passed from seed {seed}, {rate:.0} a second")
    };
    // A terminal shows one line that changes. A log gets a new one each second.
    let (rewind, end, period) =
        if io::stderr().is_terminal() { ("\r\x1b[K", "", 1) } else { ("", "\n", 10) };
    let mut ticks = 0;
    let progress = |passed| {
        ticks += 1;
        if ticks % period == 0 {
            eprint!("{rewind}{}{end}", summary(passed));
        }
    };
    let go_on = move |passed| passed == 0 || start.elapsed() < duration;
    let (passed, failure) = hunt(problem, seed, go_on, progress)?;
    eprint!("{rewind}");
    let Some(failure) = failure else {
        println!("{}\nnext: cargo xtask bundle {}", summary(passed), problem.name);
        return Ok(());
    };
    let Some(expected) = &failure.expected else { bail!("{failure}") };
    let name = save(problem, failure.input.as_bytes(), expected)?;
    let label = problem.case(&name).label("in");
    bail!("{failure}\n  saved: {label}\n  rerun: cargo test -p {} {name}", problem.name)
}

/// Saves a case under the first free `regress-` name, unless the same one is there already.
fn save(problem: &Problem, input: &[u8], answer: &[u8]) -> Result<String> {
    fs::create_dir_all(problem.testdata())?;
    let files = [("in", input), ("out", answer)];
    let mut cases = (1..).map(|number| problem.case(format!("regress-{number}")));
    loop {
        let case = cases.next().expect("the numbers do not run out");
        if files.iter().all(|(extension, text)| case.read(extension).is_ok_and(|old| old == *text))
        {
            return Ok(case.name);
        }
        if EXTENSIONS.iter().all(|extension| !case.path(extension).exists()) {
            for (extension, text) in files {
                File::create_new(case.path(extension))?.write_all(text)?;
            }
            return Ok(case.name);
        }
    }
}
