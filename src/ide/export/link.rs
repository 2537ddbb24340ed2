//! The link to a puzzle, as the editors and the commands write it.

use model::Budget;
use solver::{Verdict, Wanted};
use syntax::{Link, PageAddress, Puzzle, Section};

const UNDECIDED: &str =
    "the search ran out of time, so the link has no solution for the site to check a finished grid against";
const UNCHECKED_FOG: &str =
    "no single solution was found, so in this link any digit clears the fog, right or wrong";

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

/// Only fog needs the solution, to tell right digits from wrong ones. The note says if it has to do without.
pub fn page_link_to(
    section: &Section,
    puzzle: &Puzzle,
    page: &PageAddress,
    budget: &Budget,
) -> Result<(String, Option<&'static str>), String> {
    let needs_solution = puzzle.presentation().fog.is_some() && puzzle.solution_check().is_none();
    let solution = needs_solution.then(|| link_to(section, puzzle, false, budget).0.solution).flatten();
    let link = page.link_to(&section.text_to_share(solution.as_ref())?)?;
    Ok((link, (needs_solution && solution.is_none()).then_some(UNCHECKED_FOG)))
}
