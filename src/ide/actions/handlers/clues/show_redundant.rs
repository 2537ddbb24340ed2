//! Dims the rules and clues that a puzzle could do without.

use generator::setter::spare::spare_parts;
use model::Interrupted;

use super::common::{CLUE, TESTING_CLUES, parts_in};
use crate::Revealed;
use crate::actions::prelude::*;
use crate::diagnostics::advisories;
use crate::status::insight::counted_parts;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct ShowRedundant;

impl Handler for ShowRedundant {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let title = format!("Dim the redundant {}", parts_in(listing.being_set(Outcome::Unique)?));
        Some(vec![Self.titled(title).on_request_if(listing.is_on_cell()).on_clues("redundant")])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let solution = solver::first_solution(&puzzle.grid, budget)?.ok_or(Refusal::Inapplicable)?;
        let spare = spare_parts(&puzzle.grid, &solution, budget);
        let (counts, is_classic) = (counted_parts(&spare, &puzzle.grid), puzzle.rules().is_classic());
        let message = match (spare.found.is_empty(), spare.is_complete) {
            (true, true) => format!("every {} is needed", if is_classic { "clue" } else { "rule and clue" }),
            (true, false) => return Err(budget.check().err().unwrap_or(Interrupted::Exhausted).into()),
            (false, true) => format!("{counts} could go, one at a time"),
            (false, false) => format!("at least {counts} could go, one at a time"),
        };
        Ok(Revealed { diagnostics: advisories::redundant(puzzle, &spare), ..context.revelation(message) }
            .into())
    }
}
