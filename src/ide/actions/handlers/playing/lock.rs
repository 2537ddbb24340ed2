//! Locks a puzzle for play.

use model::Grid;
use syntax::{Sheet, joined};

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
            with_lock_header(context, puzzle)?
        };
        let notices: Vec<_> =
            warning(context, puzzle, budget).into_iter().chain(change.notice.clone()).collect();
        Ok(Change { notice: (!notices.is_empty()).then(|| notices.join("; ")), ..change })
    }
}

/// The grid would show a given that fog covers, so each of those becomes a rule.
fn with_lock_header(context: &Context, puzzle: &Puzzle) -> Result<Change, Refusal> {
    let (section, mut values) = (&context.section, puzzle.grid.cells().to_vec());
    let fog = puzzle.presentation().fog.as_ref();
    let hidden = fog.map(|fog| fog.hide_givens(&mut values, puzzle.shape().digits())).unwrap_or_default();
    let givens = Grid::from_fn(puzzle.rules(), |cell| values[cell]);
    let header = section.header_insertion(&format!("{}# givens: {givens}", section.missing_shape_headers()));
    if fog.is_none() {
        return Ok(Change::new(section, Some(&givens), vec![header]));
    }
    let rules = if hidden.is_empty() { Vec::new() } else { section.edits_to_rules(&[], &hidden) };
    let headers = section.with_secrets_in_fold([rules, vec![header]].concat());
    let mut edits = joined([headers, section.edits_to(&givens)].concat());
    context.end_lines_alike(&mut edits);
    let after = section
        .puzzle_after(&edits)
        .filter(|after| after.grid.cells() == givens.cells())
        .ok_or(Refusal::Inapplicable)?;
    let notice = (!hidden.is_empty())
        .then(|| "the givens in the fog are now 'only' rules, so that they stay hidden".to_owned());
    Ok(Change { notice, ..Change::new(section, Some(&after.grid), edits) })
}

fn warning(context: &Context, puzzle: &Puzzle, budget: &Budget) -> Option<String> {
    context.section.sound_puzzle()?;
    let known = context.analysis.outcome_at(context.section.place());
    let fault =
        match known.unwrap_or_else(|| Outcome::of(puzzle.givens(), &short_search(puzzle.shape(), budget))) {
            Outcome::Several => "several solutions, so it cannot be checked or finished by logic",
            Outcome::Unsolvable => "no solution, so hints and checks will not work",
            Outcome::Unique | Outcome::Undecided => return None,
        };
    Some(format!("this puzzle has {fault}; undo to go on setting it"))
}
