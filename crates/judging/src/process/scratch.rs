//! Files that stand in for a program's streams.

use std::fs::File;
use std::io;

/// An empty file with no name. A run needs three, so where it can be it is kept off the disk.
pub fn scratch_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("stream", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    return tempfile::tempfile();
}
