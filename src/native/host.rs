//! The server's host in a process: tokio's tasks and threads, the system's clock, and real files.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Duration;

use futures::future::BoxFuture;
use lsp::Host;
use model::Clock;
use parking_lot::Mutex;
use tempfile::TempPath;
use tower_lsp::lsp_types::Url;

use crate::replace;

/// A seed that differs on every call.
pub fn fresh_seed() -> u64 {
    // The standard library keys these hashers from the system's randomness, and cannot fail to.
    RandomState::new().hash_one(())
}

pub(crate) struct NativeHost {
    temporary_files: Mutex<Vec<TempPath>>,
}

impl NativeHost {
    pub const fn new() -> Self {
        Self { temporary_files: Mutex::new(Vec::new()) }
    }

    pub fn remove_temporary_files(&self) {
        self.temporary_files.lock().clear();
    }
}

impl Host for NativeHost {
    fn clock(&self) -> Clock {
        Clock::SYSTEM
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(time))
    }

    fn spawn_task(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn spawn_worker(&self, work: Box<dyn FnOnce() + Send>) {
        tokio::task::spawn_blocking(work);
    }

    fn parallelism(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn download(&self, path: &str) -> Result<String, String> {
        crate::download(path)
    }

    fn random(&self) -> u64 {
        fresh_seed()
    }

    /// The editors' tests fix it.
    fn puzzle_seed(&self) -> u64 {
        std::env::var("SUDOKU_LSP_SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or_else(fresh_seed)
    }

    fn save_temporary(&self, prefix: &str, text: &str) -> io::Result<Url> {
        let mut file = tempfile::Builder::new().prefix(&format!("{prefix}-")).suffix(".txt").tempfile()?;
        file.write_all(text.as_bytes())?;
        let uri =
            Url::from_file_path(file.path()).map_err(|()| io::Error::other("its path is not absolute"))?;
        self.temporary_files.lock().push(file.into_temp_path());
        Ok(uri)
    }

    /// A document that is no file has the temporary folder.
    fn save_beside(&self, document: &Url, label: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
        let own = path_of(document).unwrap_or_else(|| std::env::temp_dir().join("sudoku"));
        let stem = own.file_stem().unwrap_or_default().to_string_lossy();
        let mut number = 0;
        loop {
            number += 1;
            let path = own.with_file_name(format!("{stem}-{label}-{number}.{extension}"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created?.write_all(bytes).map(|()| path.display().to_string()),
            }
        }
    }

    fn save(&self, file: &Url, bytes: &[u8]) -> io::Result<()> {
        let path = path_of(file).ok_or_else(|| io::Error::other("it is not a file on this machine"))?;
        replace(&path, |file| file.write_all(bytes))
    }
}

fn path_of(uri: &Url) -> Option<std::path::PathBuf> {
    uri.to_file_path().ok().filter(|_| uri.scheme() == "file")
}
