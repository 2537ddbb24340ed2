//! What an editor or `check` shows and does, as plain data. Nothing here knows the protocol.

pub(crate) mod actions;
mod analysis;
mod diagnostics;
mod formatting;
mod outline;
#[cfg(test)]
mod picture;
mod verdict;

pub(crate) use analysis::{Analysis, Entry, Text, Untouched, is_too_large};
pub(crate) use diagnostics::{Diagnostic, Severity, immediate_diagnostics};
pub(crate) use formatting::formatting;
pub(crate) use outline::{Heading, outline};
pub(crate) use verdict::{Outcome, awaits_verdict, glance_at, search, settle, verdict_diagnostic};
