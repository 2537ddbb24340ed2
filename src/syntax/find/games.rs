//! Games in progress, as apps save them.

use std::ops::Range;

use model::Digits;

use super::cells::{MOST_SHARING, in_rows};
use super::rows::Block;
use super::solutions::{Contender, Naming, without_solutions};
use super::{CellSpans, Form, Found, Game, records};
use crate::lex::line::Kind;
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Span};

/// These apps play only 9x9.
const CELLS: usize = 81;

/// A saved game has its givens first, and then a `[State]` section with the entries too.
pub(super) fn block_with_state(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let block = Block::find(lines, at, headers)?;
    let (mut range, cells) = (block.lines(lines.pulled()), block.cells(lines.pulled()));
    let section_name = |lines: &mut dyn Lines, end: usize| {
        let at = end + usize::from(lines.get(end)?.is_empty());
        let name = lines.get(at)?.body().trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, at + 1))
    };
    let state = section_name(lines, range.end).filter(|(name, _)| name == "state");
    let Some(state) = state.and_then(|(_, first_row)| Block::find(lines, first_row, headers)) else {
        return Some(Found::one(range, Ok(cells)));
    };
    range.end = state.lines(lines.pulled()).end;
    // The game's other sections, such as its colours, are tables too.
    while let Some((_, first_row)) = section_name(lines, range.end).filter(|(name, _)| name != "puzzle") {
        let is_table = |&index: &usize| {
            lines.get(index).is_some_and(|line| matches!(line.kind, Kind::Row | Kind::Divider))
        };
        range.end = first_row + (first_row..first_row + cells.size).take_while(is_table).count();
    }
    Some(Found::one(range, Ok(state.cells(lines.pulled()).with_givens(cells))))
}

/// OpenSudoku writes `value|notes|editable|` for each cell, and from its version 4 a second kind of notes.
pub(super) fn saved_on_line(line: &Line, at: usize, headers: &Headers) -> Option<Found> {
    let code = line.code();
    if memchr::memchr_iter(b'|', code.as_bytes()).count() < 3 * CELLS {
        return None;
    }
    let stretches = pieces(code, 0, |c| !matches!(c, '0'..='9' | '|' | ',' | '-'));
    let games = stretches.filter_map(|bytes| saved_game(line, bytes)).take(MOST_SHARING + 1);
    let mut all: Vec<_> = games.map(|cells| Contender { puzzle: Ok(cells), naming: Naming::Other }).collect();
    all.first()?;
    all.extend(records::beside_others(line, headers));
    Some(Found { lines: at..at + 1, puzzles: without_solutions(all, std::slice::from_ref(line)) })
}

/// The bytes between the separators of a text that begins at `start`.
fn pieces(
    text: &str,
    mut start: usize,
    is_separator: fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    text.split_inclusive(is_separator).map(move |piece| {
        start += piece.len();
        start - piece.len()..start - piece.len() + piece.trim_end_matches(is_separator).len()
    })
}

fn saved_game(line: &Line, bytes: Range<usize>) -> Option<CellSpans> {
    let fields: Vec<_> =
        pieces(&line.text[bytes.clone()], bytes.start, |c| c == '|').take(5 * CELLS).collect();
    let per_cell = [3, 4].into_iter().find(|per_cell| per_cell * CELLS == fields.len())?;
    let text = |field: &Range<usize>| &line.text[field.clone()];
    let notes = |field: &Range<usize>| {
        let has = |digit: u8| match text(field).parse::<u16>() {
            Ok(bits) => bits >> (digit - 1) & 1 == 1,
            Err(_) => text(field).contains(char::from(b'0' + digit)),
        };
        (1..=9).filter(|&digit| has(digit)).collect::<Digits>()
    };
    let (mut is_given, mut marks) = (Vec::new(), Vec::new());
    for cell in fields.chunks(per_cell) {
        let is_editable = ["0", "1"].iter().position(|&flag| flag == text(&cell[per_cell - 1]))? == 1;
        is_given.push(!is_editable);
        marks.push(notes(&cell[1]) | notes(&cell[per_cell - 2]));
    }
    let span = Span::new(line.number, bytes);
    let values = fields.iter().step_by(per_cell).map(|value| Span::new(line.number, value.clone()));
    let cells = in_rows(values, CELLS, span, None, Form::Embedded).ok()?;
    Some(CellSpans {
        game: Some(Box::new(Game::Saved { is_given, marks })),
        decorations: vec![span],
        ..cells
    })
}
