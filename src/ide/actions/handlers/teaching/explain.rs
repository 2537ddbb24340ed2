//! Opens a walk-through: of the key steps, or of them all.

use logic::{Start, Wording};
use model::{Interrupted, Symbols};
use syntax::{Layout, Sheet};

use crate::actions::prelude::*;
use crate::hints::steps::start_of;
use crate::{Mistakes, short_walk_through, worded_steps};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum WalkThrough {
    Short,
    Whole,
}

impl Handler for WalkThrough {
    const KIND: &str = kind!("explain");
    const PROGRESS: &str = "Looking for the next step";
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.sound()?.givens().blanks().next()?;
        let is_hidden = listing.is_on_cell() || !listing.may_be_unique();
        let whole = if listing.may_be_unique() {
            "Explain the whole solution"
        } else {
            "Explain all that can be deduced"
        };
        Some(vec![
            Self::Short.titled("Explain the key steps").slow().ranked(Rank::Helpful).on_request_if(is_hidden),
            Self::Whole.titled(whole).slow().part("all").on_request_if(true),
        ])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let (puzzle, solution) = (context.sound_puzzle()?, context.solution_if_unique(budget)?);
        let (mistakes, techniques) = match &solution {
            Some(solution) => (Mistakes::of(puzzle, solution), context.techniques()),
            None => (Mistakes::in_givens(puzzle), context.techniques().for_several_solutions()),
        };
        let is_on_track = mistakes.summary().is_none() && puzzle.grid.blanks().next().is_some();
        let start = if is_on_track { start_of(puzzle) } else { Start::of(puzzle.givens()) };
        let (steps, searched) = logic::path(start, techniques, budget);
        let ending = match (searched, solution) {
            (Err(_), _) if budget.is_cancelled() => return Err(Interrupted::Cancelled.into()),
            (Err(_), _) => "The search for the next step ran out of time.\n".to_owned(),
            (Ok(()), Some(solution)) => Layout::Grid.print(&solution),
            (Ok(()), None) => {
                let (grid, marks) = start.after(&steps);
                let position = Layout::Grid.print_sheet(Sheet { marks: &marks, ..Sheet::bare(&grid) });
                format!("The puzzle has several solutions. Nothing more can be deduced so far:\n\n{position}")
            }
        };
        // The grids are printed in the native symbols, so the words are too.
        let words = Wording { rules: puzzle.rules(), symbols: &Symbols::native(puzzle.shape().digits()) };
        let (heading, text) = match self {
            Self::Short => ("The key steps", short_walk_through(start, &steps, words)),
            Self::Whole => ("The whole solution", worded_steps(&steps, 1, words)),
        };
        let page = format!(
            "{}\n\nFrom {}. A cell is named by row and column: r3c7 is in row 3, column 7.\n\n{}\n{text}\n{ending}",
            context.section.title().unwrap_or_else(|| heading.to_owned()),
            if start.grid == puzzle.givens() { "the givens" } else { "where you are" },
            Layout::Grid.print_sheet(Sheet { marks: start.marks, ..Sheet::bare(start.grid) }),
        );
        Ok(Change { page: Some(page), ..Change::default() })
    }
}
