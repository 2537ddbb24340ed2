//! Turns a pasted link into a grid, under its title, author and rules.

use syntax::{Layout, Sheet};

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Unpack;

impl Handler for Unpack {
    const KIND: &str = QUICKFIX;
    const PROGRESS: &str = "Trying the rules of the link";
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.puzzle().and(listing.section.readable_puzzle())?;
        let loss = puzzle.losses().map(|losses| format!(" (drops {losses})")).unwrap_or_default();
        let action = Self.titled(format!("Turn it into a grid with its rules{loss}")).ranked(Rank::Pressing);
        let action =
            action.instant_if(puzzle.suspicion().is_none() || listing.quick_outcome() != Outcome::Undecided);
        Some(vec![Action { is_preferred: true, mends: Some(puzzle.packing()?.span), ..action }])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        context.reprint(Layout::Grid, Sheet::of(context.readable_puzzle()?))
    }
}
