//! A solution and the crates under it, as Cargo resolves them.

use super::command::{cargo, stdout_of};
use crate::judge::Judge;
use anyhow::{Context, Result};
use cargo_metadata::{
    DependencyKind, Edition, Metadata, MetadataCommand, Package, PackageId, Target,
};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// An index into the list that [`resolve`] gives, where the solution is first.
pub type CrateId = usize;

pub struct Crate {
    pub package: Package,
    /// Its module in the bundle. No two crates share one.
    pub module: String,
    pub root: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    /// By the names that its code calls them.
    pub dependencies: BTreeMap<String, CrateId>,
    pub is_solution: bool,
    pub is_third_party: bool,
    pub is_proc_macro: bool,
    pub is_provided: bool,
}

impl Crate {
    /// A variable that Cargo would set while compiling it.
    pub fn env(&self, key: &str) -> Option<String> {
        match key {
            "CARGO_PKG_NAME" => Some(self.package.name.to_string()),
            "CARGO_PKG_VERSION" => Some(self.package.version.to_string()),
            _ => None,
        }
    }
}

pub fn metadata(root: &Path, host: &str) -> Result<Metadata> {
    let json =
        stdout_of(cargo(root, "metadata").args(["--format-version=1", "--filter-platform", host]))?;
    Ok(MetadataCommand::parse(json)?)
}

pub fn resolve(root: &Path, metadata: &Metadata, name: &str, judge: &Judge) -> Result<Vec<Crate>> {
    // The metadata merges the features of the whole workspace, tests and all. This does not.
    let mut tree = cargo(root, "tree");
    let tree = stdout_of(tree.args([
        "--package",
        name,
        "--edges=normal",
        "--prefix=none",
        "--format={f}|{p} ",
    ]))?;
    let features_of = |package: &Package| {
        let label = format!("{} v{} ", package.name, package.version);
        let (features, _) = tree
            .lines()
            .filter_map(|line| line.split_once('|'))
            .find(|line| line.1.starts_with(&label))?;
        Some(features.split_terminator(',').map(String::from).collect::<BTreeSet<_>>())
    };
    let solution = metadata.workspace_packages().into_iter().find(|package| package.name == name);
    let solution =
        solution.with_context(|| format!("the workspace has no package named {name}"))?;

    let mut ids: Vec<&PackageId> = vec![&solution.id];
    let mut crates: Vec<Crate> = Vec::new();
    while let Some(&id) = ids.get(crates.len()) {
        let (package, is_solution) = (&metadata[id], crates.is_empty());
        let wanted =
            |target: &&Target| if is_solution { target.is_bin() } else { is_library(target) };
        let target = package
            .targets
            .iter()
            .find(wanted)
            .with_context(|| format!("{id} has nothing to bundle"))?;
        let mut dependencies = BTreeMap::new();
        for edge in metadata.resolve.iter().flat_map(|resolve| &resolve[id].deps) {
            let normal = edge.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal);
            if normal && features_of(&metadata[&edge.pkg]).is_some() {
                let known = ids.iter().position(|&id| *id == edge.pkg);
                dependencies.insert(edge.name.clone(), known.unwrap_or(ids.len()));
                ids.extend(known.is_none().then_some(&edge.pkg));
            }
        }
        let mut module = target.name.replace('-', "_");
        if crates.iter().any(|other| other.module == module) {
            module += &format!("_{}", crates.len());
        }
        crates.push(Crate {
            package: package.clone(),
            module,
            root: target.src_path.clone().into(),
            edition: target.edition,
            features: features_of(package).unwrap_or_default(),
            dependencies,
            is_solution,
            is_third_party: !metadata.workspace_members.contains(id),
            is_proc_macro: target.is_proc_macro(),
            is_provided: judge.provides(&package.name, &package.version),
        });
    }
    Ok(crates)
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_proc_macro()
}
