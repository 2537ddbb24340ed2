//! Puzzles that are written on one line, alone or several of them.

use super::cells::{MOST_SHARING, in_rows};
use super::rows::{look_ahead, nearby_rows};
use super::solutions::{Contender, Naming, without_solutions};
use super::{CellSpans, Form, Found, candidates, refusals};
use crate::lex::NEAR;
use crate::lex::chars::{is_quote, is_space};
use crate::lex::line::Kind;
use crate::lex::record::{FEWEST_CLUES, Record};
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Problem, Span};

/// So many rows of 16 cells may well be a 16x16.
pub(super) const MOST_OF_A_16X16: usize = 12;

pub(super) fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let record = match lines.get(at)?.kind.clone() {
        Kind::Record(record) => match refusals::oversized_grid(lines, at, &record) {
            Some(refusal) => return Some(refusal),
            None => record,
        },
        _ => match one_line_4x4(lines, at, headers) {
            Some(record) => record,
            None => return one_line_5x5(lines, at, headers),
        },
    };
    let line = lines.get(at)?;
    let puzzles = without_solutions(contenders(line, &record, headers), std::slice::from_ref(line));
    Some(Found { lines: at..at + 1, puzzles })
}

/// The packed records on a line where other puzzles have been found.
pub(super) fn beside_others(line: &Line, headers: &Headers) -> Vec<Contender> {
    match &line.kind {
        Kind::Record(record) if record.is_packed() => contenders(line, record, headers),
        _ => Vec::new(),
    }
}

fn contenders(line: &Line, clearest: &Record, headers: &Headers) -> Vec<Contender> {
    let (mut end, mut naming) = (0, Naming::Other);
    let contender = |record: Record| {
        let gap = &line.text[std::mem::replace(&mut end, record.bytes.end)..record.bytes.start];
        let continues_list =
            gap.contains(is_quote) && gap.chars().all(|c| is_quote(c) || is_space(c) || c == ',');
        naming = if continues_list { naming } else { Naming::at_end_of(gap) };
        Contender { puzzle: cells(&record, line, headers), naming }
    };
    clearest.with_others_in(line.code()).into_iter().take(MOST_SHARING + 1).map(contender).collect()
}

fn cells(record: &Record, line: &Line, headers: &Headers) -> Result<CellSpans, Problem> {
    let (before, after) = (&line.text[..record.bytes.start], &line.text[record.bytes.end..]);
    let span = Span::new(line.number, record.bytes.clone());
    let is_embedded =
        (before.ends_with(is_quote) && after.starts_with(is_quote)) || before.ends_with(['=', '>', '/']);
    let form = if is_embedded { Form::Embedded } else { Form::Record };
    refusals::misleading_record(record, line)?;
    if let Some(cells) = candidates::in_slots(record, line) {
        return Ok(cells);
    }
    let spans = record.cells(&line.text).map(|cell| Span::new(line.number, cell));
    let cells = in_rows(spans, record.cell_count, span, headers.size(), form)?;
    // The numbers in a line of HoDoKu's library may be removed candidates.
    if line.text.trim_start_matches(is_space).starts_with(':') {
        return Ok(CellSpans { game: candidates::removed_candidates(record, line), ..cells });
    }
    // Where spaced-out cells end goes by their values, unless quotes show it.
    Ok(if is_embedded || record.is_packed() {
        cells.with_value_checks(std::slice::from_ref(line))
    } else {
        cells
    })
}

/// Only a grid without boxes can be a 5x5. Its 25 cells are otherwise a row of a larger one.
fn one_line_5x5(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    const CELLS: usize = 5 * 5;
    let line = lines.get(at).filter(|_| headers.allows_any_size)?;
    let span = line.span();
    let text = &line.text[span.bytes()];
    if text.len() != CELLS || !text.bytes().all(|byte| b".012345".contains(&byte)) {
        return None;
    }
    let is_continued =
        lines.get(at + 1).is_some_and(|next| next.kind == Kind::Row && next.census.cells() == CELLS);
    let cells = span.bytes().map(|byte| Span::new(span.line, byte..byte + 1));
    (!is_continued).then(|| Found::one(at..at + 1, in_rows(cells, CELLS, span, None, Form::Record)))
}

/// The 4x4 puzzle on the line `at`, unless that line is a row of a larger grid.
fn one_line_4x4(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Record> {
    let as_puzzle = |line: &Line| Record::find_4x4(line.code());
    let (record, _) = as_puzzle(lines.get(at)?)?;
    if let Some(size) = headers.size() {
        return (size == 4).then_some(record);
    }
    let end = look_ahead(lines, at)?;
    let paragraph = lines.pulled()[at..end].iter().filter(|line| !line.is_empty());
    let rows: Vec<_> = nearby_rows(paragraph).take(16).collect();
    // Fields are counted, not characters: an empty field has none, and a number may have two.
    let has_16_fields = |line: &Line| Record::spread(line.content()).is_some_and(|row| row.cell_count == 16);
    // An empty line after this one ends a 4x4, unless just the other 15 rows of a 16x16 follow it.
    let has_gap = matches!(&lines.pulled()[at..end], [_, gap, next, after, ..] if gap.is_empty() && !next.is_empty() && !after.is_empty());
    let rest = lines.pulled()[at..end].iter().skip(2).take_while(|line| !line.is_empty());
    let is_16_wide = |line: &&Line| {
        let is_packed = !line.content().contains([' ', ',', ';', '\t']);
        line.kind == Kind::Row && if is_packed { line.census.cells() == 16 } else { has_16_fields(line) }
    };
    if has_gap && rest.filter(is_16_wide).count() != 16 - 1 {
        return Some(record);
    }
    // Many such lines are a grid unless most have the clues of a puzzle of their own.
    let least_clues = if rows.len() >= MOST_OF_A_16X16 { FEWEST_CLUES } else { 0 };
    let is_puzzle = |line: &Line| {
        as_puzzle(line)
            .is_some_and(|(record, clues)| clues >= least_clues && (record.is_exact() || rows.len() < 3))
    };
    let of_its_width =
        rows.iter().filter(|line| line.census.cells().abs_diff(16) <= NEAR || has_16_fields(line));
    let (puzzles, others): (Vec<&&Line>, Vec<_>) = of_its_width.partition(|line| is_puzzle(line));
    (others.len() <= puzzles.len()).then_some(record)
}
