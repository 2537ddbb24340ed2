//! Copies a link to the puzzle, or opens one in a browser. The link has the givens and the rules alone.

use crate::ide::actions::change::Sharing;
use crate::ide::actions::prelude::*;
use crate::syntax::Site;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Share {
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

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let link = context.section.link(context.readable_puzzle()?, false);
        let (address, opens) = (link.address(Site::SudokuPad), matches!(self, Self::Open));
        let sharing = Sharing::Link { address, opens };
        Ok(Change { sharing: Some(sharing), notice: link.note().map(str::to_owned), ..Change::default() })
    }
}
