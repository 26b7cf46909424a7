//! criterion's groups for the large inputs. Each times all its members by one method: as calls, or
//! as whole processes.
//!
//! Saved baselines are found by the ids here, so those must not change.

use super::or_exit;
use super::stage::{Entrant, Stage};
use crate::problem::Bench;
use crate::suite::Suite;
use crate::verdict;
use anyhow::anyhow;
use criterion::{BenchmarkId, Criterion, SamplingMode};
use judging::Failure;
use std::cell::OnceCell;
use std::fs;

/// An input that is made only if criterion's filter lets it run.
struct LazyStage<'a> {
    bench: &'a Bench,
    stage: OnceCell<Stage>,
}

/// Gives each input that ran, with the programs to compare on it.
pub fn run(
    criterion: &mut Criterion,
    suite: &'static Suite,
) -> Result<Vec<(Stage, Vec<Entrant>)>, Failure> {
    let problem = &suite.problem;
    let has_none = problem.benches.is_empty() && problem.scalings.is_empty();
    let fallback = if has_none { Some(largest_case(suite)?) } else { None };
    let benches = problem.benches.iter().chain(&fallback);
    let stages: Vec<_> = benches.map(|bench| LazyStage { bench, stage: OnceCell::new() }).collect();
    let function = Entrant::reference(suite)?;
    let reference = |bench: &Bench| function.clone().filter(|_| bench.with_reference);
    let solutions = |bench: &Bench| {
        let labels = suite.labels().filter(|&label| !suite.skips_large(label, &bench.name));
        labels.map(|label| Entrant::solution(suite, label)).collect::<Vec<_>>()
    };
    let as_processes =
        |entrants: Vec<Entrant>| entrants.into_iter().map(Entrant::into_process).collect();

    // The package's name keeps its baselines apart from other problems'.
    if suite.callable(None).is_some() {
        time_group(criterion, suite, problem.name, &stages, |bench| {
            [Entrant::solution(suite, None)].into_iter().chain(reference(bench)).collect()
        });
        if !suite.manifest.solutions.is_empty() {
            let name = format!("{}-processes", problem.name);
            time_group(criterion, suite, &name, &stages, |bench| as_processes(solutions(bench)));
        }
    } else {
        time_group(criterion, suite, problem.name, &stages, |bench| {
            as_processes(solutions(bench).into_iter().chain(reference(bench)).collect())
        });
    }

    let is_a_solution = suite.labels().any(|label| suite.is_reference(label));
    let mut compared = Vec::new();
    for LazyStage { bench, stage } in stages {
        let Some(stage) = stage.into_inner() else { continue };
        let mut entrants = solutions(bench);
        if !is_a_solution {
            entrants.extend(reference(bench));
        }
        // A filter may have kept some of the solutions from their guarded run.
        for entrant in entrants.iter().filter(|entrant| entrant.label != "reference") {
            stage.check(entrant)?;
        }
        compared.push((stage, Entrant::alike(entrants)));
    }
    Ok(compared)
}

fn time_group(
    criterion: &mut Criterion,
    suite: &'static Suite,
    name: &str,
    stages: &[LazyStage],
    entrants: impl Fn(&Bench) -> Vec<Entrant>,
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for LazyStage { bench, stage } in stages {
        for entrant in entrants(bench) {
            let id = if entrant.label == "main.rs" { "solution" } else { &entrant.label };
            let checked = OnceCell::new();
            group.bench_function(BenchmarkId::new(&bench.name, id), |bencher| {
                let stage = stage.get_or_init(|| or_exit(&bench.name, set_stage(suite, bench)));
                if entrant.call.is_none() {
                    checked.get_or_init(|| or_exit(&bench.name, stage.check(&entrant)));
                }
                bencher.iter(|| or_exit(&bench.name, stage.once(&entrant)));
            });
        }
    }
}

/// A golden case is timed only if the solution passes it.
fn set_stage(suite: &'static Suite, bench: &Bench) -> Result<Stage, Failure> {
    let input = suite.timed_input(&bench.name, bench.input.is_none())?;
    if bench.input.is_none() {
        verdict::check(suite, input, &suite.program(None))?;
    }
    Stage::new(suite, input)
}

fn largest_case(suite: &Suite) -> Result<Bench, Failure> {
    let valid = suite.cases()?.iter().filter(|case| case.error.is_none());
    let largest = valid.max_by_key(|case| Some(fs::metadata(&case.input().ok()?.path).ok()?.len()));
    let case = largest.ok_or_else(|| anyhow!("no case has a valid input to time"))?;
    eprintln!("timing the largest case; `.bench(name, input)` in tests/judge.rs adds large inputs");
    Ok(Bench { name: case.name.clone(), input: None, with_reference: false })
}
