//! Fills the selected cells.

use super::common::{as_answer, givens_and_entries, solution_of};
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum Fill {
    FromSolution,
    /// Where the solutions differ, the user chooses.
    With {
        cell: usize,
        value: u8,
    },
}

impl Handler for Fill {
    const KIND: &str = kind!("fill");
    const PROGRESS: &str = "Solving the puzzle";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.sound().filter(|puzzle| !puzzle.is_solved())?;
        // Without a solution, Solve is enough of a way to ask why.
        let action = |title| {
            as_answer(Self::FromSolution.titled(title), puzzle, listing)
                .on_request_if(listing.outcome() == Outcome::Unsolvable)
        };
        let name = |cell| puzzle.shape().cell_name(cell);
        Some(match *cells_to_fill(listing, puzzle) {
            [] => Vec::new(),
            // The entry may turn out to be right, which takes a message to say.
            [cell] if puzzle.grid.cells()[cell] != 0 => {
                vec![action(format!("Correct {}", name(cell))).slow()]
            }
            [cell] => {
                choices(listing, puzzle, cell).unwrap_or_else(|| vec![action(format!("Fill {}", name(cell)))])
            }
            ref cells => vec![action(format!("Fill the {} selected cells", cells.len()))],
        })
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        if let Self::With { cell, value } = self {
            return context.set_cell(cell, value);
        }
        let puzzle = context.sound_puzzle()?;
        let (solution, notice) = solution_of(puzzle, budget)?;
        let mut filled = puzzle.grid.clone();
        cells_to_fill(context, puzzle).into_iter().for_each(|cell| filled.set(cell, solution.cells()[cell]));
        let is_right =
            (filled == puzzle.grid).then_some("that entry is right; the one it clashes with is not");
        Ok(context.completion(puzzle, &filled, is_right.or(notice)))
    }
}

/// The selected blanks. In a locked puzzle, a single entry that clashes can be filled again.
fn cells_to_fill(context: &Context, puzzle: &Puzzle) -> Vec<usize> {
    let is_open = |cell: usize| !puzzle.is_locked_given(cell);
    let clashes = |cell| puzzle.lock.is_some() && puzzle.clashes().concat().contains(&cell);
    match *context.selected_cells(puzzle, |_| true) {
        [cell] if is_open(cell) && clashes(cell) => vec![cell],
        _ => context.selected_cells(puzzle, |cell| is_open(cell) && puzzle.grid.cells()[cell] == 0),
    }
}

/// In a puzzle with several solutions, an action for each value that can still lead to one. If there is just one
/// value, its title keeps it secret.
fn choices(listing: &Listing, puzzle: &Puzzle, cell: usize) -> Option<Vec<Action>> {
    if listing.outcome() != Outcome::Several {
        return None;
    }
    let mut values = solver::true_candidates(&givens_and_entries(puzzle), cell, &listing.budget).ok()?;
    if values.is_empty() {
        values = solver::true_candidates(puzzle.givens(), cell, &listing.budget).ok()?;
    }
    let title = format!("Fill {}", puzzle.shape().cell_name(cell));
    let choice = |value| {
        let fill = Fill::With { cell, value };
        let action = if values.has_several() {
            fill.titled(format!("{title} with {}", puzzle.symbols.spell(value))).part(value)
        } else {
            fill.titled(&title)
        };
        action.under(Subject::Values, format!("{title} with"))
    };
    Some(values.iter().map(choice).collect())
}
