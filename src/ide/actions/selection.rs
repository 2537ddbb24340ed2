//! The puzzle and the cells that a cursor or a selection points at.

use super::Context;
use crate::syntax::{Point, Puzzle, Section, Span};

impl Context<'_> {
    /// Whether the selection reaches the lines of the section's puzzle, readable or not.
    pub(super) fn is_on_puzzle(&self) -> bool {
        let (first, last) = (self.selection.start.line, self.selection.end.line);
        self.section.puzzle_lines.as_ref().is_some_and(|lines| first < lines.end && last >= lines.start)
    }

    pub(super) fn puzzle_at_cursor(&self) -> Option<&Puzzle> {
        self.section.puzzle.as_ref().filter(|_| self.is_on_puzzle())
    }

    /// The selected cells that `suit`. With no cell selected, the one under the cursor, or else the one just
    /// before it, which is where typing leaves a cursor.
    pub(super) fn selected_cells(&self, puzzle: &Puzzle, suit: impl Fn(usize) -> bool) -> Vec<usize> {
        let (start, end) = (self.selection.start, self.selection.end);
        let is_selected = |span: Span| {
            start < span.end_point() && (span.start_point() < end || span.start_point() == start)
        };
        let mut cells: Vec<usize> = cells_where(puzzle, is_selected).collect();
        if cells.is_empty() {
            cells.extend(self.cell_before_cursor(puzzle));
        }
        cells.retain(|&cell| suit(cell));
        cells
    }

    /// On a cell the menu is about the cell. Elsewhere, and at the end of a one-line puzzle, it is about the puzzle.
    pub(super) fn is_on_cell(&self) -> bool {
        let is_at_end = |puzzle: &Puzzle| {
            self.cell_before_cursor(puzzle) == Some(puzzle.spans.len() - 1)
                && puzzle.first_row().line == self.selection.start.line
        };
        self.puzzle_at_cursor()
            .is_some_and(|puzzle| self.selected_cells(puzzle, |_| true).len() == 1 && !is_at_end(puzzle))
    }

    /// Below the last puzzle, a board shows that one.
    pub fn section_for_board(&self) -> Option<Section> {
        let above = self
            .section
            .lines
            .first()
            .filter(|_| self.section.puzzle_lines.is_none())?
            .number
            .checked_sub(1)?;
        self.analysis.section_at(self.text, Point { line: above, offset: usize::MAX })
    }

    pub(super) fn cell_before_cursor(&self, puzzle: &Puzzle) -> Option<usize> {
        cells_where(puzzle, |span| span.end_point() == self.selection.start).next()
    }
}

fn cells_where(puzzle: &Puzzle, test: impl Fn(Span) -> bool) -> impl Iterator<Item = usize> {
    (0..puzzle.spans.len()).filter(move |&cell| puzzle.spans[cell].is_some_and(&test))
}
