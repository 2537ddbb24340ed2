//! The diagnostics that need a search: no solution, several, or no answer in time.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;

use super::diagnostics::{Code, Diagnostic, describe_conflicts, listed};
use crate::budget::{Budget, Interrupted};
use crate::grid::{Grid, Shape};
use crate::solver::{self, Obstacle, Verdict};
use crate::syntax::{Puzzle, Section, Span, Symbols};

/// What a search found out about a puzzle's givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Unsolvable,
    Unique,
    Several,
    Undecided,
}

impl Outcome {
    pub fn of(givens: &Grid, budget: &Budget) -> Self {
        Self::from(&solver::solve(givens, budget))
    }

    pub fn at_a_glance(givens: &Grid, budget: &Budget) -> Self {
        Self::of(givens, &glance(givens.shape(), budget))
    }
}

/// Enough steps to settle any 9x9, and to give up on a hard 25x25 before anyone notices. A step costs in
/// proportion to the number of cells.
pub(super) fn glance(shape: Shape, budget: &Budget) -> Budget {
    budget.with_steps(2_000_000 / shape.cell_count() as u64)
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

/// Outcomes by givens, so that an edit does not search again for the puzzles that it left alone.
#[derive(Default)]
pub(crate) struct Outcomes(Mutex<HashMap<Arc<Grid>, Outcome>>);

impl Outcomes {
    pub fn get(&self, givens: &Grid) -> Option<Outcome> {
        self.0.lock().get(givens).copied()
    }

    pub fn record(&self, question: &Question, outcome: Outcome) {
        self.0.lock().insert(question.givens.clone(), outcome);
    }

    /// Forgets the puzzles that have left the text, once they outnumber those in it.
    pub fn keep_only(&self, questions: &[Question]) {
        let mut known = self.0.lock();
        if known.len() > 2 * questions.len() + 16 {
            let present: HashSet<&Grid> = questions.iter().map(|question| &*question.givens).collect();
            known.retain(|givens, _| present.contains(&**givens));
        }
    }

    pub fn forget_undecided(&self) {
        self.0.lock().retain(|_, outcome| *outcome != Outcome::Undecided);
    }
}

/// A puzzle that is waiting for its verdict, and where to show it.
pub(crate) struct Question {
    pub givens: Arc<Grid>,
    symbols: Symbols,
    other_reading: Option<Box<str>>,
    first_row: Span,
    cell_without_candidates: Option<Span>,
}

impl Question {
    /// `None` if a verdict would say nothing new: the grid is damaged, has conflicts or is empty.
    pub fn about(section: &Section) -> Option<Self> {
        let puzzle = section.sound_puzzle().filter(|puzzle| !puzzle.grid.has_conflicts())?;
        (!puzzle.givens().is_empty()).then(|| Self::new(puzzle))
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let givens = puzzle.givens();
        let dead_cell = givens.blanks().find(|&cell| givens.candidates(cell).is_empty());
        Self {
            givens: Arc::new(givens.clone()),
            other_reading: puzzle.other_reading.as_ref().map(|other| other.to_string().into()),
            symbols: puzzle.symbols.clone(),
            first_row: puzzle.first_row(),
            cell_without_candidates: dead_cell.and_then(|cell| puzzle.spans[cell]),
        }
    }

    pub fn diagnostic(&self, outcome: Outcome) -> Option<Diagnostic> {
        let at_first_row = |code, message| Diagnostic::new(code, self.first_row, message);
        Some(match outcome {
            Outcome::Unique => return None,
            Outcome::Several => {
                at_first_row(Code::MultipleSolutions, "this puzzle has more than one solution")
            }
            Outcome::Undecided => at_first_row(
                Code::Undecided,
                "the search ran out of time; this puzzle may have no solution, or several",
            ),
            Outcome::Unsolvable => {
                let span = self.cell_without_candidates.unwrap_or(self.first_row);
                Diagnostic::new(
                    Code::NoSolution,
                    span,
                    why_unsolvable(&self.givens, &self.symbols)
                        + self.other_reading.as_deref().unwrap_or_default(),
                )
            }
        })
    }
}

/// A sentence about a grid that is known to have no solution.
pub(super) fn why_unsolvable(grid: &Grid, symbols: &Symbols) -> String {
    let describe = |obstacle| match obstacle {
        Obstacle::Conflict(conflict) => describe_conflicts(&symbols.spell(conflict.value), &[&conflict]),
        Obstacle::NoCandidate { cell } => format!("no value is left for {}", grid.shape().cell_name(cell)),
        Obstacle::Crowded { house, digits } => {
            let values = listed(digits.iter().map(|value| symbols.spell(value)));
            match digits.len() {
                1 => format!("{values} has no place in {house}"),
                2 => format!("{values} need the same cell of {house}"),
                count => format!("the {count} values {values} fit in only {} cells of {house}", count - 1),
            }
        }
    };
    let after_singles = |obstacle| format!("once the forced cells are filled in, {}", describe(obstacle));
    let reason = (solver::visible_obstacle(grid).map(describe))
        .or_else(|| solver::obstacle_after_singles(grid).map(after_singles))
        .unwrap_or_else(|| "every way of filling the blanks ends in a conflict".to_owned());
    format!("this puzzle has no solution: {reason}")
}

#[cfg(test)]
mod tests {
    use crate::ide::picture::diagnosed;
    use crate::testing::{PUZZLE, framed};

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
