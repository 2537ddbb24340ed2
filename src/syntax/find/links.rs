//! Puzzles that are packed: in a link, a killer string, or the JSON of f-puzzles or SudokuPad.

use std::ops::Range;

use super::{CellSpans, Form, Found, Game};
use crate::lex::chars::is_space;
use crate::links::{Import, Refused, page};
use crate::reader::window::Lines;
use crate::{Line, Span, links};

/// In bytes, well above the JSON of any real puzzle.
const LONGEST_JSON: usize = 4 << 20;

pub(super) fn find(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    // The words in a puzzle's JSON may have a link to another puzzle.
    json(lines, at).or_else(|| link(lines.get(at)?, at))
}

/// A link to the page goes first, since its data may have what marks another kind.
fn link_from(line: &Line, from: usize) -> Option<(Range<usize>, Result<Import, Refused>)> {
    page::find(line, from).or_else(|| {
        let (bytes, import) = links::packed_in(&line.body()[from..])?;
        Some((from + bytes.start..from + bytes.end, import))
    })
}

fn link(line: &Line, at: usize) -> Option<Found> {
    let (bytes, mut import) = link_from(line, 0)?;
    if link_from(line, bytes.end).is_some() || links::packed_in(&line.body()[..bytes.start]).is_some() {
        import = Err(Refused::damaged("this line has several links; give each a line of its own"));
    }
    Some(found(at, vec![Span::new(line.number, bytes)], import))
}

/// An object on one line, or on several of which the inner ones are indented.
fn json(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    let whole = |line: &Line| Span::new(line.number, line.start()..line.body().len());
    let first = lines.get(at).filter(|line| line.text[line.start()..].starts_with('{'))?;
    let (mut text, mut spans) = (first.text[first.start()..].to_owned(), vec![whole(first)]);
    let mut is_open = !text.trim_end().ends_with('}');
    while is_open && text.len() < LONGEST_JSON {
        let line =
            lines.get(at + spans.len()).filter(|line| line.text.starts_with(|c| is_space(c) || c == '}'));
        let Some(line) = line else { break };
        is_open = !line.text.starts_with('}');
        text += &line.text;
        spans.push(whole(line));
    }
    if text.len() >= LONGEST_JSON {
        return None;
    }
    Some(found(at, spans, links::in_json(&text)?))
}

/// There is a span for each line.
fn found(at: usize, spans: Vec<Span>, import: Result<Import, Refused>) -> Found {
    let (lines, first) = (at..at + spans.len(), spans[0]);
    let cells = import.map_err(|refused| refused.at(first)).map(|mut import| {
        import.packing.span = first;
        let cells = CellSpans::new(import.shape.column_count(), Vec::new(), Form::Embedded);
        CellSpans { game: Some(Box::new(Game::Packed(Box::new(import)))), decorations: spans, ..cells }
    });
    Found::one(lines, cells)
}
