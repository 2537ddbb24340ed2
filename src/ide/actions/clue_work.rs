//! What a setter's actions on the clues have in common.

use super::action::{Action, Rank, kind};
use super::change::{Change, Refusal};
use super::context::Context;
use super::intent::Subject;
use crate::budget::{Budget, Interrupted};
use crate::generator::Order;
use crate::grid::Grid;
use crate::ide::highlight::{Role, highlights};
use crate::ide::revealed::Revealed;
use crate::syntax::Puzzle;

pub(super) const CLUE: &str = kind!("clue");
pub(super) const TESTING_CLUES: &str = "Testing the clues";
/// How many alternatives are offered for one aim, such as clues that would each make a puzzle unique.
pub(super) const MOST_OFFERS: usize = 3;

/// What a setter can take out of the puzzle, for a title.
pub(super) fn parts_in(puzzle: &Puzzle) -> &'static str {
    if puzzle.rules().is_classic() { "clues" } else { "rules and clues" }
}

impl Action {
    pub(super) fn on_clues(self, part: &str) -> Self {
        self.slow().part(part).under(Subject::Clues, "Work on the clues")
    }

    /// A setter first wants one solution.
    pub(super) fn towards_one_solution(self, part: &str) -> Self {
        self.on_clues(part).ranked(Rank::Likely)
    }
}

impl Context<'_> {
    pub(super) fn made_to(&self, order: &Order, budget: &Budget) -> Result<Grid, Refusal> {
        if let Some(cause) = order.obstacle(budget) {
            return Err(Refusal::Because(cause));
        }
        order.generate(self.seed, budget).map_err(|cause| match cause {
            Interrupted::Cancelled => Refusal::from(cause),
            Interrupted::Exhausted => Refusal::Because(order.failure()),
        })
    }

    pub(super) fn point_out(&self, puzzle: &Puzzle, cells: Vec<usize>, message: String) -> Change {
        Revealed { highlights: highlights(puzzle, cells, Role::Target), ..self.revelation(message) }.into()
    }
}
