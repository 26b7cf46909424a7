//! A problem's golden files.

use crate::Problem;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

pub const EXTENSIONS: [&str; 3] = ["in", "out", "err"];

/// The files `<name>.in`, `<name>.out` and `<name>.err`, whichever exist.
pub struct Case<'a> {
    pub problem: &'a Problem,
    pub name: String,
}

impl Problem {
    pub(crate) fn case(&self, name: impl Into<String>) -> Case<'_> {
        Case { problem: self, name: name.into() }
    }

    /// Every case that has any file, in order of name. Having none is an error.
    pub(crate) fn cases(&self) -> Result<Vec<Case<'_>>> {
        let files = fs::read_dir(self.testdata()).into_iter().flatten().flatten();
        let cases = files
            .filter_map(|file| {
                let file = file.file_name().to_string_lossy().into_owned();
                let (name, extension) = file.rsplit_once('.')?;
                (EXTENSIONS.contains(&extension) && !name.starts_with('.')).then(|| name.to_owned())
            })
            .sorted()
            .dedup()
            .map(|name| self.case(name))
            .collect_vec();
        let first = self.case("sample-1").label("in");
        ensure!(
            !cases.is_empty(),
            "no cases: put an input in {first} and its answer in sample-1.out"
        );
        Ok(cases)
    }
}

impl Case<'_> {
    pub fn path(&self, extension: &str) -> PathBuf {
        self.problem.testdata().join(format!("{}.{extension}", self.name))
    }

    /// The path from the workspace's root, for messages.
    pub fn label(&self, extension: &str) -> String {
        format!("testdata/{}/{}.{extension}", self.problem.name, self.name)
    }

    pub fn read(&self, extension: &str) -> Result<Vec<u8>> {
        self.read_if_there(extension)?
            .with_context(|| format!("{} is missing", self.label(extension)))
    }

    pub fn read_if_there(&self, extension: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.path(extension)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => {
                read.map(Some).with_context(|| format!("cannot read {}", self.label(extension)))
            }
        }
    }
}
