//! Goes to the next puzzle of the text, or to the one before.

use crate::actions::prelude::*;
use crate::cursor_before;

/// To the puzzle with that number, from 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct GoToPuzzle(usize);

impl Handler for GoToPuzzle {
    const KIND: &str = kind!("go");
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let (number, count) = listing.analysis.number_and_count(listing.section.place());
        let next = number + usize::from(listing.section.puzzle_lines.is_some());
        let all =
            [(number - 1, "previous"), (next, "next")].into_iter().filter(|(to, _)| (1..=count).contains(to));
        let action = |(to, part)| {
            Self(to).titled(format!("Go to the {part} puzzle")).slow().on_request_if(true).part(part)
        };
        Some(all.map(action).collect())
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let section = context.analysis.section_numbered(context.text, self.0).ok_or(Refusal::Inapplicable)?;
        let blank = section.puzzle.as_ref().and_then(|puzzle| puzzle.grid.blanks().next());
        let cursor =
            cursor_before(&section, blank.unwrap_or(0)).unwrap_or((section.grid_start, String::new()));
        Ok(Change { cursor: Some(cursor), ..Change::default() })
    }
}
