//! Where the files that code names are found. In a macro, that depends on where it is called.

use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Folders {
    /// Where `mod name;` looks.
    pub modules: PathBuf,
    /// What `#[path]` is relative to.
    pub path_base: PathBuf,
    /// What `include!` is relative to.
    pub includes: PathBuf,
}

impl Folders {
    /// For a file that keeps its modules beside it, as `lib.rs` does.
    pub fn beside(file: &Path) -> Self {
        let folder = file.parent().unwrap_or(file);
        Self { modules: folder.into(), path_base: folder.into(), includes: folder.into() }
    }

    /// Inside `mod name {...}`, which may have a `#[path]`.
    pub fn inside(&self, name: &str, path: Option<String>) -> Self {
        let modules = match path {
            Some(path) => self.path_base.join(path),
            None => self.modules.join(name.trim_start_matches("r#")),
        };
        Self { path_base: modules.clone(), modules, includes: self.includes.clone() }
    }

    /// The file of `mod name;`, which may have a `#[path]`, and the folders within it.
    pub fn module_file(&self, name: &str, path: Option<String>) -> (PathBuf, Self) {
        let folder = self.modules.join(name.trim_start_matches("r#"));
        let file = match path {
            Some(path) => self.path_base.join(path),
            None if folder.join("mod.rs").exists() => folder.join("mod.rs"),
            None => {
                let file = folder.with_extension("rs");
                let folders = Self { modules: folder, ..Self::beside(&file) };
                return (file, folders);
            }
        };
        let folders = Self::beside(&file);
        (file, folders)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Module(Folders),
    /// In the definition of this macro.
    Macro(String),
}

/// Where each macro is called.
#[derive(Clone, Default, PartialEq)]
pub struct Sites(BTreeMap<String, BTreeSet<Site>>);

impl Sites {
    pub fn add(&mut self, name: &str, site: Site) {
        self.0.entry(name.into()).or_default().insert(site);
    }

    /// The folders of a macro's calls, if they all have the same.
    pub fn folders(&self, name: &str) -> Option<Folders> {
        let (mut waiting, mut seen) = (vec![name], BTreeSet::new());
        let mut found = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            for site in self.0.get(name).into_iter().flatten() {
                match site {
                    Site::Module(folders) => _ = found.insert(folders),
                    Site::Macro(outer) if seen.insert(outer) => waiting.push(outer),
                    Site::Macro(_) => {}
                }
            }
        }
        found.into_iter().exactly_one().ok().cloned()
    }
}
