//! Dims the clues that a puzzle could do without.

use crate::generator::clues;
use crate::ide::actions::clue_work::{CLUE, TESTING_CLUES};
use crate::ide::actions::prelude::*;
use crate::ide::{Revealed, advisories};
use crate::syntax::counted;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ShowRedundant;

impl Handler for ShowRedundant {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.being_set(Outcome::Unique)?;
        Some(vec![
            Self.titled("Dim the redundant clues").on_request_if(listing.is_on_cell()).on_clues("redundant"),
        ])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let cells = clues::redundant_clues(&puzzle.grid, budget)?;
        let message = match cells.len() {
            0 => "every clue is needed".to_owned(),
            count => format!("{} could go, one at a time", counted(count, "clue")),
        };
        Ok(Revealed { diagnostics: advisories::redundant(puzzle, &cells), ..context.revelation(message) }
            .into())
    }
}
