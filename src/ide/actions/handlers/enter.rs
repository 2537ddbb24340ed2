//! A value from a board, which leaves the givens of a locked puzzle alone. No menu lists it.

use crate::ide::actions::editing::has_room;
use crate::ide::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Enter {
    pub cell: usize,
    pub value: u8,
}

impl Handler for Enter {
    const KIND: &str = kind!("fill");

    fn offer(_: &Listing) -> Option<Vec<Action>> {
        None
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let (Self { cell, value }, puzzle) = (self, context.readable_puzzle()?);
        if !has_room(puzzle, cell, value) {
            return Err(Refusal::Inapplicable);
        } else if puzzle.is_locked_given(cell) && puzzle.givens().cells()[cell] != value {
            return Err(Refusal::Because("a given of a locked puzzle stays as it is".into()));
        }
        context.write(&puzzle.grid.with(cell, value), &puzzle.marks_with(cell, Digits::NONE))
    }
}
