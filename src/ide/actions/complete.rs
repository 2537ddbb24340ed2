//! Filling cells and solving the puzzle.

use super::{Action, Change, Context, FILL, Intent, Refusal, SOLVE};
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::ide::verdict::{Outcome, why_unsolvable};
use crate::logic::listed;
use crate::solver::{self, Verdict};
use crate::syntax::Puzzle;

impl Context<'_> {
    /// `outcomes` are that of a glance, and the best that is known.
    pub(super) fn completions(
        &self,
        puzzle: &Puzzle,
        [quick_outcome, outcome]: [Outcome; 2],
        budget: &Budget,
    ) -> Vec<Action> {
        if is_finished(puzzle) {
            return Vec::new();
        }
        let is_instant = match quick_outcome {
            // An entry may be corrected, which takes a message to say.
            Outcome::Unique | Outcome::Several => *puzzle.givens() == puzzle.grid,
            Outcome::Unsolvable | Outcome::Undecided => false,
        };
        let action = |title: &str, kind, intent| {
            let remark = match outcome {
                Outcome::Several => " (takes one of several solutions)",
                Outcome::Unsolvable => " (no solution: show why)",
                Outcome::Unique | Outcome::Undecided => "",
            };
            Action { is_instant, ..Action::new(format!("{title}{remark}"), kind, intent) }
        };

        let name = |cell| puzzle.shape().cell_name(cell);
        let mut actions = match *self.cells_to_fill(puzzle) {
            [] => Vec::new(),
            // The entry may turn out to be right, which takes a message to say.
            [cell] if puzzle.grid.cells()[cell] != 0 => {
                vec![Action {
                    is_instant: false,
                    ..action(&format!("Correct {}", name(cell)), FILL, Intent::Fill)
                }]
            }
            [cell] => {
                let title = format!("Fill {}", name(cell));
                let choices =
                    (outcome == Outcome::Several).then(|| choices(puzzle, cell, &title, budget).ok());
                choices.flatten().unwrap_or_else(|| vec![action(&title, FILL, Intent::Fill)])
            }
            ref cells => {
                vec![action(&format!("Fill the {} selected cells", cells.len()), FILL, Intent::Fill)]
            }
        };
        if outcome == Outcome::Unsolvable {
            // One way to ask why is enough for the menu.
            actions.iter_mut().for_each(|fill| fill.shown_on_request_for = Some(FILL.to_owned()));
        }
        actions.push(action("Solve the puzzle", SOLVE, Intent::Solve));
        actions
    }

    /// The selected blanks. In a locked puzzle, a single entry that clashes can be filled again.
    fn cells_to_fill(&self, puzzle: &Puzzle) -> Vec<usize> {
        let is_open = |cell: usize| !puzzle.is_locked_given(cell);
        let clashes =
            |cell| puzzle.lock.is_some() && puzzle.conflicts().any(|conflict| conflict.cells.contains(&cell));
        match *self.selected_cells(puzzle, |_| true) {
            [cell] if is_open(cell) && clashes(cell) => vec![cell],
            _ => self.selected_cells(puzzle, |cell| is_open(cell) && puzzle.grid.cells()[cell] == 0),
        }
    }

    pub(super) fn fill(&self, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let (solution, notice) = solution_of(puzzle, budget)?;
        let mut filled = puzzle.grid.clone();
        self.cells_to_fill(puzzle).into_iter().for_each(|cell| filled.set(cell, solution.cells()[cell]));
        let is_right =
            (filled == puzzle.grid).then_some("that entry is right; the one it clashes with is not");
        Ok(self.completion(puzzle, &filled, is_right.or(notice)))
    }

    pub(super) fn solve(&self, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let (solution, notice) = solution_of(puzzle, budget)?;
        Ok(self.completion(puzzle, &solution, notice))
    }

    fn completion(&self, puzzle: &Puzzle, target: &Grid, notice: Option<&str>) -> Change {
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
        Change { notice, ..Change::of_cells(&self.section, target) }
    }
}

pub(super) fn is_finished(puzzle: &Puzzle) -> bool {
    puzzle.grid.blanks().next().is_none()
        && !puzzle.grid.has_conflicts()
        && puzzle.grid == givens_and_entries(puzzle)
}

fn givens_and_entries(puzzle: &Puzzle) -> Grid {
    let source = |cell| if puzzle.is_locked_given(cell) { puzzle.givens() } else { &puzzle.grid };
    Grid::from_fn(puzzle.rules(), |cell| source(cell).cells()[cell])
}

/// Among several solutions, one that keeps the player's entries.
fn solution_with_entries(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    puzzle.lock.as_ref().map_or(Ok(None), |_| solver::first_solution(&givens_and_entries(puzzle), budget))
}

fn solution_of(puzzle: &Puzzle, budget: &Budget) -> Result<(Grid, Option<&'static str>), Refusal> {
    match solver::solve(puzzle.givens(), budget)? {
        Verdict::None => Err(Refusal::Because(why_unsolvable(puzzle.givens(), &puzzle.symbols))),
        Verdict::Unique(solution) => Ok((solution, None)),
        Verdict::Several(solution) => {
            let solution = solution_with_entries(puzzle, budget)?.unwrap_or(solution);
            Ok((solution, Some("this puzzle has several solutions; one of them was used")))
        }
    }
}

/// An action for each value that can still lead to a solution. If there is just one, its title keeps it secret.
fn choices(puzzle: &Puzzle, cell: usize, title: &str, budget: &Budget) -> Result<Vec<Action>, Interrupted> {
    let mut values = solver::true_candidates(&givens_and_entries(puzzle), cell, budget)?;
    if values.is_empty() {
        values = solver::true_candidates(puzzle.givens(), cell, budget)?;
    }
    let choice = |value| {
        let intent = Intent::Set { cell, value };
        if values.has_several() {
            Action::new(
                format!("{title} with {}", puzzle.symbols.spell(value)),
                format!("{FILL}.{value}"),
                intent,
            )
        } else {
            Action::new(title, FILL, intent)
        }
    };
    Ok(values.iter().map(choice).collect())
}
