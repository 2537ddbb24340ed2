//! Finds the cells of a puzzle: in an array, on one line, or in a block of rows. No cell has a value yet.

mod array;
mod block;
mod boxes;
mod columns;
mod cut;
mod labels;
mod reading;
mod record;
mod refusals;

use std::ops::Range;

pub(super) use cut::Cut;
pub(super) use record::Record;

use self::block::Block;
use super::chars::is_bracket;
use super::header::Headers;
use super::line::Kind;
use super::window::Lines;
use super::{Problem, Span};
use crate::grid::Shape;

/// How many cells too few or too many still make a damaged row or puzzle of that size.
const NEAR: usize = 2;

/// How a puzzle's cells lie in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Rows,
    /// Rows in which spaces are blanks, with the characters that each cell takes.
    Columns(Vec<Range<usize>>),
    Record,
    /// In brackets, or a record in the quotes or the link of another language.
    Embedded,
}

pub(super) struct Row {
    pub cells: Vec<Span>,
    pub span: Span,
    /// Where the row leaves the columns that the other rows keep to.
    pub stray: Option<Span>,
}

pub(super) struct Cells {
    pub size: usize,
    pub rows: Vec<Row>,
    /// The shape that the text draws or states.
    pub shape: Option<Shape>,
    pub form: Form,
    /// Whether a cell may be several digits that are its pencil marks.
    pub has_bare_marks: bool,
}

pub(super) struct Found {
    /// Indices into the lines, with any frame and labels.
    pub lines: Range<usize>,
    pub content: Content,
}

pub(super) enum Content {
    Puzzle {
        cells: Cells,
        /// A second grid that says which cells were given.
        givens: Option<Cells>,
    },
    Refused(Problem),
    /// A solution that is kept beside its puzzle.
    Aside,
}

impl Found {
    fn new(lines: Range<usize>, cells: Result<Cells, Problem>) -> Self {
        let content = cells.map_or_else(Content::Refused, |cells| Content::Puzzle { cells, givens: None });
        Self { lines, content }
    }
}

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
            match block::one_line_4x4(lines, at, headers) {
                Some(record) => record,
                None if is_row => {
                    return refusals::coordinates(lines, at).or_else(|| block_with_state(lines, at, headers));
                }
                None => return None,
            }
        }
    };
    Some(record.found(lines.get(at)?, at, headers))
}

/// A saved game has its givens first, and then a `[State]` section with the entries too.
fn block_with_state(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let block = Block::find(lines, at, headers)?;
    let (mut range, cells) = (block.lines(lines.pulled()), block.cells(lines.pulled()));
    let section_name = |lines: &mut dyn Lines, end: usize| {
        let at = end + usize::from(lines.get(end)?.is_empty());
        let name = lines.get(at)?.body().trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, at + 1))
    };
    let state = section_name(lines, range.end).filter(|(name, _)| name == "state");
    let Some(state) = state.and_then(|(_, first_row)| Block::find(lines, first_row, headers)) else {
        return Some(Found::new(range, Ok(cells)));
    };
    range.end = state.lines(lines.pulled()).end;
    // The game's other sections, such as its colours, are tables too.
    while let Some((_, first_row)) = section_name(lines, range.end).filter(|(name, _)| name != "puzzle") {
        let is_table =
            |&index: &usize| lines.get(index).is_some_and(|line| matches!(line.kind, Kind::Row | Kind::Rule));
        range.end = first_row + (first_row..first_row + cells.size).take_while(is_table).count();
    }
    let content = Content::Puzzle { cells: state.cells(lines.pulled()), givens: Some(cells) };
    Some(Found { lines: range, content })
}

/// The side of the grid that has about this many cells.
fn nearest_side(cell_count: usize) -> Option<usize> {
    let side = (cell_count + NEAR).isqrt();
    (cell_count.abs_diff(side * side) <= NEAR).then_some(side)
}

/// The item that occurs most, the first on a tie.
pub(super) fn most_common<T: PartialEq + Clone>(items: &[T]) -> Option<T> {
    items.iter().rev().max_by_key(|&item| items.iter().filter(|&other| other == item).count()).cloned()
}
