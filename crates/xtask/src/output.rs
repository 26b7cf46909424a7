//! The file that a bundle is written to. In the project, it replaces only an earlier bundle.

use crate::files::replace_file;
use anyhow::{Context, Result, ensure};
use judging::Workspace;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

/// Nothing in or with one of these names is ever written, not even a new file.
const SOURCES: [&str; 7] =
    [".git", "Cargo.lock", "Cargo.toml", "build.rs", "src", "testdata", "tests"];

const RECORDS: &str = "bundle/written";

/// Notes that this text is a bundle, so that a file which holds just that may be replaced.
pub fn record(workspace: &Workspace, text: &str) -> Result<()> {
    Ok(fs::write(workspace.generated(RECORDS)?.join(digest(text.as_bytes())), "")?)
}

pub struct Output {
    /// As the user gave it.
    name: PathBuf,
    /// With every link followed.
    file: PathBuf,
    /// For a file in the project, the folder that has the hash of each bundle that was written.
    records: Option<PathBuf>,
}

impl Output {
    /// Fails if writing to `name` would lose something of the user's.
    pub fn new(workspace: &Workspace, name: &Path) -> Result<Self> {
        let unfollowed =
            in_real_folder(name).with_context(|| format!("cannot write {}", name.display()))?;
        let file = name.canonicalize().unwrap_or(unfollowed.clone());
        let mut output = Self { name: name.into(), file, records: None };
        let root = workspace.root.canonicalize()?;
        for path in [&output.file, &unfollowed, &std::path::absolute(name)?] {
            let Ok(inside) = path.strip_prefix(&root) else { continue };
            if inside.iter().any(|part| part == "..") {
                continue;
            }
            let is_source = inside.iter().any(|part| SOURCES.iter().any(|name| part == *name));
            ensure!(!is_source || inside.starts_with("target"), output.one_of_your_sources());
            output.records = Some(workspace.generated(RECORDS)?);
        }
        output.ensure_replaceable()?;
        Ok(output)
    }

    /// For `--all`, whose folder holds only what it wrote, and is replaced whole.
    pub fn generated(file: PathBuf) -> Self {
        Self { name: file.clone(), file, records: None }
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    /// A library's files may lie anywhere.
    pub fn ensure_not_among<'a>(&self, sources: impl Iterator<Item = &'a Path>) -> Result<()> {
        let is_source = sources.flat_map(Path::canonicalize).any(|source| source == self.file);
        ensure!(!is_source, self.one_of_your_sources());
        Ok(())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.ensure_replaceable()?;
        replace_file(&self.file, text)
            .with_context(|| format!("cannot write {}", self.name.display()))
    }

    fn one_of_your_sources(&self) -> String {
        format!(
            "{} is one of your sources, or among them; choose another file",
            self.name.display()
        )
    }

    fn ensure_replaceable(&self) -> Result<()> {
        let name = self.name.display();
        ensure!(!self.file.is_dir(), "{name} is a folder; name a file");
        let Some(records) = self.records.as_ref().filter(|_| self.file.is_file()) else {
            return Ok(());
        };
        let old = fs::read(&self.file).with_context(|| format!("cannot read {name}"))?;
        let hash = digest(&old[..]);
        // Format 2 kept the hash in a record that is named for the file's path.
        let by_path = fs::read_to_string(records.join(digest(&self.file)));
        let is_recorded = records.join(&hash).exists() || by_path.is_ok_and(|kept| kept == hash);
        ensure!(
            old.is_empty() || is_recorded,
            "{name} is not a bundle as this command left it; remove it, or choose another file"
        );
        Ok(())
    }
}

fn in_real_folder(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    match file.parent().zip(file.file_name()) {
        Some((folder, name)) => Ok(folder.canonicalize()?.join(name)),
        None => Ok(file),
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
