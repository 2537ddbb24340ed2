//! The ways in which actions write to a puzzle.

use model::{Digits, Grid};
use syntax::{Layout, Puzzle, Sheet};

use super::change::{Change, Refusal};
use super::context::Context;
use crate::typing::pencil::after_placing;

/// Without the marks that a placed digit rules out.
pub(super) fn pruned(grid: &Grid, marks: &[Digits]) -> Vec<Digits> {
    marks.iter().zip(grid.all_candidates()).map(|(&marks, candidates)| marks & candidates).collect()
}

/// A cell and a value that have come back from the editor may be anything.
fn has_room(puzzle: &Puzzle, cell: usize, value: u8) -> bool {
    cell < puzzle.spans.len() && usize::from(value) <= puzzle.shape().size()
}

impl Context<'_> {
    pub(super) fn set_cell(&self, cell: usize, value: u8) -> Result<Change, Refusal> {
        let puzzle = self
            .puzzle_at_cursor()
            .filter(|puzzle| has_room(puzzle, cell, value))
            .ok_or(Refusal::Inapplicable)?;
        Ok(self.place(puzzle, &[(cell, value)]))
    }

    /// Puts values in cells. The marks follow, unless that would take another layout.
    pub(super) fn place(&self, puzzle: &Puzzle, placed: &[(usize, u8)]) -> Change {
        let (grid, marks) = after_placing(puzzle, &puzzle.marks, placed, &self.preferences);
        self.in_place(puzzle, &grid, &marks).unwrap_or_else(|| Change::of_cells(&self.section, &grid))
    }

    /// Changes cells where they stand if the layout can hold the result.
    pub(super) fn write(&self, grid: &Grid, marks: &[Digits]) -> Result<Change, Refusal> {
        let puzzle = self.readable_puzzle()?;
        let as_grid = || self.as_grid(Sheet { grid, marks, lock: puzzle.lock.as_ref() }, "pencil marks");
        self.in_place(puzzle, grid, marks).map_or_else(as_grid, Ok)
    }

    fn in_place(&self, puzzle: &Puzzle, grid: &Grid, marks: &[Digits]) -> Option<Change> {
        let edits = self.section.edits_to_marked(grid, marks);
        let remarked = || grid.blanks().filter(|&cell| marks[cell] != puzzle.marks[cell]);
        let holds =
            |after: Puzzle| after.grid == *grid && remarked().all(|cell| after.marks[cell] == marks[cell]);
        let breaks_language = puzzle.is_embedded() && remarked().any(|cell| !marks[cell].is_empty());
        let fits = remarked().next().is_none()
            || (!breaks_language && self.section.puzzle_after(&edits).is_some_and(holds));
        fits.then(|| Change::new(&self.section, Some(grid), edits))
    }

    /// For a layout that cannot hold `what`.
    pub(super) fn as_grid(&self, sheet: Sheet, what: &str) -> Result<Change, Refusal> {
        let notice = format!("that layout cannot hold {what}, so the puzzle is now a framed grid");
        Ok(Change { notice: Some(notice), ..self.reprint(Layout::Grid, sheet)? })
    }

    pub(super) fn reprint(&self, layout: Layout, sheet: Sheet) -> Result<Change, Refusal> {
        self.needs_own_lines()?;
        Ok(Change::new(&self.section, Some(sheet.grid), self.section.edits_into(layout, sheet)))
    }

    pub(super) fn needs_own_lines(&self) -> Result<(), Refusal> {
        let cause =
            "this puzzle shares its lines with others; select them all, and convert them to grids first";
        self.section.share.as_ref().map_or(Ok(()), |_| Err(Refusal::Because(cause.into())))
    }
}
