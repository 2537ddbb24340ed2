//! Clears the entries, pencil marks and other notes of a locked puzzle.

use syntax::Notes;

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Reset;

impl Handler for Reset {
    const KIND: &str = kind!("reset");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Reset {puzzles}")).slow().on_request_if(true)]);
        }
        let has_notes = || !listing.section.notes().is_empty();
        let puzzle = listing
            .playable()
            .filter(|puzzle| puzzle.lock.is_some() && (puzzle.has_work() || has_notes()))?;
        let has_blanks = puzzle.grid.blanks().next().is_some();
        Some(vec![Self.titled("Reset the puzzle").on_request_if(listing.is_on_cell() && has_blanks)])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.playable_puzzle()?;
        context.write_with_notes(puzzle.givens(), &vec![Digits::NONE; puzzle.marks.len()], &Notes::default())
    }
}
