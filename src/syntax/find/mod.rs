//! The second stage: finds the cells of puzzles, in structured text, on one line, or in a block of rows. No cell has
//! a value yet.

mod candidates;
mod cells;
mod finders;
mod games;
mod links;
mod lookalikes;
mod maps;
mod overlapping;
mod records;
mod refusals;
mod rows;
mod solutions;
mod structure;
mod surroundings;

pub(super) use cells::{CellSpans, Form, Found, Game, Marks, places, text_at};
pub(super) use refusals::{BINARY, cause_of_no_puzzle};
pub(super) use solutions::is_mentioned_in as mentions_a_solution;
pub(super) use surroundings::{NextPuzzles, with_surroundings};

use self::lookalikes::Appearance;
use super::headers::Headers;
use super::window::Lines;

/// The puzzles found from the line `at`. They may include lines above it that belong to no other puzzle.
pub(super) fn puzzles_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let found = finders::grids_at(lines, at, headers)?;
    Some(match lookalikes::appearance(lines, &found, headers) {
        Appearance::List(what) => lookalikes::grid_below_map(lines, &found, headers)
            .unwrap_or_else(|| lookalikes::whole_list(lines, &found, what, headers)),
        _ => found,
    })
}
