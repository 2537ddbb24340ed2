//! Makes grids of runs: a run for each row, or one for all the cells.

use std::ops::RangeInclusive;

use super::lexemes::SHORTEST_RUN;
use super::run::{Run, WIDEST_ROW};
use crate::find::cells::{CellSpans, Form, Row, in_rows, text_at};
use crate::find::records::MOST_OF_A_16X16;
use crate::lex::record::FEWEST_CLUES;
use crate::lex::token::Token;
use crate::lex::{NEAR, is_square, most_common, nearest_side};
use crate::values::headers::Headers;
use crate::{Line, Problem, Span};

/// The runs that vote on the width: enough to outvote the two halves of a damaged row.
const VOTERS: usize = 5;
/// A table with more misfits than one in so many cells is other data.
const CELLS_FOR_A_MISFIT: usize = 8;

pub(super) struct BracketedGrid {
    pub cells: Result<CellSpans, Problem>,
    /// The numbers of its lines, with its own brackets.
    pub lines: RangeInclusive<usize>,
}

/// Takes the first grid from the runs.
pub(super) fn take_first(runs: &mut Vec<Run>, lines: &[Line], headers: &Headers) -> Option<BracketedGrid> {
    *runs = rejoined(runs)?;
    runs.drain(..first_row(runs)?);
    // Rows that follow a stray bracket are a grid of their own.
    let is_outside = !runs[0].is_closed
        && runs[0].closed_on[0] >= runs[0].cells[0].line + SHORTEST_RUN
        && is_square(runs[0].count);
    if is_outside || runs.iter().filter(|run| run.is_closed).count() * 2 <= runs.len() {
        return None;
    }
    let width = most_common(&runs.iter().take(VOTERS).map(|run| run.count).collect::<Vec<_>>())?;
    let is_flat = is_flat(runs, width);
    let (cells, used) =
        if is_flat { flat(runs, headers)? } else { nested(runs, headers.size().unwrap_or(width)) };
    // A list of words is ragged, and has letters from all over the alphabet.
    let is_like_a_row = |run: &&Run| run.count.abs_diff(width) <= 1 && run.largest <= width + NEAR;
    let are_rows = is_flat || runs[..used].iter().filter(is_like_a_row).count() * 2 >= used;
    // A date or the name of a file has about as many characters as a small grid, but larger values.
    let Run { count, clues, largest, .. } = runs[0];
    let is_a_name =
        cells.is_err() && largest > count.isqrt() + NEAR && (count <= WIDEST_ROW || clues * 4 > count * 3);
    if !are_rows || is_a_name || cells.as_ref().is_ok_and(|cells| !is_plausible(cells, lines)) {
        return None;
    }
    let level = usize::from(!is_flat);
    let cells = cells.map(|cells| cells.with_value_checks(lines));
    let lines = runs[0].opened_on[level]..=runs[used - 1].closed_on[level];
    runs.drain(..used);
    Some(BracketedGrid { cells, lines })
}

/// Short runs before a grid are other data, unless one stands where its missing first row or first cells would.
fn first_row(runs: &[Run]) -> Option<usize> {
    let first = runs.iter().position(|run| run.count >= SHORTEST_RUN)?;
    let is_above = |short: &Run| short.is_opened && short.cells[0].line + 1 == runs[first].cells[0].line;
    let lacks_a_row = runs.len() - first + 1 == runs[first].count;
    let begins_it =
        |short: &Run| short.is_opened && !runs[first].is_opened && is_square(short.count + runs[first].count);
    let is_its_own = |short: &Run| (lacks_a_row && is_above(short)) || begins_it(short);
    Some(first - usize::from(runs[..first].last().is_some_and(is_its_own)))
}

fn is_plausible(cells: &CellSpans, lines: &[Line]) -> bool {
    let misfits = cells.spans().filter(|&cell| !Token::new(text_at(lines, cell)).suits(cells.size)).count();
    cells.rows.len() >= SHORTEST_RUN
        && cells.size >= 4
        && misfits * CELLS_FOR_A_MISFIT <= cells.spans().count()
}

