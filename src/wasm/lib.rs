//! The server as WebAssembly. The script in `editors/web/src/server` gives it its messages, and switches between its
//! workers, which share one thread. `docs/internals.md` describes how.

mod exports;
mod host;
mod imports;
mod log;
mod state;
