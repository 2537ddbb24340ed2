//! Gives a file new contents. Whatever happens, the old or the new are whole on the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::signals::uninterrupted;

/// The file keeps its owner, permissions and links, and is not touched until `write` has succeeded.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    let old = open_old(path)?;
    let path = past_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    // A file without a name goes with the process, however that ends.
    let mut draft = tempfile::tempfile_in(folder)?;
    write(&mut draft)?;
    Ok(uninterrupted(|| install(draft, old, &path, folder))?)
}

fn open_old(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(_) => File::options().write(true).open(path).map(Some),
    }
}

/// The file that a link points at need not exist yet. A loop of links has been refused by [`open_old`].
fn past_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// A rename is atomic, so it is used wherever nobody could tell the new file from the old.
fn install(mut draft: File, old: Option<File>, path: &Path, folder: &Path) -> io::Result<()> {
    let mut new =
        tempfile::Builder::new().prefix("sudoku-lsp-").make_in(folder, |path| File::create_new(path))?;
    let is_alike = old.as_ref().is_none_or(|old| make_alike(new.as_file(), old).unwrap_or(false));
    copy(&mut draft, new.as_file_mut())?;
    // On a full disk, this is the room that the old file needs to grow.
    drop(draft);
    match old {
        Some(old) if !is_alike => overwrite(old, new, folder),
        // A file that is a mount point, as in a container, cannot be renamed over.
        Some(old) => new.persist(path).map(drop).or_else(|failure| overwrite(old, failure.file, folder)),
        None => new.persist(path).map(drop).map_err(|failure| failure.error),
    }
}

/// `new` outlasts a failure or a crash, when it is the only whole text.
fn overwrite(mut old: File, mut new: NamedTempFile, folder: &Path) -> io::Result<()> {
    // Its name has to reach the disk too, where a folder can be flushed.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    copy(new.as_file_mut(), &mut old).map_err(|error| {
        new.disable_cleanup(true);
        io::Error::new(error.kind(), format!("{error}; the whole text is in {}", new.path().display()))
    })
}

fn copy(from: &mut File, to: &mut File) -> io::Result<()> {
    from.rewind()?;
    let length = io::copy(from, to)?;
    to.set_len(length)?;
    to.sync_all()
}

/// Whether `new` can now take the place of `old` with nothing lost.
#[cfg(unix)]
fn make_alike(new: &File, old: &File) -> io::Result<bool> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    // Linux keeps access lists among these. Not every file system has any.
    let attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    let metadata = old.metadata()?;
    let has_owner = fchown(new, Some(metadata.uid()), Some(metadata.gid())).is_ok();
    new.set_permissions(metadata.permissions())?;
    Ok(has_owner && metadata.nlink() == 1 && attributes(new) == attributes(old))
}

/// The standard library shows neither the owner nor the links here.
#[cfg(not(unix))]
fn make_alike(_new: &File, _old: &File) -> io::Result<bool> {
    Ok(false)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_write_that_does_not_finish_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, "old").unwrap();
        let failed = replace(&path, |new| {
            new.write_all(b"half")?;
            // Windows lists the draft, and deletes it when the process ends.
            assert!(cfg!(windows) || fs::read_dir(folder.path())?.count() == 1);
            Err(io::Error::other("stopped"))
        });
        assert!(failed.is_err() && fs::read(&path).unwrap() == b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_failure_in_place_names_the_whole_text() {
        let folder = tempfile::tempdir().unwrap();
        let [old, mut new] = [(); 2].map(|()| NamedTempFile::new_in(&folder).unwrap());
        new.write_all(b"new").unwrap();
        let (unwritable, kept) = (File::open(&old).unwrap(), new.path().to_owned());
        let error = overwrite(unwritable, new, folder.path()).unwrap_err();
        assert!(error.to_string().ends_with(kept.to_str().unwrap()) && fs::read(kept).unwrap() == b"new");
    }
}
