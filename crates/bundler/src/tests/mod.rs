//! The passes as text in, text out. Only `sameness` starts rustc.

mod flatten;
mod leetcode;
mod link;
mod minify;
mod prune;
mod sameness;

use crate::krate::{Crate, Form, Role};
use crate::load::{Draft, Loaded};
use crate::passes::prune::Pruning;
use crate::syntax::cfg::Settings;
use anyhow::Result;
use cargo_metadata::Edition;
use cargo_metadata::semver::Version;
use itertools::Itertools;
use std::fs;
use tempfile::TempDir;

/// A solution and libraries. Each crate depends on those after it, and has its name as a feature.
struct Crates {
    folder: TempDir,
    crates: Vec<Crate>,
}

impl Crates {
    fn new(solution: &str, libraries: &[(&str, &str)]) -> Self {
        let mut this = Self { folder: tempfile::tempdir().unwrap(), crates: Vec::new() };
        for (id, &(name, text)) in [("solution", solution)].iter().chain(libraries).enumerate() {
            let file = format!("{name}/lib.rs");
            let later = (1..).zip(libraries).skip(id);
            this.crates.push(Crate {
                package: name.into(),
                version: Version::new(0, 1, 0),
                module: name.into(),
                root: this.folder.path().join(&file),
                edition: Edition::E2021,
                settings: Settings { features: [name.into()].into(), ..Settings::default() },
                env: [("CARGO_PKG_NAME".into(), name.into())].into(),
                dependencies: later.map(|(id, library)| (library.0.into(), id)).collect(),
                notice: Some(String::new()),
                is_from_registry: false,
                form: Form::Source,
                role: if id == 0 { Role::Solution } else { Role::Inlined },
            });
            this = this.file(&file, text);
        }
        this
    }

    fn file(self, path: &str, text: &str) -> Self {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn draft(&self, solution_only: bool, pruning: Pruning) -> Result<Draft> {
        Loaded::new(self.folder.path(), self.crates.clone(), solution_only)?.draft(pruning)
    }

    /// The text of each unit, on one line.
    fn texts(&self, pruning: Pruning) -> Vec<String> {
        self.draft(false, pruning).unwrap().program.texts().map(one_line).collect()
    }

    #[track_caller]
    fn refusal(&self, solution_only: bool) -> String {
        let error = self.draft(solution_only, Pruning::Members).err().expect("it was not refused");
        one_line(&format!("{error:#}").replace('\\', "/"))
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}
