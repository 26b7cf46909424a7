//! criterion's groups. Each times all its members by one method: as calls, or as whole processes.

use super::stage::{Stage, input_of};
use crate::judge::{Judge, Label};
use crate::problem::{Bench, Reference, Solve};
use anyhow::anyhow;
use criterion::{BenchmarkId, Criterion};
use grid_io::{Input, Output};
use judging::Failure;
use judging::process::Program;
use std::cell::{LazyCell, OnceCell};
use std::hint::black_box;
use std::time::Duration;
use std::{env, fs, io, process};

/// Makes the test binary act as the reference, so that it can be timed as a process.
pub const AS_REFERENCE: &str = "--task=reference";

pub fn run(judge: &'static Judge) -> Result<(), Failure> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    let fallback;
    let benches = if judge.problem.benches.is_empty() {
        fallback = [largest_case(judge)?];
        &fallback[..]
    } else {
        &judge.problem.benches
    };
    // The package's name keeps its baselines apart from other problems'.
    let name = judge.problem.name;
    match judge.callable() {
        Some(solve) => {
            as_calls(&mut criterion, judge, solve, benches);
            if !judge.manifest.solutions.is_empty() {
                as_processes(&mut criterion, &format!("{name}-processes"), judge, benches)?;
            }
        }
        None => as_processes(&mut criterion, name, judge, benches)?,
    }
    criterion.final_summary();
    Ok(())
}

fn largest_case(judge: &'static Judge) -> Result<Bench, Failure> {
    let valid = judge.cases()?.iter().filter(|case| case.error.is_none());
    let largest = valid.max_by_key(|case| Some(fs::metadata(&case.input().ok()?.path).ok()?.len()));
    let case = largest.ok_or_else(|| anyhow!("no case has a valid input to time"))?;
    eprintln!("timing the largest case; `.bench(name, input)` in tests/judge.rs adds large inputs");
    Ok(Bench { name: &case.name, input: None, with_reference: false })
}

fn as_calls(criterion: &mut Criterion, judge: &Judge, solve: Solve, benches: &[Bench]) {
    let mut group = criterion.benchmark_group(judge.problem.name);
    for bench in benches {
        // Lazy, so that a filtered-out input is never made.
        let input = LazyCell::new(|| or_exit(bench, input_of(judge, bench)));
        let mut functions = vec![("solution", solve)];
        if let (true, Some(Reference::Function(reference))) =
            (bench.with_reference, judge.problem.reference)
        {
            functions.push(("reference", reference));
        }
        for (name, solve) in functions {
            group.bench_function(BenchmarkId::new(bench.name, name), |bencher| {
                let input = &input[..];
                bencher.iter(|| {
                    let solved =
                        solve(&mut Input::new(black_box(input)), &mut Output::new(io::sink()));
                    or_exit(bench, solved.map_err(|error| anyhow!(error).into()))
                });
            });
        }
    }
}

fn as_processes(
    criterion: &mut Criterion,
    group: &str,
    judge: &Judge,
    benches: &[Bench],
) -> Result<(), Failure> {
    let mut group = criterion.benchmark_group(group);
    for bench in benches {
        let stage = LazyCell::new(|| or_exit(bench, Stage::new(judge, bench)));
        let labels = judge.labels().filter(|&label| !judge.skips_large(label, bench.name));
        let mut programs: Vec<_> = labels.map(|label| (id(label), judge.program(label))).collect();
        let is_function = matches!(judge.problem.reference, Some(Reference::Function(_)));
        if bench.with_reference && is_function && judge.problem.solve.is_none() {
            programs
                .push(("reference".into(), Program::new(env::current_exe()?).arg(AS_REFERENCE)));
        }
        for (name, program) in programs {
            let checked = OnceCell::new();
            group.bench_function(BenchmarkId::new(bench.name, name), |bencher| {
                checked.get_or_init(|| or_exit(bench, stage.check(&program)));
                bencher.iter(|| or_exit(bench, stage.once(&program)));
            });
        }
    }
    Ok(())
}

fn id(label: Label) -> String {
    label.map_or("solution".into(), |label| format!("{label}.rs"))
}

/// criterion has no way to fail a benchmark.
fn or_exit<T>(bench: &Bench, result: Result<T, Failure>) -> T {
    result.unwrap_or_else(|failure| {
        eprintln!("\ncannot time {}: {failure}", bench.name);
        process::exit(1)
    })
}
