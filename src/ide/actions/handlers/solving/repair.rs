//! Quick fixes for conflicts and overwritten givens.

use std::collections::BTreeSet;

use crate::actions::prelude::*;

/// A selection over a grid full of conflicts must not flood the menu.
const MOST_CELLS_REPAIRED: usize = 4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Repair {
    pub cell: usize,
    pub value: u8,
}

impl Handler for Repair {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.puzzle()?;
        let clashes = puzzle.clashes();
        let clashing_with = |cell: usize| clashes.iter().filter(move |cells| cells.contains(&cell));
        let is_faulty = |cell| puzzle.is_changed_given(cell) || clashing_with(cell).next().is_some();
        let is_mendable = |&cell: &usize| puzzle.is_changed_given(cell) || !puzzle.is_locked_given(cell);

        let mut faulty = listing.selected_cells(puzzle, is_faulty);
        if faulty.is_empty() {
            // In packed rows, the cursor after a mistyped digit is already on the next cell.
            faulty.extend(listing.cell_before_cursor(puzzle).filter(|&cell| is_faulty(cell)));
        }
        // A given is not at fault, so its partners are mended in its place.
        let culprits = |cell: usize| -> Vec<usize> {
            let partners = clashing_with(cell).flatten().copied();
            if is_mendable(&cell) { vec![cell] } else { partners.filter(is_mendable).collect() }
        };
        let cells: BTreeSet<usize> = faulty.into_iter().flat_map(culprits).collect();
        Some(
            cells
                .into_iter()
                .take(MOST_CELLS_REPAIRED)
                .flat_map(|cell| repairs_of(listing, puzzle, cell))
                .collect(),
        )
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        context.set_cell(self.cell, self.value)
    }
}

fn repairs_of(listing: &Listing, puzzle: &Puzzle, cell: usize) -> Vec<Action> {
    let name = puzzle.shape().cell_name(cell);
    let set = |title, value| Action {
        mends: puzzle.spans[cell],
        ..Repair { cell, value }.titled(title).ranked(Rank::Pressing)
    };
    if puzzle.is_changed_given(cell) {
        let given = puzzle.givens().cells()[cell];
        return vec![set(format!("Restore the given {} in {name}", puzzle.symbols.spell(given)), given)];
    }
    let change = |value| set(listing.title_of_change(puzzle, cell, value), value);
    [0].into_iter().chain(correction(listing, cell)).map(change).collect()
}

/// The one value in `cell` that makes the puzzle solvable. In a locked puzzle that would be a spoiler.
fn correction(listing: &Listing, cell: usize) -> Option<u8> {
    let puzzle = listing.sound().filter(|puzzle| puzzle.lock.is_none())?;
    let values = solver::true_candidates(&puzzle.grid.with(cell, 0), cell, &listing.budget).ok()?;
    values.lowest().filter(|_| !values.has_several())
}
