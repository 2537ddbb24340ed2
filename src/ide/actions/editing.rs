//! The ways in which actions write to a puzzle.

use super::change::{Change, Refusal};
use super::context::Context;
use crate::digits::Digits;
use crate::grid::Grid;
use crate::syntax::{Layout, Puzzle, Sheet};

/// Without the marks that a placed digit rules out.
pub(super) fn pruned(grid: &Grid, marks: &[Digits]) -> Vec<Digits> {
    marks.iter().zip(grid.all_candidates()).map(|(&marks, candidates)| marks & candidates).collect()
}

/// A cell and a value that have come back from the editor may be anything.
pub(super) fn has_room(puzzle: &Puzzle, cell: usize, value: u8) -> bool {
    cell < puzzle.spans.len() && usize::from(value) <= puzzle.shape().size()
}

impl Context<'_> {
    pub(super) fn set_cell(&self, cell: usize, value: u8) -> Result<Change, Refusal> {
        let puzzle = self
            .puzzle_at_cursor()
            .filter(|puzzle| has_room(puzzle, cell, value))
            .ok_or(Refusal::Inapplicable)?;
        Ok(Change::of_cells(&self.section, &puzzle.grid.with(cell, value)))
    }

    /// Changes cells where they stand if the layout can hold the result.
    pub(super) fn write(&self, grid: &Grid, marks: &[Digits]) -> Result<Change, Refusal> {
        let puzzle = self.readable_puzzle()?;
        let edits = self.section.edits_to_marked(grid, marks);
        let remarked = || grid.blanks().filter(|&cell| marks[cell] != puzzle.marks[cell]);
        let holds =
            |after: Puzzle| after.grid == *grid && remarked().all(|cell| after.marks[cell] == marks[cell]);
        let breaks_language = puzzle.is_embedded() && remarked().any(|cell| !marks[cell].is_empty());
        if remarked().next().is_none()
            || (!breaks_language && self.section.puzzle_after(&edits).is_some_and(holds))
        {
            return Ok(Change::new(&self.section, Some(grid), edits));
        }
        self.as_grid(Sheet { grid, marks, lock: puzzle.lock.as_ref() }, "pencil marks")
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
