//! What an editor or `check` shows and does, as plain data. Nothing here knows the protocol.

pub(crate) mod actions;
mod advisories;
mod analysis;
mod board;
mod colors;
mod cursor;
mod diagnostics;
mod formatting;
mod outline;
#[cfg(test)]
mod picture;
mod preferences;
mod progress;
mod revealed;
mod status;
mod typing;
mod verdict;

pub(crate) use advisories::advisories;
pub(crate) use analysis::{Analysis, Entry, Text, Untouched, is_too_large};
pub(crate) use board::board;
pub(crate) use colors::{Color, colors};
pub(crate) use cursor::CellAt;
pub(crate) use diagnostics::{Code, Diagnostic, Severity, immediate_diagnostics};
pub(crate) use formatting::formatting;
pub(crate) use outline::{Heading, outline};
pub(crate) use preferences::Preferences;
pub(crate) use progress::{Mistakes, start_of, worded_steps};
pub(crate) use revealed::Revealed;
pub(crate) use status::Statuses;
pub(crate) use typing::{Cursor, Key, Typed, press};
pub(crate) use verdict::{
    Outcome, awaits_verdict, glance_at, is_ready_to_play, search, settle, verdict_diagnostic,
};
