//! Replaces a file in one step, so that a crash leaves either the old text or the new.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// The file keeps its permissions. A link to it, as a folder of dotfiles has, stays a link.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}
