//! Writing a file that may hold something already.

use std::fs;
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::Path;

/// Leaves either the old file or the new one, whatever happens.
pub fn replace_file(file: &Path, text: &str) -> io::Result<()> {
    if !file.is_file() {
        return fs::write(file, text);
    }
    let mut new = tempfile::NamedTempFile::new_in(file.with_file_name(""))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(file.metadata()?.permissions())?;
    new.persist(file)?;
    Ok(())
}

/// The same on every machine and with every Rust, so it may be stored.
pub fn checksum(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
