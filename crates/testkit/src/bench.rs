//! `cargo bench`: criterion on the large inputs, reading and printing included.

use crate::{Problem, Solve, call};
use criterion::{BenchmarkId, Criterion};
use grid_io::{Input, Output};
use std::cell::LazyCell;
use std::hint::black_box;
use std::io;
use std::time::Duration;

pub fn run(problem: &'static Problem) {
    if problem.benches.is_empty() {
        eprintln!(
            "{} has no benchmarks: add `.bench(name, input)` to its tests/judge.rs",
            problem.name
        );
    }
    if call::spawn_with_stack(move || measure(problem)).join().is_err() {
        std::process::exit(1);
    }
}

fn measure(problem: &Problem) {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    // The package's name keeps its baselines apart from other problems'.
    let mut group = criterion.benchmark_group(problem.name);
    for bench in &problem.benches {
        // Lazy, so that a filtered-out input is never made.
        let input = LazyCell::new(bench.input);
        let reference = problem.reference.filter(|_| bench.with_reference);
        for (name, solve) in [("solution", Some(problem.solve)), ("reference", reference)] {
            let Some(solve) = solve else { continue };
            group.bench_function(BenchmarkId::new(bench.name, name), |bencher| {
                let input = input.as_bytes();
                bencher.iter(|| once(solve, black_box(input)));
            });
        }
    }
    group.finish();
    criterion.final_summary();
}

fn once(solve: Solve, input: &[u8]) {
    let solved = solve(&mut Input::new(input), &mut Output::new(io::sink()));
    solved.unwrap_or_else(|error| panic!("the benchmark's input is invalid: {error}"));
}
