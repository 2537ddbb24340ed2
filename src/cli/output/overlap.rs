//! Refuses to write to a file that is being read, which would destroy it or feed a command its own output.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{Status, tell};
use crate::input::file::name_of;

/// `file` is written besides the standard streams. No inputs stand for standard input.
pub(crate) fn refuse_overlap(inputs: &[PathBuf], file: Option<&Path>) -> Result<(), Status> {
    // A terminal, a socket or /dev/null may well be both ends.
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|found| found.is_file());
    let outputs = [
        ("the output file", file.and_then(open)),
        ("standard output", Handle::stdout().ok().filter(is_regular)),
        ("standard error", Handle::stderr().ok().filter(is_regular)),
    ];
    if outputs.iter().all(|(_, output)| output.is_none()) {
        return Ok(());
    }
    let stdin = Path::new("-");
    for path in inputs.iter().map(PathBuf::as_path).chain(inputs.is_empty().then_some(stdin)) {
        let input = if path == stdin { Handle::stdin().ok() } else { open(path) };
        if let Some((role, _)) = outputs.iter().find(|(_, output)| output.is_some() && *output == input) {
            tell(&format!("error: {} is both an input and {role}; write to another file\n", name_of(path)));
            return Err(Status::Unusable);
        }
    }
    Ok(())
}

/// Opening a named pipe would wait for its writer, and closing it would cut the writer off.
fn open(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
