//! Tries each way of writing a puzzle in turn.

use std::ops::Range;

use model::LONGEST_SIDE;

use super::cells::{CellSpans, Found};
use super::{games, links, maps, records, refusals, rows, shaped, solutions, structure};
use crate::Line;
use crate::lex::line::Kind;
use crate::reader::window::{Lines, Rest};
use crate::values::headers::Headers;

/// The grids found from the line `at`, with whatever only looks like one.
pub(super) fn grids_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    match lines.get(at)?.kind {
        Kind::Empty | Kind::Comment | Kind::Header => return None,
        // A line of nested YAML lists, such as `- - - 0`, looks like a divider.
        Kind::Divider if headers.footprint().is_none() => return structure::dashed_list(lines, at, headers),
        _ => {}
    }
    let mut found = match refusals::binary(lines, at).or_else(|| links::find(lines, at)) {
        Some(found) => found,
        None => match headers.footprint() {
            Some(Ok(footprint)) => {
                shaped::find(lines, at, &footprint, |lines| square_grids_at(lines, at, &Headers::default()))?
            }
            Some(Err(problem)) => Found::one(paragraph_of_cells(lines, at)?, Err(problem)),
            None => {
                let announced = headers.shape.digits().ok().flatten();
                announced
                    .and_then(|digits| shaped::with_other_digits(lines, at, |side| side <= digits.count()))
                    .or_else(|| unnamed_grids_at(lines, at, headers))
                    .or_else(|| shaped::with_other_digits(lines, at, |side| headers.has_digits_above(side)))?
            }
        },
    };
    let lists = [at, found.lines.end - 1].map(|line| solutions::end_of_list_below(lines, line));
    found.lines.end = lists.into_iter().flatten().fold(found.lines.end, usize::max);
    Some(found)
}

/// The lines of a grid whose shape is not known.
fn paragraph_of_cells(lines: &mut dyn Lines, at: usize) -> Option<Range<usize>> {
    let is_drawn = |line: &Line| matches!(line.kind, Kind::Row | Kind::Record(_) | Kind::Divider);
    let count =
        (at..at + 2 * LONGEST_SIDE).take_while(|&index| lines.get(index).is_some_and(is_drawn)).count();
    (count > 0).then_some(at..at + count)
}

/// Where no header gives a shape: squares, and the overlapping grids that can be told by their outlines.
fn unnamed_grids_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let found = shaped::on_one_line(lines.get(at)?, at).or_else(|| shaped::in_ragged_rows(lines, at));
    let Found { lines: own, puzzles } = found.or_else(|| square_grids_at(lines, at, headers))?;
    // A lock for the whole square, such as that of a link, says that it is one grid.
    let unpadded = |cells: CellSpans| {
        if headers.locks(cells.size.pow(2)) {
            Ok(cells)
        } else {
            shaped::in_padded_square(cells, lines.pulled())
        }
    };
    Some(Found { lines: own, puzzles: puzzles.into_iter().map(|puzzle| puzzle.and_then(unpadded)).collect() })
}

fn square_grids_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    solutions::listed_at(lines, at)
        .or_else(|| games::saved_on_line(lines.get(at)?, at, headers))
        .or_else(|| structure::find(lines, at, headers))
        .or_else(|| refusals::grid_with_signs(lines, at))
        .or_else(|| maps::find(lines, at))
        .or_else(|| rows::with_spaces_for_blanks(lines, at))
        .or_else(|| rows::abreast(lines, at, headers))
        .or_else(|| records::find(lines, at, headers))
        .or_else(|| {
            lines.get(at).filter(|line| line.kind == Kind::Row)?;
            refusals::coordinates(lines, at).or_else(|| games::block_with_state(lines, at, headers))
        })
        .or_else(|| refusals::unread_link(lines, at))
}

/// The same in the text after another puzzle, which ends before the line `start`.
pub(super) fn next_grids(lines: &mut dyn Lines, start: usize, at: usize) -> Option<Found> {
    let found = grids_at(&mut Rest::new(lines, start), at - start, &Headers::default())?;
    Some(Found { lines: start + found.lines.start..start + found.lines.end, ..found })
}
