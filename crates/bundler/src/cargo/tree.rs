//! The packages under one package, from `cargo tree`.
//!
//! `cargo metadata` would merge the features of the whole workspace, tests and all, and would
//! download every member's dependencies.

use super::command::{cargo, stdout_of};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Node {
    /// As Cargo shows it: name, version and any source other than the usual registry.
    pub label: String,
    pub name: String,
    pub version: String,
    /// For a package that is on this machine by path.
    pub folder: Option<PathBuf>,
    pub features: BTreeSet<String>,
    pub children: Vec<usize>,
}

/// The package itself is first.
pub fn tree(root: &Path, package: &str) -> Result<Vec<Node>> {
    let alone = read(root, package, None)?;
    // A dev-dependency can turn a library's feature on, and the file must be what is tested.
    if alone[1..].iter().filter_map(|node| node.folder.as_deref()).any(may_have_features) {
        let names: Vec<_> = alone[0].children.iter().map(|&child| &alone[child].label).collect();
        let is_changed = |node: &Node| {
            let mut own = alone.iter().filter(|it| it.folder.is_some());
            own.any(|it| it.label == node.label && it.features != node.features)
        };
        if let Ok(tested) = read(root, package, Some(&names))
            && tested.iter().any(is_changed)
        {
            return Ok(tested);
        }
    }
    Ok(alone)
}

/// This saves asking Cargo a second time. An optional dependency is a feature too.
fn may_have_features(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.contains("features") || manifest.contains("optional")
}

/// With `as_tested`, the features are those of a test build, and only these of the package's own
/// dependencies are kept.
fn read(root: &Path, package: &str, as_tested: Option<&[&String]>) -> Result<Vec<Node>> {
    let edges = if as_tested.is_some() { "--edges=normal,dev" } else { "--edges=normal" };
    let options = [edges, "--prefix=depth", "--format=|{p}|{f}", "--color=never"];
    let text = stdout_of(cargo(root, "tree").args(["--package", package]).args(options))?;
    let mut nodes: Vec<Node> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    let mut is_for_tests = false;
    for line in text.lines() {
        let (depth, node) = parse(line).with_context(|| format!("cargo tree printed `{line}`"))?;
        if depth == 1 {
            is_for_tests = as_tested.is_some_and(|kept| !kept.contains(&&node.label));
        }
        if is_for_tests {
            continue;
        }
        let is_same = |it: &Node| it.label == node.label && it.features == node.features;
        let id = nodes.iter().position(is_same).unwrap_or_else(|| {
            nodes.push(node);
            nodes.len() - 1
        });
        ancestors.truncate(depth);
        if let Some(&parent) = ancestors.last() {
            nodes[parent].children.push(id);
        }
        ancestors.push(id);
    }
    Ok(nodes)
}

fn parse(line: &str) -> Option<(usize, Node)> {
    let (depth, rest) = line.trim_end_matches(" (*)").split_once('|')?;
    let (label, features) = rest.rsplit_once('|')?;
    let label = label.replacen(" (proc-macro)", "", 1);
    let (name, rest) = label.split_once(" v")?;
    let (version, source) = rest.split_once(" (").unwrap_or((rest, ""));
    let folder = source.strip_suffix(')').map(PathBuf::from).filter(|path| path.is_absolute());
    let features = features.split_terminator(',').map(String::from).collect();
    let (name, version) = (name.into(), version.into());
    Some((
        depth.parse().ok()?,
        Node { label, name, version, folder, features, children: Vec::new() },
    ))
}
