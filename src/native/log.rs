//! The log on standard error. It is off unless `SUDOKU_LSP_LOG` names a level.

use std::io::stderr;

use tracing::level_filters::LevelFilter;

const VARIABLE: &str = "SUDOKU_LSP_LOG";

pub fn start() {
    let Some(asked) = std::env::var_os(VARIABLE).filter(|asked| !asked.is_empty()) else { return };
    let named = asked.to_string_lossy().parse::<LevelFilter>().ok();
    let level = named.unwrap_or(LevelFilter::INFO);
    // Reporting that standard error is closed would panic.
    let log = tracing_subscriber::fmt()
        .with_writer(stderr)
        .log_internal_errors(false)
        .with_target(false)
        .with_max_level(level);
    if level == LevelFilter::OFF || log.try_init().is_err() {
        return;
    }
    // Every panic passes through here, whoever catches it.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{}", panic.to_string().replace('\n', " "))));
    if named.is_none() {
        tracing::warn!("{VARIABLE} is {asked:?}; the levels are off, error, warn, info, debug and trace");
    }
}
