//! Unlocks a puzzle, which makes its entries clues.

use syntax::{Layout, Sheet};

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Unlock;

impl Handler for Unlock {
    const KIND: &str = kind!("unlock");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Unlock {puzzles}")).slow().on_request_if(true)]);
        }
        listing.puzzle().and(listing.section.readable_puzzle())?.lock.as_ref()?;
        Some(vec![Self.titled("Unlock the puzzle").slow().on_request_if(listing.is_on_cell())])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.readable_puzzle()?;
        let mut edits = context.section.removal_of_lock();
        let mut notices =
            Vec::from_iter((puzzle.givens() != &puzzle.grid).then_some("the entries now count as givens"));
        if context.section.puzzle_after(&edits).is_none_or(|after| after.lock.is_some()) {
            edits.extend(context.reprint(Layout::Grid, Sheet { lock: None, ..Sheet::of(puzzle) })?.edits);
            edits.sort_by_key(|edit| edit.range.start);
            notices.push("the layout held the lock, so the puzzle is now a framed grid");
        }
        Ok(Change {
            notice: Some(notices.join(", and ")).filter(|notice| !notice.is_empty()),
            ..Change::new(&context.section, Some(&puzzle.grid), edits)
        })
    }
}
