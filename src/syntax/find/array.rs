//! Finds a puzzle in JSON or in an array literal, where brackets make the rows and line ends mean nothing.

mod scan;

use self::scan::{Run, Scanner, Value};
use super::cells::{Cells, Content, Form, Found, Row, in_rows};
use crate::grid::{MAX_SIZE, Shape};
use crate::syntax::headers::Headers;
use crate::syntax::lex::line::Kind;
use crate::syntax::lex::token::Token;
use crate::syntax::lex::{NEAR, most_common, nearest_side};
use crate::syntax::window::Lines;
use crate::syntax::{Line, Problem, Span};

pub(super) fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let found = find_from(lines, at, headers, false)?;
    let lacks_a_row = |found: &Found| matches!(&found.content, Content::Puzzle { cells, .. } if cells.rows.len() + 1 == cells.size);
    if !lacks_a_row(&found) {
        return Some(found);
    }
    // A slip at the start of a row may have made it a comment.
    let above = at.checked_sub(1).filter(|&above| lines.pulled()[above].kind == Kind::Comment);
    let starts = std::iter::once(at).chain(above);
    starts
        .filter_map(|start| find_from(lines, start, headers, true))
        .find(|found| !lacks_a_row(found))
        .or(Some(found))
}

/// The first grid that begins on the line `at`, with the `box` and `givens` that `convert --to json` writes.
fn find_from(lines: &mut dyn Lines, at: usize, headers: &Headers, reads_comments: bool) -> Option<Found> {
    let mut scanner = Scanner::new(at, reads_comments);
    let (mut shape, mut grid, mut givens, mut end) = (None, None, None, at + 1);
    loop {
        let value = match scanner.next_value(lines) {
            Ok(Some(value)) => value,
            Ok(None) => break,
            Err(problem) => return Some(Found::new(at..scanner.line() + 1, Err(problem))),
        };
        let lines = lines.pulled();
        let is_on_our_lines = value.first_line < end || (shape.is_some() && grid.is_none());
        match value.key.as_str() {
            "box" => shape = stated_shape(&value, lines).or(shape),
            "givens" if givens.is_none() => givens = cells(&value, lines, headers).and_then(Result::ok),
            "cells" if givens.is_some() && grid.is_none() => grid = cells(&value, lines, headers),
            _ if !is_on_our_lines => break,
            key if grid.is_none() && key.starts_with("solution") && value.first_line == at => {
                let is_alone = cells(&value, lines, headers).is_some() && value.last_line > at;
                if is_alone {
                    return Some(Found { lines: at..value.last_line + 1, content: Content::Aside });
                }
                continue;
            }
            _ if grid.is_none() => grid = cells(&value, lines, headers),
            _ => continue,
        }
        if grid.is_some() || givens.is_some() {
            end = end.max(value.last_line + 1);
        }
    }
    let content = match (grid, givens) {
        (Some(Err(problem)), _) => Content::Refused(problem),
        (Some(Ok(cells)), givens) => {
            let shape = shape.filter(|shape: &Shape| shape.size() == cells.size);
            Content::Puzzle { cells: Cells { shape, ..cells }, givens }
        }
        (None, cells) => Content::Puzzle { cells: cells?, givens: None },
    };
    Some(Found { lines: at..end, content })
}

fn text(lines: &[Line], span: Span) -> &str {
    &lines[span.line - lines[0].number].text[span.bytes()]
}

fn stated_shape(value: &Value, lines: &[Line]) -> Option<Shape> {
    let [height, width] = *value.runs.first()?.cells else { return None };
    Shape::new(Token::new(text(lines, height)).number()?, Token::new(text(lines, width)).number()?).ok()
}

fn cells(value: &Value, lines: &[Line], headers: &Headers) -> Option<Result<Cells, Problem>> {
    let runs = rejoined(&value.runs)?;
    let runs = &runs[runs.iter().position(|run| run.count >= 3)?..];
    if !value.is_closed || runs.iter().filter(|run| run.is_closed).count() * 2 <= runs.len() {
        return None;
    }
    let width = most_common(&runs.iter().take(5).map(|run| run.count).collect::<Vec<_>>())?;
    let total: usize = runs.iter().map(|run| run.count).sum();
    let is_flat =
        width > MAX_SIZE + NEAR && runs.len() < width / 2 || (runs.len() <= 2 && total.abs_diff(16) <= NEAR);
    let found =
        if is_flat { flat(runs, headers) } else { Some(Ok(nested(runs, headers.size().unwrap_or(width)))) }?;
    let Ok(cells) = &found else { return Some(found) };
    let tokens = || cells.rows.iter().flat_map(|row| &row.cells).map(|&cell| Token::new(text(lines, cell)));
    let misfits =
        tokens().filter(|token| !token.suits(cells.size) || token.number() > Some(cells.size)).count();
    (cells.rows.len() >= 3 && cells.size >= 4 && misfits * 8 <= tokens().count()).then_some(found)
}

/// A bracket typed into a row cuts its run in two.
fn rejoined(runs: &[Run]) -> Option<Vec<Run>> {
    let long_counts = runs.iter().map(|run| run.count).filter(|&count| count >= 4);
    let width = most_common(&long_counts.take(6).collect::<Vec<_>>())?;
    let mut whole: Vec<Run> = Vec::new();
    let are_halves = |a: &Run, b: &Run| {
        (width - 1..=width + 1).contains(&(a.count + b.count)) && a.count.max(b.count) < width
    };
    let is_slip_beside =
        |slip: &Run, row: &Run| slip.count == 1 && !slip.is_closed && slip.cells[0].line == row.cells[0].line;
    for run in runs {
        match whole.last_mut() {
            Some(last) if are_halves(last, run) || is_slip_beside(last, run) || is_slip_beside(run, last) => {
                last.cells.extend(&run.cells);
                (last.count, last.is_closed) = (last.count + run.count, last.is_closed || run.is_closed);
            }
            _ => whole.push(run.clone()),
        }
    }
    Some(whole)
}

fn nested(runs: &[Run], size: usize) -> Cells {
    let row = |run: &Run| Row { cells: run.cells.clone(), span: run.span(), stray: None };
    // A few more rows are a mistake in this grid; many are the next grid.
    let count = if runs.len() >= size + size / 2 { size } else { runs.len() };
    Cells {
        size,
        rows: runs[..count].iter().map(row).collect(),
        shape: None,
        form: Form::Embedded,
        has_bare_marks: false,
    }
}

/// All the cells in one pair of brackets. If they are laid out in rows, a fault is found in its row.
fn flat(runs: &[Run], headers: &Headers) -> Option<Result<Cells, Problem>> {
    let first = &runs[0];
    let rest = runs
        .get(1)
        .filter(|rest| rest.count != first.count && nearest_side(first.count + rest.count).is_some());
    let cells: Vec<Span> =
        first.cells.iter().chain(rest.iter().flat_map(|rest| &rest.cells)).copied().collect();
    let count = first.count + rest.map_or(0, |rest| rest.count);
    let by_line: Vec<_> = cells.chunk_by(|a, b| a.line == b.line).collect();
    let width = most_common(&by_line.iter().take(5).map(|cells| cells.len()).collect::<Vec<_>>())?;
    if width >= 4 && by_line.len().abs_diff(width) <= 1 {
        let run = |cells: &&[Span]| Run { cells: cells.to_vec(), count: cells.len(), is_closed: true };
        return Some(Ok(nested(&by_line.iter().map(run).collect::<Vec<_>>(), width)));
    }
    Some(in_rows(cells.into_iter(), count, first.span(), headers.size(), Form::Embedded))
}
