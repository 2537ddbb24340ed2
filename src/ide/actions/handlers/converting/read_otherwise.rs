//! Adds the header that settles how a puzzle is read.

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct ReadOtherwise;

impl Handler for ReadOtherwise {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let header = &listing.puzzle()?.other_reading.as_ref()?.header;
        Some(vec![Self.titled(format!("Add the header \"{header}\"")).ranked(Rank::Pressing)])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let reading = context.puzzle_at_cursor().and_then(|puzzle| puzzle.other_reading.as_ref());
        let header = &reading.ok_or(Refusal::Inapplicable)?.header;
        Ok(Change::new(&context.section, None, vec![context.section.header_insertion(header)]))
    }
}
