//! What can be wrong with the text of a puzzle.

use model::ShapeError;
use model::rules::{MOST_CELLS_NAMED, MOST_RULES};

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    Syntax,
    Limit,
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub span: Span,
    pub message: String,
}

/// A line that leaves its puzzle fit to solve, but was probably meant otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub span: Span,
    pub message: String,
}

impl Problem {
    pub(crate) fn too_many_rules(span: Span) -> Self {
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

    pub(crate) fn limit(span: Span, message: impl Into<String>) -> Self {
        Self { kind: ProblemKind::Limit, span, message: message.into() }
    }

    pub(crate) fn unsupported(span: Span, message: impl Into<String>) -> Self {
        Self { kind: ProblemKind::Unsupported, span, message: message.into() }
    }

    pub(crate) fn of_shape(span: Span, error: &ShapeError) -> Self {
        let kind = match error {
            ShapeError::TooLarge(_) => ProblemKind::Limit,
            ShapeError::NoBoxes(_) => ProblemKind::Unsupported,
            _ => ProblemKind::Syntax,
        };
        Self { kind, span, message: error.to_string() }
    }
}
