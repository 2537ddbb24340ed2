//! Changes the digits of the clues and not their places, until a puzzle has one solution or a chosen difficulty.

use generator::{Pattern, Request};
use logic::Difficulty;
use model::phrases::counted;

use super::common::CLUE;
use crate::actions::prelude::*;

const TITLE: &str = "Keep this pattern of clues";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct KeepPattern(Option<Difficulty>);

impl Handler for KeepPattern {
    const KIND: &str = CLUE;
    const PROGRESS: &str = "Changing the digits";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let is_being_set = |puzzle: &&Puzzle| puzzle.lock.is_none() && !puzzle.grid.is_empty();
        let grid = &listing.sound().filter(is_being_set)?.grid;
        grid.blanks().next()?;
        // Where a clue can be added, the offers to do so keep their room in the menu.
        let is_hidden = listing.is_on_cell()
            || listing.outcome() != Outcome::Unsolvable
            || Pattern::of_places(grid.clone()).impossibility(grid.rules()).is_some();
        let unique = (listing.outcome() != Outcome::Unique)
            .then(|| Self(None).titled(TITLE).on_request_if(is_hidden).on_clues("pattern").part("unique"));
        let graded = |difficulty: Difficulty| {
            let action = Self(Some(difficulty)).titled(format!("{TITLE}, and make it {difficulty}"));
            let action = action.slow().on_request_if(true).part("pattern").part(difficulty);
            action.under(Subject::Patterns, format!("{TITLE}, and choose a difficulty"))
        };
        Some(unique.into_iter().chain(Difficulty::ALL.map(graded)).collect())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let grid = puzzle.lock.is_none().then_some(&puzzle.grid).ok_or(Refusal::Inapplicable)?;
        let request = Request {
            pattern: Some(Pattern::starting_from(grid.clone())),
            difficulty: self.0,
            ..Request::new(grid.rules().clone(), context.preferences.symmetry)
        };
        let made = context.made_on_request(&request, budget, Request::generate)?;
        let aim = self.0.map_or("has one solution".to_owned(), |difficulty| format!("is {difficulty}"));
        let notice = match made.cells().iter().zip(grid.cells()).filter(|(new, old)| new != old).count() {
            0 => format!("this puzzle {aim} already"),
            count => format!("changed {}; the puzzle now {aim}", counted(count, "clue")),
        };
        Ok(Change { notice: Some(notice), ..Change::of_cells(&context.section, &made) })
    }
}
