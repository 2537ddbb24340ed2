//! Atomic writes.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Writes a file beside the old one, and gives it the old one's place only once it is whole.
pub(super) fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    // Through a link, the file that it points at is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let create = |path: &Path| File::create_new(path);
    let mut new = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    permissions.map(|permissions| new.as_file().set_permissions(permissions)).transpose()?;
    write(new.as_file_mut())?;
    new.as_file().sync_all()?;
    Ok(new.persist(&path).map(drop).map_err(|failure| failure.error)?)
}