/// The values tell a list of 4x4 grids from the rows of a 16x16, and one of 6x6 grids from those of a 36x36.
fn is_flat(runs: &[Run], width: usize) -> bool {
    let least_clues = if runs.len() >= MOST_OF_A_16X16 && width <= WIDEST_ROW { FEWEST_CLUES } else { 0 };
    let is_grid = |run: &&Run| run.could_be_a_grid() && run.clues >= least_clues;
    let are_grids = runs.iter().filter(is_grid).count() * 2 > runs.len();
    let is_one_list =
        matches!(runs, [_]) || matches!(runs, [start, rest] if !(start.is_closed && rest.is_opened));
    let total: usize = runs.iter().map(|run| run.count).sum();
    (width > WIDEST_ROW && (are_grids || runs.len() < width / 2))
        || (width == 16 && are_grids)
        || (is_one_list && runs[0].is_opened && total.abs_diff(16) <= NEAR)
}

/// A bracket typed into a row cuts its run in two.
fn rejoined(runs: &[Run]) -> Option<Vec<Run>> {
    let long_counts = runs.iter().map(|run| run.count).filter(|&count| count > SHORTEST_RUN);
    let width = most_common(&long_counts.take(VOTERS + 1).collect::<Vec<_>>())?;
    let mut whole: Vec<Run> = Vec::new();
    let are_halves = |a: &Run, b: &Run| {
        (a.count + b.count).abs_diff(width) <= 1
            && a.count.max(b.count) < width
            && (width <= WIDEST_ROW || !(a.is_closed && b.is_opened))
    };
    let is_slip_beside = |slip: &Run, row: &Run| {
        let is_in_its_last_cell = row.cells.last().is_some_and(|last| last.end + 1 == slip.cells[0].start);
        let is_a_list = slip.is_closed && row.is_opened && !is_in_its_last_cell;
        slip.count == 1 && !is_a_list && slip.cells[0].line == row.cells[0].line
    };
    for run in runs {
        match whole.last_mut() {
            Some(last)
                if are_halves(last, run)
                    || (is_slip_beside(last, run) && !last.ends_in_comma)
                    || is_slip_beside(run, last) =>
            {
                last.append(run);
            }
            _ => whole.push(run.clone()),
        }
    }
    Some(whole)
}

/// A few more rows are a mistake in this grid; many are the next grid.
fn nested(runs: &[Run], size: usize) -> (Result<CellSpans, Problem>, usize) {
    let row = |run: &Run| Row { cells: run.cells.clone(), span: run.span(), stray: None };
    let count = if runs.len() >= size + size / 2 { size } else { runs.len() };
    (Ok(CellSpans::new(size, runs[..count].iter().map(row).collect(), Form::Embedded)), count)
}

/// All the cells in one pair of brackets. If they are laid out in rows, a fault is found in its row.
fn flat(runs: &[Run], headers: &Headers) -> Option<(Result<CellSpans, Problem>, usize)> {
    let mut all = runs[0].clone();
    let is_its_rest = |rest: &&Run| {
        let count = all.count + rest.count;
        !(all.is_closed && rest.is_opened)
            && (!is_square(all.count) || rest.count > NEAR)
            && nearest_side(count).is_some()
    };
    let rest = runs.get(1).filter(is_its_rest);
    rest.into_iter().for_each(|rest| all.append(rest));
    let by_line: Vec<&[Span]> = all.cells.chunk_by(|a, b| a.line == b.line).collect();
    let width = most_common(&by_line.iter().take(VOTERS).map(|cells| cells.len()).collect::<Vec<_>>())?;
    // Paragraphs of rows between two stray brackets are grids of their own.
    if width >= 4 && by_line.len() > width + 1 && by_line[width][0].line > by_line[width - 1][0].line + 1 {
        return None;
    }
    let cells = if width >= 4 && by_line.len().abs_diff(width) <= 1 {
        let run = |cells: &&[Span]| Run { cells: cells.to_vec(), ..Run::default() };
        nested(&by_line.iter().map(run).collect::<Vec<_>>(), width).0
    } else {
        in_rows(all.cells.iter().copied(), all.count, runs[0].span(), headers.size(), Form::Embedded)
    };
    Some((cells, 1 + usize::from(rest.is_some())))
}
