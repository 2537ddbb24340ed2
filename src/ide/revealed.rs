//! What the user has asked to be shown. It lasts until the next edit.

use std::sync::Arc;

use serde::Serialize;

use super::{Code, Diagnostic};
use crate::logic::Step;
use crate::syntax::{Puzzle, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct Revealed {
    /// The first line of the grid that it is about.
    pub grid_start: usize,
    pub topic: Topic,
    pub message: String,
    pub highlights: Vec<Highlight>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Revealed {
    pub fn is_hint(&self) -> bool {
        matches!(self.topic, Topic::Hint { .. })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Topic {
    #[default]
    Other,
    /// That there are mistakes, though perhaps not yet where.
    Mistakes,
    Hint {
        steps: Arc<[Step]>,
        stage: Stage,
    },
}

/// How much of a hint has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Place,
    Technique,
    Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Highlight {
    pub cell: usize,
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Role {
    /// A cell that the reasoning is about.
    Pattern,
    /// A cell that it changes.
    Target,
}

pub(super) fn highlights(puzzle: &Puzzle, mut cells: Vec<usize>, role: Role) -> Vec<Highlight> {
    cells.sort_unstable();
    cells.dedup();
    cells.into_iter().filter_map(|cell| Some(Highlight { cell, span: puzzle.spans[cell]?, role })).collect()
}

/// For an editor that has no other way to mark cells.
pub(crate) fn as_diagnostics(highlights: &[Highlight]) -> Vec<Diagnostic> {
    let message = |role| if role == Role::Target { "this cell" } else { "look here" };
    highlights.iter().map(|cell| Diagnostic::new(Code::Highlight, cell.span, message(cell.role))).collect()
}
