//! Feeds a solution arbitrary bytes and damaged golden inputs.

use crate::{Problem, call};
use anyhow::{Result, bail};
use grid_io::{Input, Output};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use std::io;

const CASES: u32 = 500;
const LIKELY: &[&str] = &["", "0", "1", "9", "-", " ", "\n", "[", "]", ",", "#", "2147483647"];

pub fn run(problem: &Problem) -> Result<()> {
    let mut originals = vec![Vec::new()];
    for case in problem.cases()? {
        if case.name.starts_with("sample") {
            originals.push(case.read("in")?);
        }
    }
    let patch = prop_oneof![3 => select(LIKELY).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..40)];
    let edits = vec((any::<Index>(), 0..3usize, patch), 1..4);
    let inputs = (select(originals), edits).prop_map(|(mut text, edits)| {
        for (index, removed, patch) in edits {
            let at = index.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), patch);
        }
        text
    });
    let config = Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&inputs, |text| {
        let solve = || (problem.solve)(&mut Input::new(&text[..]), &mut Output::new(io::sink()));
        call::catch(solve).map(drop).map_err(|panic| TestCaseError::fail(panic.to_string()))
    });
    match outcome {
        Ok(()) => Ok(()),
        Err(TestError::Fail(panic, text)) => bail!("{panic}\n  input: \"{}\"", text.escape_ascii()),
        Err(TestError::Abort(reason)) => bail!("{reason}"),
    }
}
