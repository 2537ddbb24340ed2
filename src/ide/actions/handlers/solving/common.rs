//! What the actions that fill and solve have in common.

use model::phrases::listed;
use model::{Budget, Grid, Interrupted};
use solver::Verdict;
use syntax::Puzzle;

use crate::actions::action::Action;
use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::actions::listing::Listing;
use crate::diagnostics::verdict::{Outcome, why_unsolvable};

/// The action, with a title that warns unless the puzzle has one solution.
pub(in crate::actions) fn as_answer(action: Action, puzzle: &Puzzle, listing: &Listing) -> Action {
    let remark = match listing.outcome() {
        Outcome::Several => " (takes one of several solutions)",
        Outcome::Unsolvable => " (no solution: show why)",
        Outcome::Unique | Outcome::Undecided => "",
    };
    let is_instant = match listing.quick_outcome() {
        // An entry may be corrected, which takes a message to say.
        Outcome::Unique | Outcome::Several => *puzzle.givens() == puzzle.grid,
        Outcome::Unsolvable | Outcome::Undecided => false,
    };
    Action { title: action.title + remark, is_instant, ..action }
}

impl Context<'_> {
    /// Writes the target, and names the entries that it overwrites.
    pub(in crate::actions) fn completion(
        &self,
        puzzle: &Puzzle,
        target: &Grid,
        notice: Option<&str>,
    ) -> Change {
        let is_corrected = |&cell: &usize| ![0, target.cells()[cell]].contains(&puzzle.grid.cells()[cell]);
        let corrected: Vec<_> = (0..target.cells().len())
            .filter(is_corrected)
            .map(|cell| puzzle.shape().cell_name(cell))
            .collect();
        let correction = (!corrected.is_empty()).then(|| format!("corrected {}", listed(corrected, "and")));
        let notice = correction
            .into_iter()
            .chain(notice.map(str::to_owned))
            .reduce(|first, second| format!("{first}; {second}"));
        let cells = target.cells().iter().copied().enumerate();
        let placed: Vec<_> = cells.filter(|&(cell, value)| value != puzzle.grid.cells()[cell]).collect();
        Change { notice, ..self.place(puzzle, &placed) }
    }
}

pub(in crate::actions) fn givens_and_entries(puzzle: &Puzzle) -> Grid {
    let source = |cell| if puzzle.is_locked_given(cell) { puzzle.givens() } else { &puzzle.grid };
    Grid::from_fn(puzzle.rules(), |cell| source(cell).cells()[cell])
}

/// Among several solutions, one that keeps the player's entries.
fn solution_with_entries(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    puzzle.lock.as_ref().map_or(Ok(None), |_| solver::first_solution(&givens_and_entries(puzzle), budget))
}

/// With a notice if it is one of several.
pub(in crate::actions) fn solution_of(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<(Grid, Option<&'static str>), Refusal> {
    match solver::solve(puzzle.givens(), budget)? {
        Verdict::None => Err(Refusal::Because(why_unsolvable(puzzle.givens(), &puzzle.symbols))),
        Verdict::Unique(solution) => Ok((solution, None)),
        Verdict::Several(solution) => {
            let solution = solution_with_entries(puzzle, budget)?.unwrap_or(solution);
            Ok((solution, Some("this puzzle has several solutions; one of them was used")))
        }
    }
}
