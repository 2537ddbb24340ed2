//! What an editor or `check` shows and does, as plain data. Nothing here knows the protocol.

pub(crate) mod actions;
mod advisories;
mod analysis;
mod board;
mod colors;
mod cursor;
mod damage;
mod diagnostics;
mod drawable;
mod duplicate;
mod findings;
mod formatting;
mod headers;
mod highlight;
mod hint;
mod hint_view;
mod insight;
mod link;
mod mistakes;
mod outline;
mod pencil;
#[cfg(test)]
pub(crate) mod picture;
mod preferences;
mod preview;
mod revealed;
mod sharing;
mod spoilers;
mod status;
mod steps;
mod typing;
mod verdict;

pub(crate) use advisories::advisories;
pub(crate) use analysis::{Analysis, Text, Untouched, is_too_large};
pub(crate) use board::{Board, board};
pub(crate) use colors::{Color, colors};
pub(crate) use cursor::CellAt;
pub(crate) use damage::damage;
pub(crate) use diagnostics::{Code, Diagnostic, Severity, immediate_diagnostics};
pub(crate) use duplicate::duplicate;
pub(crate) use findings::{Findings, settle, settle_quickly};
pub(crate) use formatting::formatting;
pub(crate) use headers::{HeaderAt, Suggestion};
pub(crate) use highlight::Role;
pub(crate) use insight::Insight;
pub(crate) use link::link_to;
pub(crate) use mistakes::Mistakes;
pub(crate) use outline::{Heading, outline};
pub(crate) use preferences::Preferences;
pub(crate) use preview::{Preview, preview};
pub(crate) use revealed::Revealed;
pub(crate) use status::{insight, status};
pub(crate) use steps::worded_steps;
pub(crate) use typing::{Cursor, Key, Typed, cursor_before, press};
pub(crate) use verdict::{
    Outcome, awaits_verdict, has_expected_solution, is_ready_to_play, settle_suspicion, verdict_diagnostic,
};
