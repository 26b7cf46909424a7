//! The checkout and its problems.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
}

pub struct Problem {
    pub name: String,
    pub about: About,
}

/// A manifest's `[package.metadata.problem]`. Every key is optional.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct About {
    pub judge: String,
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn locate() -> Result<Self> {
        let here = env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join("crates/problems").is_dir());
        Ok(Self {
            root: root
                .context("no crates/problems here or above; run this in the checkout")?
                .into(),
        })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.root.join("crates/problems").join(name)
    }

    pub fn testdata(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    /// A folder for generated files, made if need be.
    pub fn generated(&self, folder: &str) -> Result<PathBuf> {
        let folder = self.root.join("target").join(folder);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).stdin(Stdio::null()).args([subcommand, "--quiet"]);
        cargo
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let folders = fs::read_dir(self.crate_folder(""))?.flatten();
        let crates = folders.filter(|folder| folder.path().join("Cargo.toml").exists());
        Ok(crates.map(|folder| folder.file_name().to_string_lossy().into()).sorted().collect())
    }

    pub fn problems(&self) -> Result<Vec<Problem>> {
        self.names()?.into_iter().map(|name| self.problem(name)).collect()
    }

    /// The problem with this name, or the only one whose name holds it.
    pub fn find(&self, fragment: &str) -> Result<Problem> {
        let (names, fragment) = (self.names()?, fragment.to_lowercase());
        if names.contains(&fragment) {
            return self.problem(fragment);
        }
        match &names.into_iter().filter(|name| name.contains(&fragment)).collect_vec()[..] {
            [name] => self.problem(name.clone()),
            [] => bail!("no problem's name holds `{fragment}`; `cargo xtask list` shows them"),
            names => bail!("`{fragment}` could be any of:\n  {}", names.join("\n  ")),
        }
    }

    fn problem(&self, name: String) -> Result<Problem> {
        let read = || -> Result<About> {
            let manifest = fs::read_to_string(self.crate_folder(&name).join("Cargo.toml"))?;
            let manifest: toml::Value = toml::from_str(&manifest)?;
            let about = ["package", "metadata", "problem"]
                .iter()
                .try_fold(&manifest, |table, key| table.get(key));
            Ok(about.cloned().map(toml::Value::try_into).transpose()?.unwrap_or_default())
        };
        let about =
            read().with_context(|| format!("cannot read crates/problems/{name}/Cargo.toml"))?;
        Ok(Problem { name, about })
    }

    /// The `.in` files of a problem.
    pub fn inputs(&self, name: &str) -> Vec<PathBuf> {
        let files = fs::read_dir(self.testdata(name)).into_iter().flatten().flatten();
        files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|e| e == "in"))
            .collect()
    }
}

/// What a command prints. If it fails, the error holds what it said.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    if output.status.success() {
        return Ok(stdout.into_owned());
    }
    match [stderr.trim_end(), stdout.trim_end()].into_iter().find(|text| !text.is_empty()) {
        Some(complaint) => bail!("{complaint}"),
        None => bail!("{program} failed: {}", output.status),
    }
}
