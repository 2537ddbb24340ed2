//! The cells that a hint or a check points at.

use serde::{Deserialize, Serialize};
use syntax::{Puzzle, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub cell: usize,
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// A cell that the reasoning is about.
    Pattern,
    /// A cell that it changes.
    Target,
}

pub(crate) fn highlights(puzzle: &Puzzle, mut cells: Vec<usize>, role: Role) -> Vec<Highlight> {
    cells.sort_unstable();
    cells.dedup();
    cells.into_iter().filter_map(|cell| Some(Highlight { cell, span: puzzle.spans[cell]?, role })).collect()
}
