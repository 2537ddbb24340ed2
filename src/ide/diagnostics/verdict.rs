//! The diagnostics that need a search: no solution, several, or no answer in time.

use model::phrases::listed;
use model::{Budget, Grid, GridShape, Interrupted, Symbols};
use solver::{Obstacle, Verdict, Wanted};
use syntax::{Puzzle, Section};

use super::{Code, Diagnostic, describe_conflicts};

/// What a search found out about a puzzle's givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unsolvable,
    Unique,
    Several,
    Undecided,
}

impl Outcome {
    pub fn of(givens: &Grid, budget: &Budget) -> Self {
        Self::from(&solver::verdict(givens, Wanted::Count, budget))
    }
}

/// The budget of a search that nobody should have to wait for: enough steps to settle any classic 9x9, and to give up
/// on a hard 25x25 in a few milliseconds. A step costs in proportion to the number of cells.
pub(crate) fn short_search(shape: &GridShape, budget: &Budget) -> Budget {
    budget.with_steps(500_000 / shape.cell_count() as u64)
}

impl From<&Result<Verdict, Interrupted>> for Outcome {
    fn from(result: &Result<Verdict, Interrupted>) -> Self {
        match result {
            Ok(Verdict::None) => Self::Unsolvable,
            Ok(Verdict::Unique(_)) => Self::Unique,
            Ok(Verdict::Several(_)) => Self::Several,
            Err(_) => Self::Undecided,
        }
    }
}

/// The puzzle, unless a verdict would say nothing new: the grid is damaged, has conflicts or is no puzzle yet.
pub fn awaits_verdict(section: &Section) -> Option<&Puzzle> {
    section.sound_puzzle().filter(|puzzle| {
        !puzzle.known().unwrap_or(puzzle).grid.has_conflicts() && !puzzle.givens().is_unset()
    })
}

/// Whether the puzzle is unlocked and unfinished, and has one solution and its lines to itself.
pub fn is_ready_to_play(section: &Section, known: Option<Outcome>, budget: &Budget) -> bool {
    let grid = awaits_verdict(section)
        .filter(|puzzle| puzzle.lock.is_none() && section.share.is_none())
        .map(|puzzle| &puzzle.grid);
    let outcome =
        |grid: &Grid| known.unwrap_or_else(|| Outcome::of(grid, &short_search(grid.grid_shape(), budget)));
    grid.is_some_and(|grid| grid.blanks().next().is_some() && outcome(grid) == Outcome::Unique)
}

/// Whether the rules that were read give one solution, and that meets its solution check, if it has one.
pub fn has_expected_solution(puzzle: &Puzzle, budget: &Budget) -> bool {
    let Ok(Verdict::Unique(solution)) = solver::verdict(puzzle.givens(), Wanted::Count, budget) else {
        return false;
    };
    puzzle.solution_check().is_none_or(|check| check.is_met_by(&solution))
}

/// Keeps every answer back from a puzzle that shows signs of more rules, unless those that were read are enough.
pub fn settle_suspicion(section: &mut Section, budget: &Budget) {
    if section.suspect_puzzle().is_some_and(|puzzle| !has_expected_solution(puzzle, budget)) {
        section.uphold_suspicion();
    }
}

pub fn verdict_diagnostic(puzzle: &Puzzle, outcome: Outcome) -> Option<Diagnostic> {
    if let Some(suspicion) = puzzle.suspicion().filter(|_| outcome != Outcome::Unique) {
        return Some(Diagnostic::new(Code::Unsupported, suspicion.span, &suspicion.message));
    }
    let at_first_row = |code, message| Diagnostic::new(code, puzzle.first_row(), message);
    let mut diagnostic = match outcome {
        Outcome::Unique => return None,
        Outcome::Several => at_first_row(Code::MultipleSolutions, "this puzzle has more than one solution"),
        Outcome::Undecided => at_first_row(
            Code::Undecided,
            "the search ran out of time; this puzzle may have no solution, or several",
        ),
        Outcome::Unsolvable => {
            let givens = puzzle.givens();
            let dead_cell = givens.blanks().find(|&cell| givens.candidates(cell).is_empty());
            let span = dead_cell.and_then(|cell| puzzle.spans[cell]).unwrap_or(puzzle.first_row());
            let other_reading = puzzle.other_reading.as_ref().map(ToString::to_string).unwrap_or_default();
            Diagnostic::new(Code::NoSolution, span, why_unsolvable(givens, &puzzle.symbols) + &other_reading)
        }
    };
    if outcome != Outcome::Undecided && puzzle.may_have_unchecked_rules() {
        diagnostic.message += "; its prose or a drawing may hold more rules, which are not checked";
    }
    Some(diagnostic)
}

/// A sentence about a grid that is known to have no solution.
pub(crate) fn why_unsolvable(grid: &Grid, symbols: &Symbols) -> String {
    let describe = |obstacle: Obstacle| match obstacle {
        Obstacle::Conflict(conflict) => describe_conflicts(&symbols.spell(conflict.value), &[&conflict]),
        Obstacle::Breach(breach) => breach.message,
        Obstacle::NoCandidate { cell } => {
            format!("no value is left for {}", grid.grid_shape().cell_name(cell))
        }
        Obstacle::Crowded { house, digits } => {
            let house = &house.name;
            let values = listed(digits.iter().map(|value| symbols.spell(value)), "and");
            match digits.len() {
                1 => format!("{values} has no place in {house}"),
                2 => format!("{values} need the same cell of {house}"),
                count => format!("the {count} values {values} fit in only {} cells of {house}", count - 1),
            }
        }
    };
    let visible = |grid: &Grid| solver::visible_obstacle(grid).map(describe);
    let after_singles =
        |blocked: Grid| Some(format!("once the forced cells are filled in, {}", visible(&blocked)?));
    let reason = visible(grid)
        .or_else(|| solver::blocked_after_singles(grid).and_then(after_singles))
        .unwrap_or_else(|| "every way of filling the blanks ends in a conflict".to_owned());
    format!("this puzzle has no solution: {reason}")
}

#[cfg(test)]
mod tests {
    use testing::{PUZZLE, framed};

    use crate::testing::picture::diagnosed;

    #[test]
    fn no_solution_marks_the_cell_without_candidates() {
        assert_eq!(
            diagnosed("....\n12.3\n..4.\n....\n"),
            "12.3\n  ^ no-solution: this puzzle has no solution: no value is left for r2c3\n"
        );
    }

    #[test]
    fn no_solution_falls_back_on_the_first_row() {
        assert_eq!(
            diagnosed("| . . | 1 . |\n| 2 3 | . . |\n| . . | . . |\n| . . | . . |\n"),
            "| . . | 1 . |\n  ^^^^^^^^^ no-solution: this puzzle has no solution: 1 has no place in row 2\n"
        );
        assert!(diagnosed(&PUZZLE.replacen('.', "8", 1)).contains("once the forced cells are filled in"));
    }

    #[test]
    fn several_solutions_are_information_on_the_first_row() {
        assert_eq!(
            diagnosed("1...\n....\n....\n....\n"),
            "1...\n^^^^ multiple-solutions: this puzzle has more than one solution\n"
        );
    }

    #[test]
    fn a_locked_puzzle_does_not_give_a_wrong_entry_away() {
        assert_eq!(diagnosed(&format!("# givens: {PUZZLE}\n{}", framed(&PUZZLE.replacen('.', "8", 1)))), "");
    }
}
