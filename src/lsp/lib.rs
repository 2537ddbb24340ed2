//! The language server: documents, scheduling, settings and the protocol's types. It runs on any [`Host`].

mod capabilities;
mod commands;
mod delivery;
mod diagnostics;
mod dispatch;
mod document;
mod exports;
mod extensions;
mod handlers;
mod handshake;
mod history;
mod host;
mod message;
mod position;
mod printing;
mod progress;
mod searches;
mod server;
mod session;
mod settings;
mod snapshot;
mod worker;
mod workspace;

pub use self::dispatch::serve;
pub use self::host::Host;
pub use self::message::{Frame, Incoming, decode};
