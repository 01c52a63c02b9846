//! Files that hold secrets: for their owner alone, and there whole or not at all.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Context as _;
use tempfile::NamedTempFile;

/// In place of a path, it stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

pub fn write_private(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fill_private(path, |file| Ok(file.write_all(bytes)?))
}

/// Replaces `path` only if `fill` succeeds.
pub fn fill_private(
    path: &Path,
    fill: impl FnOnce(&mut File) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let write = || {
        // A temporary file is owner-only from the start.
        let mut draft = NamedTempFile::new_in(folder_of(path))?;
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|refused| refused.error)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn open(path: &Path) -> anyhow::Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == STANDARD_STREAM
}
