//! The file that a bundle is written to. In the project, it replaces only an earlier bundle.

use anyhow::{Context, Result, ensure};
use judging::Workspace;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Nothing in or with one of these names is ever written, not even a new file.
const SOURCES: [&str; 7] =
    [".git", "Cargo.lock", "Cargo.toml", "build.rs", "src", "testdata", "tests"];

pub struct Output {
    /// As the user gave it.
    name: PathBuf,
    /// With every link followed.
    file: PathBuf,
    /// For a file in the project, where the hash of what was last written to it is kept.
    record: Option<PathBuf>,
}

impl Output {
    /// Fails if writing to `name` would lose something of the user's.
    pub fn new(workspace: &Workspace, name: &Path) -> Result<Self> {
        let unfollowed =
            in_real_folder(name).with_context(|| format!("cannot write {}", name.display()))?;
        let file = name.canonicalize().unwrap_or(unfollowed.clone());
        let mut output = Self { name: name.into(), file, record: None };
        let root = workspace.root.canonicalize()?;
        for path in [&output.file, &unfollowed, &std::path::absolute(name)?] {
            let Ok(inside) = path.strip_prefix(&root) else { continue };
            if inside.starts_with("target") || inside.iter().any(|part| part == "..") {
                continue;
            }
            let is_source = inside.iter().any(|part| SOURCES.iter().any(|name| part == *name));
            ensure!(!is_source, output.one_of_your_sources());
            output.record = Some(workspace.generated("bundle/written")?.join(digest(&output.file)));
        }
        output.ensure_replaceable()?;
        Ok(output)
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
            .with_context(|| format!("cannot write {}", self.name.display()))?;
        if let Some(record) = &self.record {
            fs::write(record, digest(text.as_bytes()))?;
        }
        Ok(())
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
        let Some(record) = self.record.as_ref().filter(|_| self.file.is_file()) else {
            return Ok(());
        };
        let old = fs::read(&self.file).with_context(|| format!("cannot read {name}"))?;
        let is_recorded = fs::read_to_string(record).is_ok_and(|hash| hash == digest(&old[..]));
        ensure!(
            old.is_empty() || is_recorded || is_unrecorded_bundle(&String::from_utf8_lossy(&old)),
            "{name} is not a bundle as this command left it; remove it, or choose another file"
        );
        Ok(())
    }
}

/// Versions that kept no record ended a bundle with its libraries in this form.
fn is_unrecorded_bundle(text: &str) -> bool {
    text.contains("\n#[allow(warnings)]\nmod ") && text.ends_with("\n}\n")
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

/// Leaves either the old file or the new one, whatever happens.
fn replace_file(file: &Path, text: &str) -> io::Result<()> {
    if !file.is_file() {
        return fs::write(file, text);
    }
    let mut new = tempfile::NamedTempFile::new_in(file.with_file_name(""))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(file.metadata()?.permissions())?;
    new.persist(file)?;
    Ok(())
}
