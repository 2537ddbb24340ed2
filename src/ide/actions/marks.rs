//! Pencil marks.

use serde::{Deserialize, Serialize};

use super::{Action, Change, Context, Intent, MARKS, Refusal};
use crate::digits::Digits;
use crate::grid::Grid;
use crate::syntax::Puzzle;

/// With more marks in the cell, toggling each would crowd the menu.
const MOST_TOGGLES_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Marking {
    AddHere,
    AddEverywhere,
    Toggle { cell: usize, value: u8 },
    ClearHere,
    ClearEverywhere,
    Prune,
}

/// Without the marks that a placed digit rules out.
pub(super) fn pruned(grid: &Grid, marks: &[Digits]) -> Vec<Digits> {
    marks.iter().zip(grid.all_candidates()).map(|(&marks, candidates)| marks & candidates).collect()
}

impl Context<'_> {
    fn selected_blanks(&self, puzzle: &Puzzle) -> Vec<usize> {
        self.selected_cells(puzzle, |cell| puzzle.grid.cells()[cell] == 0)
    }

    pub(super) fn markings(&self, puzzle: &Puzzle) -> Vec<Action> {
        let action = |title: String, part: &str, marking, is_hidden: bool| Action {
            // Only a command can say that the layout had to change.
            is_instant: puzzle.surely_holds_marks(),
            shown_on_request_for: is_hidden.then(|| MARKS.to_owned()),
            ..Action::new(title, format!("{MARKS}.{part}"), Intent::Marks(marking))
        };
        let (cells, is_on_cell) = (self.selected_blanks(puzzle), self.is_on_cell());
        let place = if let [cell] = *cells {
            puzzle.shape().cell_name(cell)
        } else {
            "the selected cells".to_owned()
        };
        let is_unmarked = |cell: &usize| puzzle.marks[*cell].is_empty();
        let is_setting = puzzle.lock.is_none() && !puzzle.has_marks();
        let mut actions = Vec::new();
        if pruned(&puzzle.grid, &puzzle.marks) != puzzle.marks {
            actions.push(action(
                "Drop the pencil marks that are ruled out".into(),
                "prune",
                Marking::Prune,
                false,
            ));
        }
        if cells.iter().any(is_unmarked) {
            actions.push(action(format!("Add pencil marks to {place}"), "add", Marking::AddHere, is_setting));
        }
        if let [cell] = *cells {
            let marks = puzzle.marks[cell];
            actions.extend((1..=puzzle.shape().size() as u8).map(|value| {
                let (verb, symbol) =
                    (if marks.contains(value) { "Remove" } else { "Add" }, puzzle.symbols.spell(value));
                let options = marks | puzzle.grid.candidates(cell);
                let is_shown =
                    !marks.is_empty() && options.contains(value) && options.len() <= MOST_TOGGLES_SHOWN;
                action(
                    format!("{verb} the mark {symbol} in {place}"),
                    &format!("toggle.{value}"),
                    Marking::Toggle { cell, value },
                    !is_shown,
                )
            }));
        }
        if !cells.iter().all(is_unmarked) {
            actions.push(action(
                format!("Clear the pencil marks in {place}"),
                "clear",
                Marking::ClearHere,
                false,
            ));
        }
        if puzzle.grid.blanks().any(|cell| is_unmarked(&cell)) {
            let is_hidden = is_setting || (is_on_cell && puzzle.has_marks());
            actions.push(action(
                "Add pencil marks to every blank".into(),
                "addAll",
                Marking::AddEverywhere,
                is_hidden,
            ));
        }
        if puzzle.has_marks() {
            actions.push(action(
                "Clear all pencil marks".into(),
                "clearAll",
                Marking::ClearEverywhere,
                is_on_cell,
            ));
        }
        actions
    }

    /// Adding leaves the marks that a cell has, since they are the player's work.
    pub(super) fn mark(&self, marking: Marking) -> Result<Change, Refusal> {
        let puzzle = self.section.readable_puzzle().ok_or(Refusal::Inapplicable)?;
        let (grid, mut marks) = (&puzzle.grid, puzzle.marks.clone());
        let cells = if matches!(marking, Marking::AddHere | Marking::ClearHere) {
            self.selected_blanks(puzzle)
        } else {
            grid.blanks().collect()
        };
        for cell in cells {
            marks[cell] = match marking {
                Marking::AddHere | Marking::AddEverywhere if marks[cell].is_empty() => grid.candidates(cell),
                Marking::Toggle { cell: own, value }
                    if own == cell && usize::from(value) <= grid.shape().size() =>
                {
                    marks[cell].toggled(value)
                }
                Marking::ClearHere | Marking::ClearEverywhere => Digits::NONE,
                Marking::Prune => marks[cell] & grid.candidates(cell),
                _ => marks[cell],
            };
        }
        self.write(grid, &marks)
    }
}
