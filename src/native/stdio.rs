//! Connects the server to standard input and output.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::framing;
use crate::host::NativeHost;

static HOST: NativeHost = NativeHost::new();

/// How long the last answers may take to reach a client that has stopped reading.
const FAREWELL: Duration = Duration::from_secs(2);

/// Serves one client on standard input and output, until `exit` or the end of the input.
pub fn serve() -> ExitCode {
    let runtime = match tokio::runtime::Builder::new_current_thread().enable_time().build() {
        Ok(runtime) => runtime,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: cannot start the server: {error}");
            return ExitCode::from(2);
        }
    };
    // Plain threads own both streams: tokio's blocked read of standard input would keep the process alive.
    let (to_dispatcher, incoming) = tokio::sync::mpsc::channel(64);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(frame)) = framing::read(&mut input) {
            if to_dispatcher.blocking_send(lsp::decode(frame)).is_err() {
                break;
            }
        }
    });
    let (outgoing, mut to_write) = tokio::sync::mpsc::unbounded_channel::<Vec<u8>>();
    let (writing, writing_ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        while let Some(body) = to_write.blocking_recv() {
            if framing::write(&mut io::stdout().lock(), &body).is_err() {
                break;
            }
        }
        drop(writing);
    });

    let was_shut_down = runtime.block_on(lsp::serve(&HOST, incoming, outgoing));
    runtime.shutdown_background();
    HOST.remove_temporary_files();
    let _ = writing_ended.recv_timeout(FAREWELL);
    if was_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
