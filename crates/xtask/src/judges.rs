//! The table of judges, from `judges.toml`.

use anyhow::{Context, Result};
use cargo_metadata::Edition;
use cargo_metadata::semver::{Comparator, Version};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;

const PORTABLE: &str = "portable";

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    #[serde(skip)]
    pub name: String,
    pub rustc: String,
    pub edition: Edition,
    /// 0 in the table stands for unknown.
    #[serde(default)]
    pub source_limit: usize,
    #[serde(default)]
    provides: BTreeMap<String, Comparator>,
    #[serde(default)]
    pub solution_only: bool,
}

impl Judge {
    /// Whether the judge has a compatible version of this crate.
    pub fn provides(&self, name: &str, version: &Version) -> bool {
        self.provides.get(name).is_some_and(|theirs| theirs.matches(version))
    }
}

pub struct Judges(BTreeMap<String, Judge>);

impl Judges {
    pub fn load() -> Result<Self> {
        let table = toml::from_str(include_str!("../judges.toml"));
        Ok(Self(table.context("crates/xtask/judges.toml is invalid")?))
    }

    pub fn get(&self, name: &str) -> Result<Judge> {
        let unknown = || {
            format!("no judge `{name}`; crates/xtask/judges.toml has {}", self.0.keys().join(", "))
        };
        let mut judge = self.0.get(name).with_context(unknown)?.clone();
        judge.name = name.into();
        if judge.source_limit == 0 && name != PORTABLE {
            judge.source_limit = self.get(PORTABLE)?.source_limit;
        }
        Ok(judge)
    }

    pub fn get_or_portable(&self, name: &str) -> Result<Judge> {
        self.get(if self.0.contains_key(name) { name } else { PORTABLE })
    }

    /// The judge that a problem's name starts with, known or not.
    pub fn of_problem<'a>(&'a self, problem: &'a str) -> &'a str {
        let starts = |judge: &&String| problem.starts_with(&format!("{judge}-"));
        let known = self.0.keys().rfind(starts).map(String::as_str);
        known.or(problem.split('-').next()).unwrap_or_default()
    }
}
