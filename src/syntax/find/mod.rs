//! Finds the cells of a puzzle: in an array, on one line, or in a block of rows. No cell has a value yet.

mod array;
mod cells;
mod games;
mod records;
mod refusals;
mod rows;

pub(super) use cells::{Cells, Content, Form, Found};

use super::headers::Headers;
use super::lex::chars::is_bracket;
use super::lex::line::Kind;
use super::window::Lines;

/// The puzzle that the line `at` begins. It may take in lines above, which no other puzzle has.
pub(super) fn puzzle_at(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let line = lines.get(at)?;
    if matches!(line.kind, Kind::Empty | Kind::Comment | Kind::Header | Kind::Rule) {
        return None;
    }
    if line.body().contains(is_bracket)
        && let Some(found) = array::find(lines, at, headers)
    {
        return Some(found);
    }
    let line = lines.get(at)?;
    let record = match &line.kind {
        Kind::Record(record) => {
            let record = record.clone();
            if let Some(refusal) = refusals::oversized_grid(lines, at, &record) {
                return Some(refusal);
            }
            record
        }
        kind => {
            let is_row = *kind == Kind::Row;
            match records::one_line_4x4(lines, at, headers) {
                Some(record) => record,
                None if is_row => {
                    return refusals::coordinates(lines, at)
                        .or_else(|| games::block_with_state(lines, at, headers));
                }
                None => return None,
            }
        }
    };
    Some(records::found(&record, lines.get(at)?, at, headers))
}
