//! Copies a link to the puzzle, or opens one in a browser. The link has no entries or marks.

use syntax::Site;

use crate::actions::change::Sharing;
use crate::actions::prelude::*;
use crate::actions::unavailable::NO_PAGE_ADDRESS;
use crate::{link_to, page_link_to};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum Share {
    Copy,
    Open,
    Page,
}

impl Handler for Share {
    const KIND: &str = kind!("link");
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let is_text = listing.puzzle().and(listing.section.readable_puzzle())?.packing().is_none();
        let all = [
            (is_text, Self::Copy, "copy", "Copy link"),
            (listing.preferences.page_address.is_some(), Self::Page, "page", "Copy link to the web page"),
            (is_text, Self::Open, "open", "Open in SudokuPad"),
        ];
        let action = |(applies, share, part, title): (bool, Self, &str, &str)| {
            applies.then(|| share.titled(title).slow().on_request_if(true).part(part))
        };
        Some(all.into_iter().filter_map(action).collect())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let (section, puzzle) = (&context.section, context.readable_puzzle()?);
        let written = match (self, &context.preferences.page_address) {
            (Self::Page, Some(page)) => page_link_to(section, puzzle, page, budget),
            (Self::Page, None) => Err(NO_PAGE_ADDRESS.to_owned()),
            (Self::Copy | Self::Open, _) => {
                let (link, note) = link_to(section, puzzle, false, budget);
                link.address(Site::SudokuPad).map(|address| (address, note))
            }
        };
        let (address, note) = written.map_err(Refusal::Because)?;
        let sharing = Sharing::Link { address, opens: matches!(self, Self::Open) };
        Ok(Change { sharing: Some(sharing), notice: note.map(str::to_owned), ..Change::default() })
    }
}
