//! `cargo xtask bundle`'s proof: a compiled bundle on the golden files and the large inputs.

use crate::{Problem, golden};
use anyhow::{Result, bail, ensure};
use judging::excerpt::section;
use judging::process::{self, End};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The share of a limit above which the report warns. Judges' machines differ by about this much.
const NEAR: f64 = 0.5;

#[derive(clap::Args)]
pub struct Proof {
    program: PathBuf,
    /// Where `write_inputs` put the large inputs.
    inputs: PathBuf,
    #[arg(long)]
    skip_bad_input: bool,
    #[arg(long)]
    time_limit_ms: f64,
    #[arg(long)]
    memory_limit_mb: f64,
}

/// A step of its own, because a process that has held these would measure its own memory.
pub fn write_inputs(problem: &Problem, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for bench in &problem.benches {
        fs::write(input_path(folder, bench.name), (bench.input)())?;
    }
    Ok(())
}

fn input_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.in", name.replace(['/', '\\'], "-")))
}

impl Proof {
    pub fn run(&self, problem: &Problem) -> Result<()> {
        let (mut times, mut memories) = (Vec::new(), Vec::new());
        let mut record = |name: &str, run: process::Run| {
            times.push((run.time.as_secs_f64() * 1e3, name.to_owned()));
            memories.push((run.memory as f64 / f64::from(1 << 20), name.to_owned()));
        };
        let mut cases = problem.cases()?;
        cases.retain(|case| !(self.skip_bad_input && case.path("err").exists()));
        ensure!(!cases.is_empty(), "no case has an answer, so nothing proves the bundle");
        for case in &cases {
            record(&case.name, golden::check(case, &self.program)?);
        }
        for bench in &problem.benches {
            let mut command = Command::new(&self.program);
            command.stdin(File::open(input_path(&self.inputs, bench.name))?);
            let run =
                process::run(&mut command, process::patience(golden::PATIENCE_SECONDS), None)?;
            // Slowness is left to the warning below: the input may lie beyond the judge's limits.
            if let (End::Exit(_), Some((verdict, detail))) =
                (&run.end, golden::ending_fault(&run, None))
            {
                let stderr = section("stderr", &run.stderr);
                bail!("{verdict}: the benchmark input {}\n  {detail}{stderr}", bench.name);
            }
            record(bench.name, run);
        }
        println!(
            "  passed:   {} golden cases; ran {} large inputs",
            cases.len(),
            problem.benches.len()
        );
        report("time", &times, self.time_limit_ms, "ms");
        report("memory", &memories, self.memory_limit_mb, "MB");
        Ok(())
    }
}

fn report(what: &str, figures: &[(f64, String)], limit: f64, unit: &str) {
    let worst = figures.iter().filter(|figure| figure.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
    let Some((worst, case)) = worst else { return };
    println!("  {:<9} {worst:.0} of {limit} {unit}, on {case}", format!("{what}:"));
    if *worst > limit * NEAR {
        println!("  warning:  {} the {what} limit", if *worst > limit { "over" } else { "near" });
    }
}
