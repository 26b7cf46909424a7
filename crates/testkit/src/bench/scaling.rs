//! One shape of input at several sizes: criterion's line chart, and how fast each time grows.

use super::stage::{Entrant, Stage};
use super::{or_exit, turns};
use crate::feed::Feed;
use crate::problem::Scaling;
use crate::suite::Suite;
use anyhow::anyhow;
use criterion::{BenchmarkId, Criterion, SamplingMode};
use judging::process::End;
use judging::{Failure, Guard, Verdict};
use std::cell::OnceCell;
use std::env;
use std::time::{Duration, Instant};

/// A process must work for at least this share of its start-up time, or noise would hide the work.
const LEAST_WORK: f64 = 0.3;

pub struct Series {
    suite: &'static Suite,
    scaling: &'static Scaling,
    /// One for each size, made when it is first needed.
    stages: Vec<OnceCell<Stage>>,
    climbers: Vec<Climber>,
}

/// A solution on its way up the sizes.
struct Climber {
    entrant: Entrant,
    /// The indexes of the sizes at which it was timed.
    timed: Vec<usize>,
    /// The size at which it went over the time limit.
    stopped_at: Option<usize>,
}

pub struct Growth {
    /// `None` if fewer than two sizes could be measured.
    pub exponent: Option<f64>,
    pub stopped_at: Option<usize>,
}

pub fn run(criterion: &mut Criterion, suite: &'static Suite, scaling: &'static Scaling) -> Series {
    let labels = suite.labels().filter(|&label| !suite.skips_large(label, &scaling.name));
    let entrants = Entrant::alike(labels.map(|label| Entrant::solution(suite, label)).collect());
    let stages = scaling.sizes.iter().map(|_| OnceCell::new()).collect();
    let mut series = Series { suite, scaling, stages, climbers: Vec::new() };
    let mut group = criterion.benchmark_group(series.group());
    group.sampling_mode(SamplingMode::Flat);

    for entrant in entrants {
        let mut timed = Vec::new();
        let mut stopped_at = None;
        for (index, &size) in scaling.sizes.iter().enumerate() {
            let is_in_time = OnceCell::new();
            let check = || *is_in_time.get_or_init(|| series.is_in_time(index, &entrant));
            // A filter may be leaving them all out, and only criterion can tell.
            let is_wanted = series.has_run() || env::args().skip(1).all(|arg| arg.starts_with('-'));
            if !is_wanted || check() {
                group.bench_function(BenchmarkId::new(&entrant.label, size), |bencher| {
                    if !check() {
                        let late = anyhow!("{} is over the time limit at {size}", entrant.label);
                        or_exit(&scaling.name, Err(late.into()))
                    }
                    bencher.iter(|| or_exit(&scaling.name, series.stage(index).once(&entrant)));
                });
            }
            match is_in_time.get() {
                Some(true) => timed.push(index),
                Some(false) => {
                    stopped_at = Some(size);
                    break;
                }
                None => {}
            }
        }
        series.climbers.push(Climber { entrant, timed, stopped_at });
    }
    series
}

impl Series {
    pub fn name(&self) -> &str {
        &self.scaling.name
    }

    pub fn group(&self) -> String {
        format!("{}-{}", self.suite.problem.name, self.scaling.name)
    }

    pub fn has_run(&self) -> bool {
        self.stages.iter().any(|stage| stage.get().is_some())
    }

    fn stage(&self, index: usize) -> &Stage {
        self.stages[index].get_or_init(|| {
            let name = format!("{}/{}", self.name(), self.scaling.sizes[index]);
            let input = self.suite.timed_input(&name, false).map_err(Failure::from);
            or_exit(self.name(), input.and_then(|input| Stage::new(self.suite, input)))
        })
    }

    fn is_in_time(&self, index: usize, entrant: &Entrant) -> bool {
        match self.stage(index).check(entrant) {
            Err(failure) if failure.verdict == Verdict::TimeOut => false,
            checked => {
                let name = format!("{} at {}", self.name(), self.scaling.sizes[index]);
                or_exit(&name, checked) <= self.suite.limits.time
            }
        }
    }

    /// For each solution, by its label.
    pub fn growth(&self) -> Result<Vec<(String, Growth)>, Failure> {
        let mut all = Vec::new();
        for Climber { entrant, timed, stopped_at } in &self.climbers {
            if timed.is_empty() && stopped_at.is_none() {
                continue;
            }
            let runs: Vec<_> = timed.iter().map(|&index| (self.stage(index), entrant)).collect();
            let start_up = if entrant.call.is_some() { 0.0 } else { self.start_up(entrant)? };
            let sizes = timed.iter().map(|&index| self.scaling.sizes[index] as f64);
            let work = turns::take(&runs)?.into_iter().map(|times| times.best() - start_up);
            let points =
                sizes.zip(work).filter(|&(size, work)| size > 0.0 && work > LEAST_WORK * start_up);
            let exponent = exponent(&points.collect::<Vec<_>>());
            all.push((entrant.label.clone(), Growth { exponent, stopped_at: *stopped_at }));
        }
        Ok(all)
    }

    /// The seconds that a process takes with next to nothing to do: on no input, or on the
    /// shortest case. How it ends does not matter.
    fn start_up(&self, entrant: &Entrant) -> Result<f64, Failure> {
        let cases = self.suite.found.cases.iter().filter_map(|case| case.input().ok());
        let shortest =
            cases.min_by_key(|file| file.path.metadata().map_or(u64::MAX, |it| it.len()));
        let guard = Guard { patience: Duration::from_millis(200), ..self.suite.limits.for_case() };
        let mut times = Vec::new();
        for input in [Vec::new()].into_iter().chain(shortest.and_then(|file| file.read().ok())) {
            let launch =
                || self.suite.referee.launcher.prepare(&entrant.program, Feed::new(&input));
            if launch()?.run(guard).is_ok_and(|run| matches!(run.end, End::Exit(_))) {
                for _ in 0..15 {
                    let start = Instant::now();
                    launch()?.run_bare()?;
                    times.push(start.elapsed());
                }
            }
        }
        Ok(times.into_iter().min().unwrap_or_default().as_secs_f64())
    }
}

/// The k for which time = c · size^k fits best: the slope of a line through the logarithms.
fn exponent(points: &[(f64, f64)]) -> Option<f64> {
    let logs = || points.iter().map(|&(size, time)| (size.ln(), time.ln()));
    let mean = logs().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let spread: f64 = logs().map(|(x, _)| (x - mean).powi(2)).sum();
    (points.len() > 1).then(|| logs().map(|(x, y)| (x - mean) * y).sum::<f64>() / spread)
}

#[test]
fn the_exponent_of_a_power_is_found() {
    let points = [10.0, 30.0, 40.0].map(|size: f64| (size, 7.0 * size.powf(2.5)));
    assert!((exponent(&points).unwrap() - 2.5).abs() < 1e-9);
    assert_eq!(exponent(&points[..1]), None);
}
