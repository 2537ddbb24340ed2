//! What the user has asked to be shown. It lasts until the next edit.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Code, Diagnostic};
use crate::logic::Step;
use crate::syntax::{Place, Point, Puzzle, Section, Span};

/// In an editor's popup, a longer message would hide the grid.
const LONGEST_SUMMARY: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Revealed {
    /// Of the puzzle that it is about.
    pub place: Place,
    pub topic: Topic,
    pub message: String,
    pub highlights: Vec<Highlight>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Revealed {
    pub fn message_about(&self, section: &Section) -> Option<&str> {
        Some(&*self.message).filter(|message| !message.is_empty() && self.place == section.place())
    }

    /// For an editor that has no other way to mark cells, and may show just one line of a message.
    pub fn as_diagnostics(&self, cursor: Point) -> Vec<Diagnostic> {
        let message = |role| if role == Role::Target { "this cell" } else { "look here" };
        let cells = self
            .highlights
            .iter()
            .map(|cell| Diagnostic::new(Code::Highlight, cell.span, message(cell.role)));
        let at_cursor = Span::new(cursor.line, cursor.offset..cursor.offset);
        cells
            .chain(self.is_hint().then(|| Diagnostic::new(Code::Highlight, at_cursor, self.summary())))
            .collect()
    }

    fn summary(&self) -> String {
        match self.message.char_indices().nth(LONGEST_SUMMARY) {
            Some((end, _)) => format!("{}… The hover has the rest.", &self.message[..end]),
            None => self.message.clone(),
        }
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
