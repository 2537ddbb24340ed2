//! Locks a puzzle for play.

use crate::ide::actions::prelude::*;
use crate::syntax::Sheet;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lock;

impl Handler for Lock {
    const KIND: &str = kind!("lock");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Lock {puzzles} for play")).slow().ranked(Rank::Helpful)]);
        }
        let is_playable = |puzzle: &&Puzzle| {
            puzzle.lock.is_none() && !puzzle.grid.is_unset() && puzzle.grid.blanks().next().is_some()
        };
        let puzzle = listing.sound().filter(is_playable)?;
        let (is_alone, is_unique) = (listing.section.share.is_none(), listing.outcome() == Outcome::Unique);
        let action = Self
            .titled("Start playing")
            .instant_if(!puzzle.is_embedded() && is_alone)
            .on_request_if(!is_unique || !is_alone);
        Some(vec![Action { is_preferred: is_unique, ..action.ranked(Rank::Helpful) }])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        if puzzle.is_embedded() {
            return context.as_grid(Sheet { lock: Some(puzzle.givens()), ..Sheet::of(puzzle) }, "a lock");
        } else if puzzle.lock.is_some() {
            return Ok(Change::default());
        }
        context.needs_own_lines()?;
        let header = context.section.header_insertion(&format!("# givens: {}", puzzle.grid));
        Ok(Change::new(&context.section, Some(&puzzle.grid), vec![header]))
    }
}
