//! Shows where the solutions of a puzzle differ.

use crate::generator::clues;
use crate::ide::actions::clue_work::{CLUE, TESTING_CLUES};
use crate::ide::actions::prelude::*;
use crate::syntax::counted;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ShowDifferences;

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
