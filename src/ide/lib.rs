//! What an editor or `check` shows and does, as plain data. Nothing here knows the protocol.

pub mod actions;
mod analysis;
mod board;
mod code;
mod diagnostics;
pub mod escaping;
mod export;
mod hints;
mod hover;
mod preferences;
mod spoilers;
mod status;
mod structure;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod typing;

pub use self::actions::handlers::converting::download::{Downloader, downloaded_link};
pub use self::actions::handlers::rules::tools::Drawn;
pub use self::analysis::findings::{Findings, settle, settle_quickly};
pub use self::analysis::{Analysis, Text, Untouched, is_too_large};
pub use self::board::tools::{Tool, tools};
pub use self::board::{Board, board};
pub use self::code::{CodeAt, Signature};
pub use self::diagnostics::advisories::advisories;
pub use self::diagnostics::duplicate::duplicate;
pub use self::diagnostics::mistakes::Mistakes;
pub use self::diagnostics::verdict::{
    Outcome, awaits_verdict, has_expected_solution, is_ready_to_play, settle_suspicion, verdict_diagnostic,
};
pub use self::diagnostics::{Code, Diagnostic, Severity, immediate_diagnostics};
pub use self::export::link::{link_to, page_link_to};
pub use self::export::preview::{Preview, preview};
pub use self::export::print;
pub use self::hints::highlight::Role;
pub use self::hints::revealed::Revealed;
pub use self::hints::steps::worded_steps;
pub use self::hints::walk_through::short_walk_through;
pub use self::hover::cell::CellAt;
pub use self::hover::header::{HeaderAt, Suggestion, SuggestionKind};
pub use self::preferences::Preferences;
pub use self::status::deductions::Deductions;
pub use self::status::insight::Insight;
pub use self::status::{deductions, early_status, insight, status};
pub use self::structure::colors::{Color, colors};
pub use self::structure::formatting::formatting;
pub use self::structure::outline::{Heading, outline};
pub use self::typing::damage::damage;
pub use self::typing::{Cursor, Key, Typed, cursor_before, press};
