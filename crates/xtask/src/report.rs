//! The lines that `bundle` and `judge` print about a program that has passed.

use itertools::Itertools;
use judging::task::Accepted;
use std::fmt::Display;
use std::time::Duration;

/// The share of a limit above which the report warns. Judges' machines differ by about this much.
const NEAR: f64 = 0.5;
const MB: f64 = (1 << 20) as f64;
const MOST_NAMED: usize = 10;

pub fn line(label: &str, text: impl Display) -> String {
    format!("  {:<9} {text}\n", format!("{label}:"))
}

pub fn lines(accepted: &Accepted) -> String {
    let Accepted { cases, random, large, unconfirmed, skipped, costs, limits, .. } = accepted;
    let counts = [(cases, "case"), (random, "random input"), (large, "large input")];
    let mut passed = counts.map(|(&number, noun)| count(number, noun)).join(", ");
    if *unconfirmed > 0 {
        passed += &format!(" ({unconfirmed} with no reference to compare with)");
    }
    let mut report = line("passed", passed);
    if !skipped.is_empty() {
        let mut names = skipped.iter().take(MOST_NAMED).join(", ");
        if skipped.len() > MOST_NAMED {
            names += &format!(" and {} more", skipped.len() - MOST_NAMED);
        }
        report += &line("skipped", format!("{names} ({} ignored)", skipped.len()));
    }

    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    if let Some((input, cost)) = accepted.slowest() {
        let ours =
            accepted.time_of_main.map(|it| format!("; ours takes {:.0} ms", milliseconds(it)));
        let place = format!("ms, on {input}{}", ours.unwrap_or_default());
        let figures = [cost.time, limits.time].map(milliseconds);
        report += &usage("time", figures, &place, limits.is_time_stated);
    }
    let measured = costs.iter().filter(|(_, cost)| cost.memory > 0);
    if let Some((input, cost)) = measured.max_by_key(|(_, cost)| cost.memory) {
        let figures = [cost.memory, limits.memory].map(|bytes| bytes as f64 / MB);
        report += &usage("memory", figures, &format!("MB, on {input}"), limits.is_memory_stated);
    }
    report + &accepted.warnings.iter().map(|warning| line("warning", warning)).join("")
}

fn usage(label: &str, [used, limit]: [f64; 2], place: &str, is_stated: bool) -> String {
    let default = if is_stated { "" } else { " (the default limit; Cargo.toml gives none)" };
    let mut lines = line(label, format!("{used:.0} of {limit:.0} {place}{default}"));
    if used > limit * NEAR {
        let how = if used > limit { "over" } else { "near" };
        lines += &line("warning", format!("{how} the {label} limit"));
    }
    lines
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
