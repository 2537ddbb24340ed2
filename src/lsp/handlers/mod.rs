//! The answers to requests. Each is a function of a snapshot, runs on a worker, and sends nothing itself.

pub(crate) mod actions;
pub(crate) mod cells;
pub(crate) mod code;
pub(crate) mod play;
pub(crate) mod restore;
pub(crate) mod status;
pub(crate) mod structure;

use std::ops::RangeInclusive;
use std::time::Duration;

use tower_lsp::lsp_types::{MarkupContent, MarkupKind, Range};

/// Searches for what an editor asks for unbidden are limited in steps; this bounds their sum.
const LISTING_TIME: Duration = Duration::from_millis(250);

/// Without a range, all of them.
fn lines_of(range: Option<Range>) -> RangeInclusive<usize> {
    range.map_or(0..=usize::MAX, |range| range.start.line as usize..=range.end.line as usize)
}

/// A message as an editor shows it.
pub(crate) fn sentence(message: &impl ToString) -> String {
    let mut message = message.to_string();
    message.get_mut(..1).map(str::make_ascii_uppercase);
    if message.is_empty() || message.ends_with('.') || message.contains('\n') {
        message
    } else {
        message + "."
    }
}

/// Some editors take a bare string for Markdown.
fn plain_text(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::PlainText, value }
}
