//! The language server, as a real process on real pipes.

mod actions;
mod client;
mod clients;
#[path = "../common/mod.rs"]
mod common;
mod definitions;
mod diagnostics;
mod log;
mod markdown;
mod playing;
mod printing;
mod restoring;
mod settings;
mod snapshots;
mod soak;
mod structure;
mod traps;
mod variants;
