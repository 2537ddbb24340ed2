//! Tries each way of writing a puzzle in turn.

use super::cells::{Found, overlapping_grids};
use super::{games, links, maps, overlapping, records, refusals, rows, solutions, structure};
use crate::lex::line::Kind;
use crate::reader::window::{Lines, Rest};
use crate::values::headers::Headers;

/// The grids found from the line `at`, with whatever only looks like one.
pub(super) fn grids_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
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
        .or_else(|| refusals::grid_with_signs(lines, at))
        .or_else(|| maps::find(lines, at))
        .or_else(|| rows::with_spaces_for_blanks(lines, at))
        .or_else(|| overlapping::in_ragged_rows(lines, at))
        .or_else(|| rows::abreast(lines, at, headers))
        .or_else(|| records::find(lines, at, headers))
        .or_else(|| {
            lines.get(at).filter(|line| line.kind == Kind::Row)?;
            refusals::coordinates(lines, at).or_else(|| games::block_with_state(lines, at, headers))
        })
        .or_else(|| refusals::unread_link(lines, at))?;
    // A lock is only ever written for one grid, such as that of a link.
    for puzzle in found.puzzles.iter_mut().filter(|_| !headers.has_lock()) {
        if let Some(cells) =
            puzzle.as_ref().ok().filter(|cells| overlapping::is_padded(cells, lines.pulled()))
        {
            *puzzle = Err(overlapping_grids(cells.rows[0].span));
        }
    }
    let lists = [at, found.lines.end - 1].map(|line| solutions::end_of_list_below(lines, line));
    found.lines.end = lists.into_iter().flatten().fold(found.lines.end, usize::max);
    Some(found)
}

/// The same in the text after another puzzle, which ends before the line `start`.
pub(super) fn next_grids(lines: &mut dyn Lines, start: usize, at: usize) -> Option<Found> {
    let found = grids_at(&mut Rest::new(lines, start), at - start, &Headers::default())?;
    Some(Found { lines: start + found.lines.start..start + found.lines.end, ..found })
}
