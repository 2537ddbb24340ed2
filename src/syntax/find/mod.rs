//! The second stage: finds the cells of puzzles, in structured text, on one line, or in a block of rows. No cell has
//! a value yet.

mod candidates;
mod cells;
mod games;
mod links;
mod records;
mod refusals;
mod rows;
mod solutions;
mod structure;

pub(super) use cells::{CellSpans, Form, Found, Game, Marks, places, text_at};
pub(super) use refusals::cause_of_no_puzzle;
pub(super) use solutions::is_mentioned_in as mentions_a_solution;

use super::headers::Headers;
use super::lex::line::Kind;
use super::window::Lines;

/// The puzzles found from the line `at`. They may include lines above it that belong to no other puzzle.
pub(super) fn puzzles_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    match lines.get(at)?.kind {
        Kind::Empty | Kind::Comment | Kind::Header => return None,
        // A line of nested YAML lists, such as `- - - 0`, looks like a divider.
        Kind::Divider => return structure::dashed_list(lines, at, headers),
        _ => {}
    }
    let mut found = refusals::binary(lines, at)
        .or_else(|| links::find(lines, at))
        .or_else(|| solutions::listed_at(lines, at))
        .or_else(|| games::saved_on_line(lines.get(at)?, at, headers))
        .or_else(|| structure::find(lines, at, headers))
        .or_else(|| rows::abreast(lines, at, headers))
        .or_else(|| records::find(lines, at, headers))
        .or_else(|| {
            lines.get(at).filter(|line| line.kind == Kind::Row)?;
            refusals::coordinates(lines, at).or_else(|| games::block_with_state(lines, at, headers))
        })?;
    let lists = [at, found.lines.end - 1].map(|line| solutions::end_of_list_below(lines, line));
    found.lines.end = lists.into_iter().flatten().fold(found.lines.end, usize::max);
    Some(found)
}
