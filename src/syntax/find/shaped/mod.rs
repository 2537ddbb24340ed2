//! Finds the cells of a grid that is not one square: a rectangle, a grid with holes, or grids that overlap.

mod named;
mod rows;
mod separate;

use model::{Footprint, MAX_SIZE, MIN_SIZE, Place, Shape};

pub(super) use self::named::{in_padded_square, in_ragged_rows, on_one_line, unknown_overlap};
pub(super) use self::separate::in_five_grids;
use super::cells::Row;
use super::{CellSpans, Form, Found, text_at};
use crate::lex::chars::is_bar;
use crate::lex::line::Kind;
use crate::lex::most_common;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

/// Where the text has each cell of such a grid.
pub(crate) struct Arrangement {
    pub footprint: Footprint,
    /// `None` for the cells of a missing, short or long row.
    pub spans: Vec<Option<Span>>,
    /// The further places of cells that grids share, if each grid is written by itself.
    pub twins: Vec<(usize, Span)>,
    pub problems: Vec<Problem>,
    pub has_all_rows: bool,
    /// Whether no header names the shape.
    pub is_guess: bool,
}

impl Arrangement {
    fn of(footprint: &Footprint, spans: Vec<Option<Span>>) -> Self {
        Self {
            footprint: footprint.clone(),
            spans,
            twins: Vec::new(),
            problems: Vec::new(),
            has_all_rows: true,
            is_guess: false,
        }
    }

    /// From one run of cells: those that exist, or one for each place of the rectangle, or each grid's in turn.
    fn of_run(footprint: &Footprint, run: &[Span], lines: &[Line]) -> Option<Self> {
        let ([rows, columns], places) = (footprint.sides(), footprint.places().ok()?);
        let per_grid = footprint.subgrids()[0].places().count();
        if run.len() == places.len() {
            Some(Self::of(footprint, run.iter().copied().map(Some).collect()))
        } else if run.len() == rows * columns {
            let is_cell = |index: usize| places.binary_search(&[index / columns, index % columns]).is_ok();
            let (cells, fillers): (Vec<_>, Vec<_>) =
                run.iter().enumerate().partition(|&(index, _)| is_cell(index));
            let are_empty = fillers.iter().all(|&(_, &span)| is_filler(text_at(lines, span)));
            are_empty.then(|| Self::of(footprint, cells.into_iter().map(|(_, &span)| Some(span)).collect()))
        } else if run.len() == per_grid * footprint.subgrids().len() {
            Some(
                separate::joined(footprint, &Vec::from_iter(run.chunks(per_grid).map(<[_]>::to_vec)), lines)
                    .0,
            )
        } else {
            None
        }
    }

    /// In place of what the cells were taken for.
    fn given_to(self, cells: CellSpans) -> CellSpans {
        let form = if matches!(cells.form, Form::Columns(_)) { Form::Rows } else { cells.form.clone() };
        CellSpans {
            size: self.footprint.sides()[1],
            arrangement: Some(Box::new(self)),
            shape: None,
            value_checks: None,
            form,
            ..cells
        }
    }

    fn guessed(self) -> Self {
        Self { is_guess: true, ..self }
    }
}

/// Whether the text can stand where there is no cell.
fn is_filler(text: &str) -> bool {
    let token = Token::new(text);
    token.is_blank() || token.lone_char().is_some_and(|c| !c.is_alphanumeric())
}

fn in_rows(lines: &mut dyn Lines, at: usize, footprint: &Footprint) -> Option<Found> {
    // A frame's line may have just as many characters as the grid has cells.
    let line = Some(lines.get(at)?).filter(|line| !line.is_divider());
    line.and_then(|line| rows::on_one_line(line, at, footprint)).or_else(|| rows::find(lines, at, footprint))
}

fn fault_count(found: &Found) -> usize {
    found.puzzles.iter().flatten().flat_map(|it| &it.arrangement).map(|it| it.problems.len()).sum()
}

/// A square with other digits, in plain rows or on one line. The finders of squares go by the digits from 1 to the side,
/// and would take some such grids for lists.
pub(super) fn with_other_digits(
    lines: &mut dyn Lines,
    at: usize,
    may_be_its_side: impl Fn(usize) -> bool,
) -> Option<Found> {
    let sides = (MIN_SIZE..=MAX_SIZE).rev().filter(|&side| may_be_its_side(side));
    let readings = sides.filter_map(|side| in_rows(lines, at, &Footprint::rectangle([side; 2])));
    let found = readings.min_by_key(fault_count)?;
    let has_all_rows =
        found.puzzles.iter().flatten().flat_map(|it| &it.arrangement).all(|it| it.has_all_rows);
    // Then the first row may be the labels of the columns.
    let has_row_to_spare = lines.get(found.lines.end).is_some_and(|line| line.kind == Kind::Row);
    (has_all_rows && fault_count(&found) <= 1 && !has_row_to_spare).then_some(found)
}

/// The grid whose shape its headers state. `squares` finds square grids in any layout.
pub(super) fn find(
    lines: &mut dyn Lines,
    at: usize,
    footprint: &Footprint,
    squares: impl FnOnce(&mut dyn Lines) -> Option<Found>,
) -> Option<Found> {
    let in_rows = in_rows(lines, at, footprint);
    if in_rows.as_ref().is_some_and(|found| fault_count(found) == 0) {
        return in_rows;
    }
    let Some(mut found) = squares(lines) else { return in_rows };
    if let [Ok(cells)] = &*found.puzzles
        && cells.rows.len() == cells.size
        && footprint.sides() == [cells.size; 2]
        && let Some(arrangement) =
            Arrangement::of_run(footprint, &Vec::from_iter(cells.spans()), lines.pulled())
    {
        let cells = found.puzzles.remove(0).map(|cells| arrangement.given_to(cells));
        return Some(Found::one(found.lines, cells));
    }
    separate::find(lines, &found, footprint).or(in_rows).or(Some(found))
}

/// The boxes that bars and dividers mark off, if both do.
pub(crate) fn drawn_boxes(cells: &CellSpans, lines: &[Line]) -> Option<Shape> {
    let is_rectangle =
        |it: &Arrangement| matches!(&it.footprint, Footprint::Rectangle { holes, .. } if holes.is_empty());
    if !cells.arrangement.as_deref().is_none_or(is_rectangle) {
        return None;
    }
    let width_in = |row: &Row| {
        let has_bar = |pair: &[Span]| {
            text_at(lines, Span { start: pair[0].end, end: pair[1].start.max(pair[0].end), ..pair[0] })
                .contains(is_bar)
        };
        row.cells
            .windows(2)
            .position(|pair| pair[0].line == pair[1].line && has_bar(pair))
            .map(|before| before + 1)
    };
    let is_parted = |pair: &[Row]| {
        let between = pair[0].span.line + 1..pair[1].span.line;
        between.into_iter().any(|number| lines[number - lines[0].number].is_divider())
    };
    let width = most_common(&Vec::from_iter(cells.rows.iter().map(width_in)))??;
    Shape::new(cells.rows.windows(2).position(is_parted)? + 1, width).ok()
}

/// The columns of the cells in each row that has any.
fn columns_by_row(places: &[Place]) -> Vec<Vec<usize>> {
    places.chunk_by(|a, b| a[0] == b[0]).map(|row| row.iter().map(|place| place[1]).collect()).collect()
}
