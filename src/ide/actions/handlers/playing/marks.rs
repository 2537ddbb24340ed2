//! Adds, toggles and clears pencil marks.

use syntax::NumbersInCells;

use crate::actions::prelude::*;

/// With more marks in the cell, toggling each would crowd the menu.
const MOST_TOGGLES_SHOWN: usize = 4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Marking {
    AddHere,
    AddEverywhere,
    Toggle { cell: usize, value: u8 },
    ClearHere,
    ClearEverywhere,
    Prune,
}

impl Handler for Marking {
    const KIND: &str = kind!("marks");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.playable()?;
        let (has_candidates, puzzle) = (puzzle.known().is_some(), puzzle.known().unwrap_or(puzzle));
        let (cells, is_on_cell) = (selected_blanks(listing, puzzle), listing.is_on_cell());
        let place = if let [cell] = *cells {
            puzzle.shape().cell_name(cell)
        } else {
            "the selected cells".to_owned()
        };
        let is_unmarked = |cell: &usize| puzzle.marks[*cell].is_empty();
        let is_setting = puzzle.lock.is_none() && !puzzle.has_marks();
        let (grid, marks) = (&puzzle.grid, &puzzle.marks);
        // Some rules take long to check, so this stops at the first.
        let is_true_of_a_blank = |test: &dyn Fn(usize) -> bool| {
            has_candidates && grid.blanks().take_while(|_| !listing.budget.is_cancelled()).any(test)
        };
        let has_wrong_mark = |cell| grid.candidates_among(cell, marks[cell]) != marks[cell];
        let lacks_mark =
            |cell| !grid.candidates_among(cell, puzzle.shape().all_values() - marks[cell]).is_empty();
        let mut actions = Vec::new();
        if puzzle.has_marks() && is_true_of_a_blank(&has_wrong_mark) {
            actions.push(Self::Prune.titled("Drop the pencil marks that are ruled out").part("prune"));
        }
        if has_candidates && cells.iter().any(is_unmarked) {
            actions.push(
                Self::AddHere
                    .titled(format!("Add pencil marks to {place}"))
                    .on_request_if(is_setting)
                    .part("add"),
            );
        }
        if let [cell] = *cells {
            actions.extend(toggles(puzzle, cell));
        }
        if !cells.iter().all(is_unmarked) {
            actions.push(Self::ClearHere.titled(format!("Clear the pencil marks in {place}")).part("clear"));
        }
        if is_true_of_a_blank(&lacks_mark) {
            let is_refill = !puzzle.grid.blanks().any(|cell| is_unmarked(&cell));
            let title = if is_refill {
                "Refill the pencil marks of every blank"
            } else {
                "Add pencil marks to every blank"
            };
            let is_hidden = is_setting || is_refill || (is_on_cell && puzzle.has_marks());
            actions.push(Self::AddEverywhere.titled(title).on_request_if(is_hidden).part("addAll"));
        }
        if puzzle.has_marks() || !listing.section.notes().corner_marks.is_empty() {
            actions.push(
                Self::ClearEverywhere
                    .titled("Clear all pencil marks")
                    .on_request_if(is_on_cell)
                    .part("clearAll"),
            );
        }
        let finished = |action: Action| Action {
            // Only a command can say that the layout had to change.
            is_instant: puzzle.surely_holds_marks(),
            // A player wants marks before answers.
            rank: if puzzle.lock.is_some() { Rank::Likely } else { Rank::Other },
            ..if action.submenu.is_some() { action } else { action.under(Subject::Marks, "Pencil marks") }
        };
        Some(actions.into_iter().map(finished).collect())
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.readable_puzzle()?;
        let needs_candidates = matches!(self, Self::AddHere | Self::AddEverywhere | Self::Prune);
        let known = if needs_candidates { context.known_puzzle()? } else { puzzle };
        if matches!(self, Self::AddEverywhere) {
            return context.write(&puzzle.grid, &refilled(known));
        }
        let (grid, mut marks) = (&puzzle.grid, puzzle.marks.clone());
        let cells = if matches!(self, Self::AddHere | Self::ClearHere) {
            selected_blanks(context, puzzle)
        } else {
            grid.blanks().collect()
        };
        for cell in cells {
            marks[cell] = match self {
                Self::AddHere if marks[cell].is_empty() => known.grid.candidates(cell),
                Self::Toggle { cell: own, value }
                    if own == cell && usize::from(value) <= grid.grid_shape().digit_count() =>
                {
                    marks[cell].toggled(value)
                }
                Self::ClearHere | Self::ClearEverywhere => Digits::NONE,
                Self::Prune => known.grid.candidates_among(cell, marks[cell]),
                _ => marks[cell],
            };
        }
        let mut notes = context.section.notes();
        if matches!(self, Self::ClearEverywhere) {
            notes.corner_marks = NumbersInCells::default();
        }
        context.write_with_notes(grid, &marks, &notes)
    }
}

/// Hints take marks in every blank for candidates, so a player's notes must not stay as the only marks of their cells.
fn refilled(puzzle: &Puzzle) -> Vec<Digits> {
    let (mut marks, candidates) = (puzzle.marks.clone(), puzzle.grid.all_candidates());
    puzzle.grid.blanks().for_each(|cell| marks[cell] |= candidates[cell]);
    marks
}

fn selected_blanks(context: &Context, puzzle: &Puzzle) -> Vec<usize> {
    context.selected_cells(puzzle, |cell| puzzle.grid.cells()[cell] == 0)
}

fn toggles(puzzle: &Puzzle, cell: usize) -> impl Iterator<Item = Action> {
    let (marks, place) = (puzzle.marks[cell], puzzle.shape().cell_name(cell));
    let options = marks | puzzle.grid.candidates(cell);
    (1..=puzzle.shape().digit_count() as u8).map(move |value| {
        let (verb, symbol) =
            (if marks.contains(value) { "Remove" } else { "Add" }, puzzle.symbols.spell(value));
        let is_shown = !marks.is_empty() && options.contains(value) && options.len() <= MOST_TOGGLES_SHOWN;
        let action = Marking::Toggle { cell, value }.titled(format!("{verb} the mark {symbol} in {place}"));
        action
            .on_request_if(!is_shown)
            .part("toggle")
            .part(value)
            .under(Subject::Toggles, format!("Toggle a pencil mark in {place}"))
    })
}
