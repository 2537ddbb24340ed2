//! Removes the clues that a puzzle and its symmetry can do without.

use generator::setter::clues;

use super::common::{CLUE, TESTING_CLUES};
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Minimise;

impl Handler for Minimise {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.being_set(Outcome::Unique)?;
        let action = Self.titled("Remove redundant clues, keeping the symmetry");
        Some(vec![action.on_request_if(listing.is_on_cell()).on_clues("minimize")])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let grid = &context.sound_puzzle()?.grid;
        let thinner = clues::minimised(grid, budget)?;
        let notice = (thinner == *grid)
            .then(|| "no clue can go without breaking the symmetry or the one solution".to_owned());
        Ok(Change { notice, ..Change::of_cells(&context.section, &thinner) })
    }
}
