//! Checks a player's work.

use crate::actions::prelude::*;
use crate::hints::revealed::Topic;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct CheckWork;

impl Handler for CheckWork {
    const KIND: &str = kind!("check");
    const PROGRESS: &str = "Solving the puzzle";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.playable()?;
        let has_solution =
            puzzle.solution_check().is_some() || (!puzzle.has_unknown_rules() && listing.may_be_unique());
        let is_hidden = !puzzle.has_work() || !has_solution;
        let title = if matches!(listing.topic(), Topic::Mistakes) {
            "Show where the mistakes are"
        } else {
            "Check my work"
        };
        Some(vec![Self.titled(title).slow().ranked(Rank::Helpful).on_request_if(is_hidden)])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        context.check_work(budget)
    }
}
