//! Locks a puzzle for play.

use syntax::Sheet;

use crate::actions::prelude::*;
use crate::diagnostics::verdict::short_search;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Lock;

impl Handler for Lock {
    const KIND: &str = kind!("lock");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Lock {puzzles} for play")).slow().ranked(Rank::Helpful)]);
        }
        let is_playable = |puzzle: &&Puzzle| {
            puzzle.lock.is_none() && !puzzle.grid.is_unset() && puzzle.grid.blanks().next().is_some()
        };
        let puzzle = listing.playable().filter(is_playable)?;
        let (is_alone, is_unique) = (
            listing.section.share.is_none(),
            listing.outcome() == Outcome::Unique || puzzle.has_unknown_rules(),
        );
        let action = Self
            .titled("Start playing")
            .instant_if(!puzzle.is_embedded() && is_alone && is_unique)
            .on_request_if(!is_unique || !is_alone);
        Some(vec![Action { is_preferred: is_unique, ..action.ranked(Rank::Helpful) }])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.playable_puzzle()?;
        let change = if puzzle.packing().is_some() || (puzzle.lock.is_some() && !puzzle.is_embedded()) {
            return Ok(Change::default());
        } else if puzzle.is_embedded() {
            context.as_grid(Sheet { lock: Some(puzzle.givens()), ..Sheet::of(puzzle) }, "a lock")?
        } else {
            context.needs_own_lines()?;
            let header = context.section.header_insertion(&format!("# givens: {}", puzzle.grid));
            Change::new(&context.section, Some(&puzzle.grid), vec![header])
        };
        let notices: Vec<_> =
            warning(context, puzzle, budget).into_iter().chain(change.notice.clone()).collect();
        Ok(Change { notice: (!notices.is_empty()).then(|| notices.join("; ")), ..change })
    }
}

fn warning(context: &Context, puzzle: &Puzzle, budget: &Budget) -> Option<String> {
    context.section.sound_puzzle()?;
    let known = context.analysis.outcome_at(context.section.place());
    let fault =
        match known.unwrap_or_else(|| Outcome::of(puzzle.givens(), &short_search(puzzle.shape(), budget))) {
            Outcome::Several => "several solutions",
            Outcome::Unsolvable => "no solution",
            Outcome::Unique | Outcome::Undecided => return None,
        };
    Some(format!("this puzzle has {fault}, so hints and checks will not work; undo to go on setting it"))
}
