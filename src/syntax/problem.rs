//! What can be wrong with the text of a puzzle.

use super::Span;
use crate::rules::{MOST_CELLS_NAMED, MOST_RULES};
use crate::shape::ShapeError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    Syntax,
    Limit,
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub kind: ProblemKind,
    pub span: Span,
    pub message: String,
}

/// A line that leaves its puzzle fit to solve, but was probably meant otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub span: Span,
    pub message: String,
}

impl Problem {
    pub(super) fn too_many_rules(span: Span) -> Self {
        Self::limit(
            span,
            format!(
                "a puzzle can have at most {MOST_RULES} rules, which name {MOST_CELLS_NAMED} cells in all"
            ),
        )
    }

    pub fn syntax(span: Span, message: impl Into<String>) -> Self {
        Self { kind: ProblemKind::Syntax, span, message: message.into() }
    }

    pub(super) fn limit(span: Span, message: impl Into<String>) -> Self {
        Self { kind: ProblemKind::Limit, span, message: message.into() }
    }

    pub(super) fn unsupported(span: Span, message: impl Into<String>) -> Self {
        Self { kind: ProblemKind::Unsupported, span, message: message.into() }
    }

    pub(super) fn of_shape(span: Span, error: &ShapeError) -> Self {
        let kind = match error {
            ShapeError::TooLarge(_) => ProblemKind::Limit,
            ShapeError::NoBoxes(_) => ProblemKind::Unsupported,
            ShapeError::BoxTooThin | ShapeError::Malformed => ProblemKind::Syntax,
        };
        Self { kind, span, message: error.to_string() }
    }
}

/// The user's text for a message: short, in quotes, and with invisible characters spelt out.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |c: char| if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    format!("'{shown}{}'", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// Such as `1 row` or `8 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
