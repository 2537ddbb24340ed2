//! What a setter's actions on the clues have in common.

use generator::Request;
use model::{Budget, Interrupted};
use syntax::Puzzle;

use crate::actions::action::{Action, Rank, kind};
use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::actions::intent::Subject;
use crate::hints::highlight::{Role, highlights};
use crate::hints::revealed::Revealed;

pub(in crate::actions) const CLUE: &str = kind!("clue");
pub(in crate::actions) const TESTING_CLUES: &str = "Testing the clues";
/// How many alternatives are offered for one aim, such as clues that would each make a puzzle unique.
pub(in crate::actions) const MOST_OFFERS: usize = 3;

/// What a setter can take out of the puzzle, for a title.
pub(in crate::actions) fn parts_in(puzzle: &Puzzle) -> &'static str {
    if puzzle.rules().is_classic() { "clues" } else { "rules and clues" }
}

impl Action {
    pub(in crate::actions) fn on_clues(self, part: &str) -> Self {
        self.slow().part(part).under(Subject::Clues, "Work on the clues")
    }

    /// A setter first wants one solution.
    pub(in crate::actions) fn towards_one_solution(self, part: &str) -> Self {
        self.on_clues(part).ranked(Rank::Likely)
    }
}

impl Context<'_> {
    pub(in crate::actions) fn made_on_request<T>(
        &self,
        request: &Request,
        budget: &Budget,
        generate: fn(&Request, u64, &Budget) -> Result<T, Interrupted>,
    ) -> Result<T, Refusal> {
        if let Some(cause) = request.impossibility(budget) {
            return Err(Refusal::Because(cause));
        }
        generate(request, self.seed, budget).map_err(|cause| match cause {
            Interrupted::Exhausted => Refusal::Because(request.failure()),
            _ => Refusal::from(cause),
        })
    }

    pub(in crate::actions) fn point_out(
        &self,
        puzzle: &Puzzle,
        cells: Vec<usize>,
        message: String,
    ) -> Change {
        Revealed { highlights: highlights(puzzle, cells, Role::Target), ..self.revelation(message) }.into()
    }
}
