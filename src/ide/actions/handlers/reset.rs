//! Clears the entries and pencil marks of a locked puzzle.

use crate::ide::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reset;

impl Handler for Reset {
    const KIND: &str = kind!("reset");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Reset {puzzles}")).slow().on_request_if(true)]);
        }
        let puzzle = listing.sound().filter(|puzzle| puzzle.lock.is_some() && puzzle.has_work())?;
        let has_blanks = puzzle.grid.blanks().next().is_some();
        Some(vec![Self.titled("Reset the puzzle").on_request_if(listing.is_on_cell() && has_blanks)])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        context.write(puzzle.givens(), &vec![Digits::NONE; puzzle.marks.len()])
    }
}
