//! Copies a link to the puzzle, or opens one in a browser. The link has no entries or marks.

use syntax::Site;

use crate::actions::change::Sharing;
use crate::actions::prelude::*;
use crate::link_to;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum Share {
    Copy,
    Open,
}

impl Handler for Share {
    const KIND: &str = kind!("link");
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing
            .puzzle()
            .and(listing.section.readable_puzzle())
            .filter(|puzzle| puzzle.packing().is_none())?;
        let all = [(Self::Copy, "copy", "Copy link"), (Self::Open, "open", "Open in SudokuPad")];
        Some(all.map(|(share, part, title)| share.titled(title).slow().on_request_if(true).part(part)).into())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let (link, note) = link_to(&context.section, context.readable_puzzle()?, false, budget);
        let address = link.address(Site::SudokuPad).map_err(Refusal::Because)?;
        let sharing = Sharing::Link { address, opens: matches!(self, Self::Open) };
        Ok(Change { sharing: Some(sharing), notice: note.map(str::to_owned), ..Change::default() })
    }
}
