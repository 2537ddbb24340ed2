//! Adds clues until a puzzle has one solution.

use crate::generator::clues;
use crate::ide::actions::clue_work::{CLUE, MOST_OFFERS, TESTING_CLUES};
use crate::ide::actions::prelude::*;
use crate::logic::listed;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum AddClues {
    /// One of the ways that a clue and its images make the solution unique.
    One {
        choice: usize,
    },
    Enough,
}

impl Handler for AddClues {
    const KIND: &str = CLUE;
    const PROGRESS: &str = TESTING_CLUES;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.being_set(Outcome::Several)?;
        let options =
            clues::completions_by_one_clue(&puzzle.grid, MOST_OFFERS, &listing.budget).unwrap_or_default();
        let add = |(choice, fuller): (usize, &Grid)| {
            let name = |cell: usize| {
                format!(
                    "{} in {}",
                    puzzle.symbols.spell(fuller.cells()[cell]),
                    puzzle.shape().cell_name(cell)
                )
            };
            let added = puzzle.grid.blanks().filter(|&cell| fuller.cells()[cell] != 0);
            Self::One { choice }.titled(format!("Make it unique with {}", listed(added.map(name), "and")))
        };
        let enough = options.is_empty().then(|| Self::Enough.titled("Add clues until it is unique"));
        Some(
            options
                .iter()
                .enumerate()
                .map(add)
                .chain(enough)
                .map(|action| action.towards_one_solution("add"))
                .collect(),
        )
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let grid = &context.sound_puzzle()?.grid;
        let fuller = match self {
            Self::One { choice } => {
                clues::completions_by_one_clue(grid, MOST_OFFERS, budget)?.into_iter().nth(choice)
            }
            Self::Enough => clues::completed(grid, budget)?,
        };
        Ok(Change::of_cells(&context.section, &fuller.ok_or(Refusal::Inapplicable)?))
    }
}
