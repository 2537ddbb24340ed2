//! Shows where the solutions of a puzzle differ.

use generator::setter::clues;
use model::phrases::counted;

use super::common::{CLUE, TESTING_CLUES};
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct ShowDifferences;

impl Handler for ShowDifferences {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.being_set(Outcome::Several)?;
        Some(vec![Self.titled("Show where the solutions differ").towards_one_solution("differences")])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let cells = clues::differing_cells(&puzzle.grid, budget)?;
        let message = format!("the solutions differ in {}", counted(cells.len(), "cell"));
        Ok(context.point_out(puzzle, cells, message))
    }
}
