//! Shows rules and clues that leave a puzzle no solution.

use generator::setter::clash::clash;

use super::common::{CLUE, TESTING_CLUES, parts_in};
use crate::Code;
use crate::actions::prelude::*;
use crate::diagnostics::advisories;
use crate::status::insight::worded_clash;

const MOST_PARTS_NAMED: usize = 40;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct ShowClash;

impl Handler for ShowClash {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let parts = parts_in(listing.being_set(Outcome::Unsolvable)?);
        let title = format!("Show the {parts} that cannot stand together");
        Some(vec![Self.titled(title).towards_one_solution("clash")])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        if Outcome::of(&puzzle.grid, budget) != Outcome::Unsolvable {
            return budget.check().map_err(Refusal::from).and(Err(Refusal::Inapplicable));
        }
        let clash = clash(&puzzle.grid, budget);
        let message =
            format!("there is no solution: {}", worded_clash(&clash, &puzzle.grid, MOST_PARTS_NAMED));
        let mut change = context.point_out(puzzle, clash.parts.clues(), message);
        if let Some(revealed) = &mut change.revealed {
            let rules = clash.parts.rules(&puzzle.grid);
            revealed.diagnostics =
                advisories::on_rules(puzzle, &rules, Code::Highlight, "{} is part of the clash");
        }
        Ok(change)
    }
}
