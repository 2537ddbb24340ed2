//! Changes or clears one clue, so that an unsolvable puzzle has a solution.

use generator::setter::clues;

use super::common::MOST_OFFERS;
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct ChangeClue {
    cell: usize,
    value: u8,
}

impl Handler for ChangeClue {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.being_set(Outcome::Unsolvable)?;
        let (mut changes, here) = (
            clues::mending_changes(&puzzle.grid, &listing.budget).ok()?,
            listing.selected_cells(puzzle, |_| true),
        );
        changes.sort_by_key(|change| !here.contains(&change.cell));
        let action = |clues::MendingChange { cell, value, is_unique }| {
            let change = listing.title_of_change(puzzle, cell, value);
            let result = if is_unique { "one solution" } else { "several solutions" };
            Self { cell, value }.titled(format!("{change} ({result})")).ranked(Rank::Likely)
        };
        Some(changes.into_iter().take(MOST_OFFERS).map(action).collect())
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        context.set_cell(self.cell, self.value)
    }
}
