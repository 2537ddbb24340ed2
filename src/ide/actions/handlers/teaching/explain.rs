//! Opens a walk-through of the whole solution.

use logic::{Start, Wording};
use model::{Interrupted, Symbols};
use syntax::{Layout, Sheet};

use crate::actions::prelude::*;
use crate::hints::steps::start_of;
use crate::{Mistakes, worded_steps};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct WalkThrough;

impl Handler for WalkThrough {
    const KIND: &str = kind!("explain");
    const PROGRESS: &str = "Looking for the next step";
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.sound()?.givens().blanks().next()?;
        let is_hidden = listing.is_on_cell() || !listing.may_be_unique();
        Some(vec![
            Self.titled("Explain the whole solution").slow().ranked(Rank::Helpful).on_request_if(is_hidden),
        ])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let (puzzle, solution) = context.only_solution(budget)?;
        let is_on_track = Mistakes::of(puzzle, &solution).summary().is_none() && puzzle.grid != solution;
        let start = if is_on_track { start_of(puzzle) } else { Start::of(puzzle.givens()) };
        let (steps, searched) = logic::path(start, context.techniques(), budget);
        let ending = match searched {
            Ok(()) => Layout::Grid.print(&solution),
            Err(_) if budget.is_cancelled() => return Err(Interrupted::Cancelled.into()),
            Err(_) => "The search for the next step ran out of time.\n".to_owned(),
        };
        // The grids are printed in the native symbols, so the words are too.
        let words = Wording { rules: puzzle.rules(), symbols: &Symbols::native(puzzle.shape().digits()) };
        let page = format!(
            "{}\n\nFrom {}. A cell is named by row and column: r3c7 is in row 3, column 7.\n\n{}\n{}\n{ending}",
            context.section.title().unwrap_or_else(|| "The whole solution".to_owned()),
            if start.grid == puzzle.givens() { "the givens" } else { "where you are" },
            Layout::Grid.print_sheet(Sheet { marks: start.marks, ..Sheet::bare(start.grid) }),
            worded_steps(&steps, 1, words),
        );
        Ok(Change { page: Some(page), ..Change::default() })
    }
}
