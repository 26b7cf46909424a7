//! Results of slow work, kept in folders that are named by a hash of what went in. Any number of
//! threads and processes may share a store.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Only this many of the most recently used results stay. A bundle makes three to five, of about a
/// megabyte each.
const KEPT: usize = 512;

#[derive(Clone)]
pub struct Store(pub PathBuf);

pub fn digest(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Store {
    /// The folder for `key`. If there is none yet, `fill` writes its files.
    pub fn folder(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let folder = self.0.join(digest(key));
        if folder.is_dir() {
            // Where a folder's time cannot be set, the oldest result goes first instead.
            let _ = File::open(&folder).and_then(|it| it.set_modified(SystemTime::now()));
            return Ok(folder);
        }
        fs::create_dir_all(&self.0).with_context(|| format!("cannot make {}", self.0.display()))?;
        // Filled aside, so that no other run meets half a result.
        let aside = tempfile::tempdir_in(&self.0)?;
        fill(aside.path())?;
        if let Err(error) = fs::rename(aside.path(), &folder)
            && !folder.is_dir()
        {
            return Err(error).with_context(|| format!("cannot make {}", folder.display()));
        }
        self.evict();
        Ok(folder)
    }

    fn evict(&self) {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let dated =
            entries.filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path())));
        for (_, folder) in dated.sorted().rev().skip(KEPT) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
