//! Records that also give the candidates of a 9x9's cells.

use std::ops::Range;

use model::Digits;

use super::cells::{CellSpans, Form, Game, Marks, in_rows};
use crate::lex::chars::{is_blank, is_space};
use crate::lex::record::Record;
use crate::{Line, Span};

const CELLS: usize = 81;

/// A 9x9 in 729 characters: for each cell, nine that are each a candidate or a blank.
pub(super) fn in_slots(record: &Record, line: &Line) -> Option<CellSpans> {
    let slots: Vec<_> = (record.cell_count == 9 * CELLS).then(|| record.cells(&line.text).collect())?;
    let cell = |slots: &[Range<usize>]| {
        let bytes = slots[0].start..slots[8].end;
        // One wrong slot of the nine is allowed, so that a typo gets a diagnostic and the grid is still read.
        let fits = |(slot, digit): &(u8, u8)| slot == digit || is_blank(char::from(*slot));
        let fitting = line.text[bytes.clone()].bytes().zip(b'1'..).take(9).filter(fits).count();
        (bytes.len() == 9 && fitting >= 8).then(|| Span::new(line.number, bytes))
    };
    let spans: Vec<_> = slots.chunks(9).map(cell).collect::<Option<_>>()?;
    let span = Span::new(line.number, record.bytes.clone());
    let cells = in_rows(spans.into_iter(), CELLS, span, None, Form::Embedded).ok()?;
    Some(CellSpans { marks: Marks::Slots, ..cells })
}

/// A line of HoDoKu's library is `:technique:digits:cells:removed:`, where `512` removes 5 from r1c2.
pub(super) fn removed_candidates(record: &Record, line: &Line) -> Option<Box<Game>> {
    let before = line.text[..record.bytes.start].trim_start_matches(is_space);
    if record.cell_count != CELLS || !before.starts_with(':') || before.matches(':').nth(3).is_some() {
        return None;
    }
    let (listed, _) = line.code()[record.bytes.end..].strip_prefix(':')?.split_once(':')?;
    let mut removed = vec![Digits::NONE; CELLS];
    for candidate in listed.split_whitespace() {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *candidate.as_bytes() else {
            return None;
        };
        removed[usize::from((row - b'1') * 9 + (column - b'1'))] |= Digits::only(digit - b'0');
    }
    Some(Box::new(Game::Removed(removed)))
}
