//! Puzzles that have a line to themselves.

use super::cells::in_rows;
use super::rows::{look_ahead, nearby_rows};
use super::{Content, Form, Found};
use crate::syntax::headers::Headers;
use crate::syntax::lex::NEAR;
use crate::syntax::lex::chars::is_quote;
use crate::syntax::lex::record::{FEWEST_CLUES, Record};
use crate::syntax::window::Lines;
use crate::syntax::{Line, Span};

/// So many rows of 16 cells may well be a 16x16.
pub(super) const MOST_OF_A_16X16: usize = 12;

pub(super) fn found(record: &Record, line: &Line, at: usize, headers: &Headers) -> Found {
    let (before, after) = (&line.text[..record.bytes.start], &line.text[record.bytes.end..]);
    if before.strip_suffix(is_quote).is_some_and(names_a_solution) {
        return Found { lines: at..at + 1, content: Content::Aside };
    }
    let span = Span::new(line.number, record.bytes.clone());
    let is_embedded =
        (before.ends_with(is_quote) && after.starts_with(is_quote)) || before.ends_with(['=', '>', '/']);
    let start = record.bytes.start;
    let cells = record.cut.tokens(&line.text[record.bytes.clone()]);
    let cells = cells.map(|cell| Span::new(line.number, start + cell.start..start + cell.end));
    let form = if is_embedded { Form::Embedded } else { Form::Record };
    Found::new(at..at + 1, in_rows(cells, record.cell_count, span, headers.size(), form))
}

/// Whether a text ends with a JSON key such as `"solution":`.
pub(super) fn names_a_solution(text: &str) -> bool {
    let key = text.trim_end().strip_suffix(':').and_then(|key| key.trim_end().strip_suffix('"'));
    key.and_then(|key| key.rsplit('"').next())
        .is_some_and(|key| key.to_ascii_lowercase().starts_with("solution"))
}

/// The 4x4 puzzle on the line `at`, unless that line is a row of a larger grid.
pub(super) fn one_line_4x4(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Record> {
    let as_puzzle = |line: &Line| Record::find_4x4(&line.text[..line.content.end]);
    let (record, _) = as_puzzle(lines.get(at)?)?;
    if let Some(size) = headers.size() {
        return (size == 4).then_some(record);
    }
    let end = look_ahead(lines, at)?;
    // No grid has a gap after its first row alone.
    if matches!(&lines.pulled()[at..end], [_, gap, next, after, ..] if gap.is_empty() && !next.is_empty() && !after.is_empty())
    {
        return Some(record);
    }
    let paragraph = lines.pulled()[at..end].iter().filter(|line| !line.is_empty());
    let rows: Vec<_> = nearby_rows(paragraph).take(16).collect();
    // Many such lines are a grid unless most have the clues of a puzzle of their own.
    let least_clues = if rows.len() >= MOST_OF_A_16X16 { FEWEST_CLUES } else { 0 };
    let is_puzzle = |line: &Line| {
        as_puzzle(line)
            .is_some_and(|(record, clues)| clues >= least_clues && (record.is_exact() || rows.len() < 3))
    };
    // An empty field has no character, and a number may have two.
    let has_16_fields = |line: &Line| Record::spread(line.content()).is_some_and(|row| row.cell_count == 16);
    let of_its_width =
        rows.iter().filter(|line| line.census.cells().abs_diff(16) <= NEAR || has_16_fields(line));
    let (puzzles, others): (Vec<&&Line>, Vec<_>) = of_its_width.partition(|line| is_puzzle(line));
    (others.len() <= puzzles.len()).then_some(record)
}
