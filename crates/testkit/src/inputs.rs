//! The one list of inputs that tests, the bundle's check and benchmarks all use.

use crate::problem::Problem;
use anyhow::Result;
use judging::cases::{Case, Found};
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct TestInput {
    pub name: String,
    pub kind: Kind,
    source: Source,
    /// For a large input, what the first program to run on it printed.
    pub first_answer: OnceLock<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Case,
    Large {
        with_reference: bool,
    },
    /// One size of a `.scaling`.
    Size {
        scaling: &'static str,
        n: usize,
    },
}

enum Source {
    Files(Case),
    Generator(Box<dyn Fn() -> String + Send + Sync>, OnceLock<Vec<u8>>),
}

/// The cases, then the large inputs, then the sizes of each scaling.
pub fn list(problem: &'static Problem, found: &Found) -> Vec<TestInput> {
    let mut inputs = Vec::new();
    let mut add = |name: String, kind, source| {
        inputs.push(TestInput { name, kind, source, first_answer: OnceLock::new() });
    };
    for case in &found.cases {
        add(case.name.clone(), Kind::Case, Source::Files(case.clone()));
    }
    for bench in &problem.benches {
        if let Some(generate) = &bench.input {
            let kind = Kind::Large { with_reference: bench.with_reference };
            add(bench.name.clone(), kind, Source::generator(generate));
        }
    }
    for scaling in &problem.scalings {
        for &n in &scaling.sizes {
            let kind = Kind::Size { scaling: &scaling.name, n };
            let source = Source::generator(move || (scaling.input)(n));
            add(format!("{}/{n}", scaling.name), kind, source);
        }
    }
    inputs
}

impl Source {
    fn generator(generate: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self::Generator(Box::new(generate), OnceLock::new())
    }
}

impl TestInput {
    /// Its files, unless it is generated.
    pub fn case(&self) -> Option<&Case> {
        match &self.source {
            Source::Files(case) => Some(case),
            Source::Generator(..) => None,
        }
    }

    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match &self.source {
            Source::Files(case) => Ok(case.input()?.read()?.into()),
            Source::Generator(generate, made) => Ok(made.get_or_init(|| generate().into()).into()),
        }
    }

    /// What a failure calls it.
    pub fn label(&self) -> Result<String> {
        match self.case() {
            Some(case) => Ok(case.input()?.label.clone()),
            None => Ok(format!("the large input {}", self.name)),
        }
    }
}
