//! The files in `templates/`, read when they are needed so that an edit takes effect at once.

use anyhow::{Context, Result};
use judging::Workspace;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, Table};

pub const FOLDER: &str = "crates/xtask/templates";

/// The templates for one judge.
pub struct Templates {
    /// The workspace's folder, then the one beside this tool's source.
    roots: [PathBuf; 2],
    /// The folders below a root that apply, the most particular first.
    layers: Vec<String>,
}

impl Templates {
    pub fn for_judge(workspace: &Workspace, judge: &str) -> Result<Self> {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates");
        let mut layers = vec![judge.to_owned()];
        if workspace.is_solution_only(judge)? {
            layers.push("leetcode".into());
        }
        layers.push(String::new());
        Ok(Self { roots: [workspace.root.join(FOLDER), own], layers })
    }

    /// The judge's own file of this name, or else the common one.
    pub fn read(&self, name: &str) -> Result<String> {
        let file = self.layers.iter().find_map(|layer| self.find(layer, name));
        read(&file.with_context(|| format!("{FOLDER}/{name} is missing"))?)
    }

    /// The entries of every `dependencies.toml` that applies.
    pub fn dependencies(&self) -> Result<Table> {
        let mut all = Table::new();
        for file in self.layers.iter().rev().flat_map(|layer| self.find(layer, "dependencies.toml"))
        {
            let mut list: DocumentMut =
                read(&file)?.parse().with_context(|| format!("{} is invalid", file.display()))?;
            // Its entries may stand under the heading that they have in a manifest.
            if let Some(Item::Table(entries)) = list.remove("dependencies") {
                all.extend(entries);
            }
            all.extend(list.into_table());
        }
        Ok(all)
    }

    fn find(&self, layer: &str, name: &str) -> Option<PathBuf> {
        self.roots.iter().map(|root| root.join(layer).join(name)).find(|file| file.exists())
    }
}

fn read(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    // Git may have given it Windows's line ends, and the lines that are added to it have none.
    Ok(judging::text::decode(&bytes).replace("\r\n", "\n"))
}
