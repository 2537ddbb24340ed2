//! The log, which the script passes to the client.

use std::io::{self, Write};

use tracing::Level;

use crate::imports;

/// The subscriber writes each line in one piece.
struct Lines;

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        imports::log(line.as_ptr(), line.len());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn start(level: u32) {
    let level = match level {
        0 => Level::ERROR,
        1 => Level::INFO,
        _ => Level::DEBUG,
    };
    let log = tracing_subscriber::fmt().with_writer(|| Lines).without_time().with_target(false);
    let _ = log.with_max_level(level).try_init();
    // The trap that follows says nothing of its cause.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{}", panic.to_string().replace('\n', " "))));
}
