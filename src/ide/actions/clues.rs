//! A setter's actions on the clues of an unlocked puzzle.

use serde::{Deserialize, Serialize};

use super::{Action, CLUE, Change, Context, Intent, QUICKFIX, Refusal};
use crate::budget::Budget;
use crate::generator::clues;
use crate::grid::Grid;
use crate::ide::revealed::{Revealed, Role, highlights};
use crate::ide::{Outcome, advisories};
use crate::logic::listed;
use crate::syntax::{Puzzle, counted};

const MOST_OFFERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ClueWork {
    ShowDifferences,
    ShowClash,
    ShowRedundant,
    /// One of the ways that a clue and its images make the solution unique.
    AddOne {
        choice: usize,
    },
    AddEnough,
    Minimise,
}

impl Context<'_> {
    pub(super) fn clue_actions(&self, puzzle: &Puzzle, outcome: Outcome, budget: &Budget) -> Vec<Action> {
        let action = |title: &str, part: &str, work| {
            Action::slow(title, format!("{CLUE}.{part}"), Intent::Clues(work))
        };
        match outcome {
            _ if puzzle.lock.is_some() || puzzle.grid.is_empty() || puzzle.grid.has_conflicts() => Vec::new(),
            Outcome::Several => {
                let options =
                    clues::completions_by_one_clue(&puzzle.grid, MOST_OFFERS, budget).unwrap_or_default();
                let add = |(choice, fuller): (usize, &Grid)| {
                    let added = puzzle.grid.blanks().filter(|&cell| fuller.cells()[cell] != 0);
                    let names = added.map(|cell| {
                        format!(
                            "{} in {}",
                            puzzle.symbols.spell(fuller.cells()[cell]),
                            puzzle.shape().cell_name(cell)
                        )
                    });
                    action(
                        &format!("Make it unique with {}", listed(names, "and")),
                        "add",
                        ClueWork::AddOne { choice },
                    )
                };
                let mut actions: Vec<_> = options.iter().enumerate().map(add).collect();
                actions.extend(
                    options
                        .is_empty()
                        .then(|| action("Add clues until it is unique", "add", ClueWork::AddEnough)),
                );
                actions.push(action(
                    "Show where the solutions differ",
                    "differences",
                    ClueWork::ShowDifferences,
                ));
                actions
            }
            Outcome::Unsolvable => {
                let mut actions = self.single_changes(puzzle, budget);
                actions.push(action(
                    "Show the clues that cannot stand together",
                    "clash",
                    ClueWork::ShowClash,
                ));
                actions
            }
            Outcome::Unique => [
                action("Dim the redundant clues", "redundant", ClueWork::ShowRedundant),
                action("Remove redundant clues, keeping the symmetry", "minimize", ClueWork::Minimise),
            ]
            .map(|action| Action {
                shown_on_request_for: self.is_on_cell().then(|| CLUE.to_owned()),
                ..action
            })
            .into(),
            Outcome::Undecided => Vec::new(),
        }
    }

    fn single_changes(&self, puzzle: &Puzzle, budget: &Budget) -> Vec<Action> {
        let (mut repairs, here) =
            (clues::repairs(&puzzle.grid, budget).unwrap_or_default(), self.selected_cells(puzzle, |_| true));
        repairs.sort_by_key(|repair| !here.contains(&repair.cell));
        let action = |clues::Repair { cell, value, is_unique }| {
            let (name, result) = (
                puzzle.shape().cell_name(cell),
                if is_unique { "one solution" } else { "several solutions" },
            );
            let change = if value == 0 {
                format!("Clear {name}")
            } else {
                format!("Change {name} to {}", puzzle.symbols.spell(value))
            };
            Action::new(format!("{change} ({result})"), QUICKFIX, Intent::Set { cell, value })
        };
        repairs.into_iter().take(MOST_OFFERS).map(action).collect()
    }

    pub(super) fn work_on_clues(&self, work: ClueWork, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let grid = &puzzle.grid;
        let show = |cells: Vec<usize>, message| Revealed {
            highlights: highlights(puzzle, cells, Role::Target),
            ..self.revelation(message)
        };
        let target = match work {
            ClueWork::ShowDifferences => {
                let cells = clues::differing_cells(grid, budget)?;
                return Ok(show(
                    cells.clone(),
                    format!("the solutions differ in {}", counted(cells.len(), "cell")),
                )
                .into());
            }
            ClueWork::ShowClash => {
                let cells = clues::clashing_clues(grid, budget)?;
                let names = listed(cells.iter().map(|&cell| puzzle.shape().cell_name(cell)), "and");
                return Ok(show(
                    cells,
                    format!("these clues leave no solution, and all of them are needed for that: {names}"),
                )
                .into());
            }
            ClueWork::ShowRedundant => {
                let cells = clues::redundant_clues(grid, budget)?;
                let message = if cells.is_empty() {
                    "every clue is needed".to_owned()
                } else {
                    format!("{} could go, one at a time", counted(cells.len(), "clue"))
                };
                return Ok(Revealed {
                    diagnostics: advisories::redundant(puzzle, &cells),
                    ..self.revelation(message)
                }
                .into());
            }
            ClueWork::AddOne { choice } => {
                clues::completions_by_one_clue(grid, MOST_OFFERS, budget)?.into_iter().nth(choice)
            }
            ClueWork::AddEnough => clues::completed(grid, budget)?,
            ClueWork::Minimise => Some(clues::minimised(grid, budget)?),
        };
        let target = target.ok_or(Refusal::Inapplicable)?;
        let notice = (target == *grid)
            .then(|| "no clue can go without breaking the symmetry or the one solution".to_owned());
        Ok(Change { notice, ..Change::of_cells(&self.section, &target) })
    }
}
