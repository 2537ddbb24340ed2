//! Adds clues until a puzzle has one solution: as few as will do, or in the symmetry that its clues have.

use generator::setter::clues::symmetric_places;
use generator::setter::completion::{by_one_place, completion, single_places};
use model::phrases::{counted, listed};

use super::common::{CLUE, MOST_OFFERS, TESTING_CLUES};
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct AddClues {
    keeps_symmetry: bool,
    /// One of the ways that a clue, with its images if the symmetry is kept, is enough.
    choice: Option<usize>,
}

fn places(grid: &Grid, keeps_symmetry: bool) -> Option<Vec<Vec<usize>>> {
    if keeps_symmetry { symmetric_places(grid) } else { Some(single_places(grid)) }
}

/// Such as `4 in r9c6`, for each.
fn added(puzzle: &Puzzle, fuller: &Grid) -> Vec<String> {
    let name = |cell: usize| {
        format!("{} in {}", puzzle.symbols.spell(fuller.cells()[cell]), puzzle.shape().cell_name(cell))
    };
    puzzle.grid.blanks().filter(|&cell| fuller.cells()[cell] != 0).map(name).collect()
}

fn offers(listing: &Listing, puzzle: &Puzzle, keeps_symmetry: bool) -> Option<Vec<Action>> {
    let (places, grid) = (places(&puzzle.grid, keeps_symmetry)?, &puzzle.grid);
    let ways = by_one_place(grid, &places, MOST_OFFERS, &listing.budget).unwrap_or_default();
    let (part, remark, otherwise) = if keeps_symmetry {
        ("symmetric", ", keeping the symmetry", "Add clues until it is unique, keeping the symmetry")
    } else {
        ("fewest", "", "Add clues until it is unique, as few as can be found")
    };
    let one = |(choice, fuller): (usize, &Grid)| {
        let title = format!("Make it unique with {}{remark}", listed(added(puzzle, fuller), "and"));
        AddClues { keeps_symmetry, choice: Some(choice) }.titled(title)
    };
    let enough = ways.is_empty().then(|| AddClues { keeps_symmetry, choice: None }.titled(otherwise));
    let all = ways.iter().enumerate().map(one).chain(enough);
    Some(all.map(|action| action.towards_one_solution("add").part(part)).collect())
}

impl Handler for AddClues {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.being_set(Outcome::Several)?;
        Some([true, false].into_iter().filter_map(|keeps| offers(listing, puzzle, keeps)).flatten().collect())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let places = places(&puzzle.grid, self.keeps_symmetry).ok_or(Refusal::Inapplicable)?;
        if let Some(choice) = self.choice {
            let fuller = by_one_place(&puzzle.grid, &places, MOST_OFFERS, budget)?.into_iter().nth(choice);
            return Ok(Change::of_cells(&context.section, &fuller.ok_or(Refusal::Inapplicable)?));
        }
        let found = completion(&puzzle.grid, &places, budget)?.ok_or(Refusal::Inapplicable)?;
        let remark = match (self.keeps_symmetry, found.is_fewest) {
            (true, _) => "",
            (false, true) => ", the fewest that will do",
            (false, false) => "; fewer may do",
        };
        let notice = format!("added {}{remark}", counted(added(puzzle, &found.grid).len(), "clue"));
        Ok(Change { notice: Some(notice), ..Change::of_cells(&context.section, &found.grid) })
    }
}
