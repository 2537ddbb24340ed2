//! What an editor or `check` shows and does, as plain data. Nothing here knows the protocol.

pub(crate) mod actions;
mod analysis;
mod diagnostics;
#[cfg(test)]
mod picture;
mod verdict;

pub(crate) use analysis::{Analysis, Text};
pub(crate) use diagnostics::{Diagnostic, Severity, immediate_diagnostics};
pub(crate) use verdict::{Outcome, Outcomes, Question};
