//! The link to a puzzle, as the editors and the commands write it.

use model::Budget;
use solver::{Verdict, Wanted};
use syntax::{Link, Puzzle, Section};

const UNDECIDED: &str =
    "the search ran out of time, so the link has no solution for the site to check a finished grid against";

/// With the solution if there is just one, since the sites check a finished grid against nothing else. The note says if
/// that could not be told.
pub fn link_to<'a>(
    section: &Section,
    puzzle: &'a Puzzle,
    with_work: bool,
    budget: &Budget,
) -> (Link<'a>, Option<&'static str>) {
    let link = section.link(puzzle, with_work);
    if puzzle.has_unknown_rules() || puzzle.givens().is_unset() {
        return (link, None);
    }
    match solver::verdict(puzzle.givens(), Wanted::Count, budget) {
        Ok(Verdict::Unique(solution)) => (Link { solution: Some(solution), ..link }, None),
        verdict => (link, (verdict.is_err() && puzzle.solution_check().is_none()).then_some(UNDECIDED)),
    }
}
