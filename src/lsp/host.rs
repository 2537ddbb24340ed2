//! All that the server needs from the place where it runs. Nothing in this crate, or below it, reads a clock, starts a
//! thread, draws a random number or touches a file in any other way.

use std::io;
use std::time::Duration;

use futures::future::BoxFuture;
use model::Clock;
use tower_lsp::lsp_types::Url;

/// The world around the server, such as a process or a browser's worker.
pub trait Host: Sync {
    fn clock(&self) -> Clock;

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;

    /// Runs a task on the thread that handles messages.
    fn spawn_task(&self, task: BoxFuture<'static, ()>);

    /// Runs slow work where it holds up no message.
    fn spawn_worker(&self, work: Box<dyn FnOnce() + Send>);

    /// How many workers can make progress at once.
    fn parallelism(&self) -> usize;

    /// A number that differs on every call.
    fn random(&self) -> u64;

    /// For a new puzzle. A host may fix it, to get the same puzzles each time.
    fn puzzle_seed(&self) -> u64 {
        self.random()
    }

    // The rest may wait for the world, and are called on a worker.

    /// SudokuPad's answer for a path, or a sentence that says why there is none.
    fn download(&self, path: &str) -> Result<String, String>;

    /// Saves a text, under a name that starts with `prefix`, in a file that lasts as long as the server does.
    fn save_temporary(&self, prefix: &str, text: &str) -> io::Result<Url>;

    /// Saves a new file beside a document, as `NAME-{label}-1.{extension}` or under the next free number. The result
    /// is its name for the user.
    fn save_beside(&self, document: &Url, label: &str, extension: &str, bytes: &[u8]) -> io::Result<String>;

    /// Saves the file that the user has named. A failure leaves an old file of that name whole.
    fn save(&self, file: &Url, bytes: &[u8]) -> io::Result<()>;
}
