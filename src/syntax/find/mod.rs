//! The second stage: finds the cells of puzzles, in structured text, on one line, or in a block of rows. No cell has
//! a value yet.

mod candidates;
mod cells;
mod finders;
mod games;
mod links;
mod lookalikes;
mod maps;
mod records;
mod refusals;
mod rows;
mod shaped;
mod solutions;
mod structure;
mod surroundings;
mod value_checks;

pub(crate) use self::cells::{CellSpans, Form, Found, Game, Marks, places, text_at};
use self::lookalikes::Appearance;
pub(crate) use self::refusals::{BINARY, cause_of_no_puzzle};
pub(crate) use self::shaped::drawn_boxes;
pub(crate) use self::surroundings::{NextPuzzles, with_surroundings};
pub(crate) use self::value_checks::ValueChecks;
use crate::reader::window::Lines;
use crate::values::headers::Headers;

/// The puzzles found from the line `at`. They may include lines above it that belong to no other puzzle.
pub(crate) fn puzzles_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let found = finders::grids_at(lines, at, headers)?;
    if found.has_other_shape() {
        return Some(found);
    }
    Some(match lookalikes::appearance(lines, &found, headers) {
        Appearance::List(what) => lookalikes::grid_below_map(lines, &found, headers)
            .unwrap_or_else(|| lookalikes::whole_list(lines, &found, what, headers)),
        _ => found,
    })
}
