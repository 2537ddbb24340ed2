//! Shows clues that leave a puzzle no solution.

use crate::generator::clues;
use crate::ide::actions::clue_work::{CLUE, TESTING_CLUES};
use crate::ide::actions::prelude::*;
use crate::logic::listed;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ShowClash;

impl Handler for ShowClash {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.being_set(Outcome::Unsolvable)?;
        Some(vec![Self.titled("Show the clues that cannot stand together").towards_one_solution("clash")])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let cells = clues::clashing_clues(&puzzle.grid, budget)?;
        let names = listed(cells.iter().map(|&cell| puzzle.shape().cell_name(cell)), "and");
        let message = match cells.is_empty() {
            true => "the rules leave no solution, whatever the clues".to_owned(),
            false => format!("these clues leave no solution, and all of them are needed for that: {names}"),
        };
        Ok(context.point_out(puzzle, cells, message))
    }
}
