//! Bare `rustc`, as a judge runs it.

use super::graph::{Crate, CrateId};
use crate::cargo::command::stdout_of;
use crate::judge::Judge;
use anyhow::{Context, Result};
use cargo_metadata::Edition;
use cargo_metadata::semver::Version;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub struct Compiler {
    program: PathBuf,
    version: Version,
    pub host: String,
}

impl Compiler {
    /// The `chosen` compiler, or else the judge's version if rustup has it, or else the usual one.
    pub fn find(judge: &Judge, chosen: Option<&Path>) -> Result<Self> {
        let program = match chosen {
            // Compiling changes folder, so only a bare name may stay relative.
            Some(path) if path.components().count() > 1 => std::path::absolute(path)?,
            Some(name) => name.into(),
            None => from_rustup(&judge.rustc)
                .unwrap_or(env::var_os("RUSTC").unwrap_or("rustc".into()).into()),
        };
        let about = stdout_of(Command::new(&program).arg("-vV"))?;
        let field = |key| {
            let value = about.lines().find_map(|line| line.strip_prefix(key));
            value.with_context(|| format!("{} is not rustc", program.display()))
        };
        Ok(Self { version: field("release: ")?.parse()?, host: field("host: ")?.into(), program })
    }

    /// Its version, and how that stands to the judge's.
    pub fn describe(&self, judge: &Judge) -> String {
        let theirs: Vec<u64> = judge.rustc.split('.').take(2).flat_map(str::parse).collect();
        let remark = match [self.version.major, self.version.minor][..].cmp(&theirs) {
            std::cmp::Ordering::Equal => String::new(),
            std::cmp::Ordering::Less => format!(", older than the judge's {}", judge.rustc),
            std::cmp::Ordering::Greater => {
                format!(
                    ", newer than the judge's {0} (to match it: rustup toolchain install {0})",
                    judge.rustc
                )
            }
        };
        format!("rustc {}{remark}", self.version)
    }

    pub fn command(&self, edition: Edition) -> Command {
        let mut rustc = Command::new(&self.program);
        rustc.args(["--edition", edition.as_str()]);
        rustc
    }

    /// Builds the crates that a judge provides, once for each compiler, and gives the arguments
    /// that link to them.
    pub fn provide(
        &self,
        crates: &[Crate],
        ids: &BTreeSet<CrateId>,
        cache: &Path,
    ) -> Result<Vec<String>> {
        let mut arguments = vec![format!("-Ldependency={}", cache.display())];
        for krate in ids.iter().map(|&id| &crates[id]) {
            let library = self.library(crates, krate, cache)?;
            arguments.push(format!("--extern={}={}", krate.module, library.display()));
        }
        Ok(arguments)
    }

    fn library(&self, crates: &[Crate], krate: &Crate, cache: &Path) -> Result<PathBuf> {
        let mut rustc = self.command(krate.edition);
        rustc.args(["-O", "--crate-type=rlib", "--cap-lints=allow", "--crate-name", &krate.module]);
        rustc.args(krate.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
        for (name, &id) in &krate.dependencies {
            rustc.arg(format!(
                "--extern={name}={}",
                self.library(crates, &crates[id], cache)?.display()
            ));
        }
        rustc.arg(format!("-Ldependency={}", cache.display())).arg(&krate.root);

        let mut key = DefaultHasher::new();
        (&self.version, &self.program, rustc.get_args().collect::<Vec<_>>()).hash(&mut key);
        let library = cache.join(format!("lib{}-{:x}.rlib", krate.module, key.finish()));
        if !library.exists() {
            // Built aside, so that no other run meets half a file.
            let aside = tempfile::tempdir_in(cache)?;
            let built = aside.path().join("lib.rlib");
            rustc.arg(format!("-Cmetadata={:x}", key.finish())).arg("-o").arg(&built);
            stdout_of(&mut rustc)
                .with_context(|| format!("cannot build the judge's `{}`", krate.module))?;
            if !library.exists() {
                fs::rename(built, &library)?;
            }
        }
        Ok(library)
    }
}

fn from_rustup(version: &str) -> Option<PathBuf> {
    let installed = stdout_of(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let matches =
        |name: &&str| name.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']));
    let toolchain = installed.split_whitespace().find(matches)?;
    let path = stdout_of(Command::new("rustup").args(["which", "--toolchain", toolchain, "rustc"]))
        .ok()?;
    Some(path.trim().into())
}
