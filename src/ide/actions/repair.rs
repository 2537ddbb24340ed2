//! Quick fixes for conflicts and overwritten givens.

use std::collections::BTreeSet;

use super::{Action, Change, Context, Intent, QUICKFIX, Refusal};
use crate::budget::Budget;
use crate::digits::Digits;
use crate::solver;
use crate::syntax::Puzzle;

/// A selection over a grid full of conflicts must not flood the menu.
const MOST_CELLS_REPAIRED: usize = 4;

impl Context<'_> {
    pub(super) fn repairs(&self, puzzle: &Puzzle, budget: &Budget) -> Vec<Action> {
        let conflicts: Vec<_> = puzzle.conflicts().collect();
        let clashing_with =
            |cell: usize| conflicts.iter().filter(move |conflict| conflict.cells.contains(&cell));
        let is_faulty = |cell| puzzle.is_changed_given(cell) || clashing_with(cell).next().is_some();
        let is_mendable = |&cell: &usize| puzzle.is_changed_given(cell) || !puzzle.is_locked_given(cell);

        let mut faulty = self.selected_cells(puzzle, is_faulty);
        if faulty.is_empty() {
            // In packed rows, the cursor after a mistyped digit is already on the next cell.
            faulty.extend(self.cell_before_cursor(puzzle).filter(|&cell| is_faulty(cell)));
        }
        // A given is not at fault, so its partners are mended in its place.
        let culprits = |cell: usize| -> Vec<usize> {
            let partners = clashing_with(cell).flat_map(|conflict| conflict.cells.iter().copied());
            if is_mendable(&cell) { vec![cell] } else { partners.filter(is_mendable).collect() }
        };
        let cells: BTreeSet<usize> = faulty.into_iter().flat_map(culprits).collect();
        cells
            .into_iter()
            .take(MOST_CELLS_REPAIRED)
            .flat_map(|cell| self.repairs_of(puzzle, cell, budget))
            .collect()
    }

    fn repairs_of(&self, puzzle: &Puzzle, cell: usize, budget: &Budget) -> Vec<Action> {
        let name = puzzle.shape().cell_name(cell);
        let set = |title, value| Action {
            mends: puzzle.spans[cell],
            ..Action::new(title, QUICKFIX, Intent::Set { cell, value })
        };
        if puzzle.is_changed_given(cell) {
            let given = puzzle.givens().cells()[cell];
            return vec![set(format!("Restore the given {} in {name}", puzzle.symbols.spell(given)), given)];
        }
        let correction = self
            .correction(cell, budget)
            .map(|value| set(format!("Change {name} to {}", puzzle.symbols.spell(value)), value));
        [set(format!("Clear {name}"), 0)].into_iter().chain(correction).collect()
    }

    /// The one value in `cell` that makes the puzzle solvable. In a locked puzzle that would be a spoiler.
    fn correction(&self, cell: usize, budget: &Budget) -> Option<u8> {
        let puzzle = self.section.sound_puzzle().filter(|puzzle| puzzle.lock.is_none())?;
        let values = solver::true_candidates(&puzzle.grid.with(cell, 0), cell, budget).ok()?;
        values.lowest().filter(|_| !values.has_several())
    }

    pub(super) fn enter(&self, cell: usize, value: u8) -> Result<Change, Refusal> {
        let fits =
            |puzzle: &&Puzzle| cell < puzzle.spans.len() && usize::from(value) <= puzzle.shape().size();
        let puzzle = self.section.readable_puzzle().filter(fits).ok_or(Refusal::Inapplicable)?;
        if puzzle.is_locked_given(cell) && puzzle.givens().cells()[cell] != value {
            return Err(Refusal::Because("a given of a locked puzzle stays as it is".into()));
        }
        self.write(&puzzle.grid.with(cell, value), &puzzle.marks_with(cell, Digits::NONE))
    }

    pub(super) fn set_cell(&self, cell: usize, value: u8) -> Result<Change, Refusal> {
        let fits =
            |puzzle: &&Puzzle| cell < puzzle.spans.len() && usize::from(value) <= puzzle.shape().size();
        let puzzle = self.puzzle_at_cursor().filter(fits).ok_or(Refusal::Inapplicable)?;
        Ok(Change::of_cells(&self.section, &puzzle.grid.with(cell, value)))
    }
}
