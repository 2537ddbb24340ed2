//! What the finders have looked at in the values of a 9x9's cells.
//!
//! Another puzzle with the same text around its cells is found in the same way, if its values pass these checks. A
//! finder that states no checks has its puzzles found afresh every time, which is always right.

use model::ClassicCells;

use super::cells::{CellSpans, text_at};
use super::maps::could_be_a_map;
use super::rows::could_be_labels;
use super::solutions::{could_be_a_solution, is_mentioned_in, is_solved_by};
use crate::{Line, Span};

#[derive(Clone, Copy)]
pub(crate) struct ValueChecks {
    /// Whether a first row that counts up could be taken for labels.
    has_rows: bool,
    /// Whether a full grid could be taken for a solution.
    needs_blanks: bool,
    /// The grid beside the puzzle that was set aside as its solution.
    pub solution: Option<Span>,
}

impl CellSpans {
    /// States that its finder has looked at no more of the values than the checks cover.
    pub(super) fn with_value_checks(mut self, lines: &[Line]) -> Self {
        // Whether braces hold marks or a row goes by the zeros in them.
        let follows_a_brace =
            |cell: Span| text_at(lines, Span { start: 0, end: cell.start, ..cell }).ends_with('{');
        if self.size != 9 || self.spans().any(follows_a_brace) {
            return self;
        }
        let is_packed = self.extent().is_some_and(|all| all.bytes().len() == 9 * 9);
        self.value_checks = Some(ValueChecks { has_rows: !is_packed, needs_blanks: false, solution: None });
        self
    }
}

impl ValueChecks {
    pub(super) fn set_solution(&mut self, solution: Span) {
        self.solution = Some(solution);
        self.needs_blanks = true;
    }

    /// For a puzzle in this text, where a key above it or beside it may name a solution.
    pub fn within(self, text: &str) -> Self {
        Self { needs_blanks: self.needs_blanks || is_mentioned_in(text), ..self }
    }

    /// `solution` is the text from the start of [`Self::solution`] on.
    #[inline(always)]
    pub fn pass(&self, cells: &ClassicCells, solution: Option<&[u8]>) -> bool {
        let could_be_read_otherwise = (self.has_rows && could_be_labels(cells))
            || could_be_a_map(cells)
            || (self.needs_blanks && could_be_a_solution(cells));
        !could_be_read_otherwise && solution.is_none_or(|digits| is_solved_by(cells, digits))
    }
}
