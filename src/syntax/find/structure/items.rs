//! YAML's lists of one cell or one packed row to a line, where dashes and indents stand for brackets.

use super::grids::take_first;
use super::lexemes::{LARGEST_CELL, is_packed_row};
use super::run::Run;
use super::scan::MOST_LINES;
use crate::find::Found;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Span};

/// A line of a YAML list: its value, and the number of dashes before it.
struct Item {
    word: Span,
    dashes: usize,
}

impl Item {
    fn of(line: &Line) -> Option<Self> {
        let (before, word) = line.code().trim_end().rsplit_once("- ")?;
        let start = before.len() + 2;
        (before.split(' ').all(|dash| matches!(dash, "" | "-")) && !word.contains([' ', ','])).then(|| Self {
            word: Span::new(line.number, start..start + word.len()),
            dashes: before.matches('-').count() + 1,
        })
    }
}

pub(in crate::find) fn dashed_list(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let line = lines.get(at)?;
    let first = Item::of(line)?;
    let word = &line.text[first.word.bytes()];
    let has_rows = !Token::new(word).suits(LARGEST_CELL);
    if has_rows && !is_packed_row(word) {
        return None;
    }
    // A list is read from its first item. Trying again from each later one would find nothing new, in quadratic time.
    let above = at.checked_sub(1).and_then(|above| Item::of(&lines.pulled()[above]));
    if !(has_rows && first.dashes > 1) && above.is_some_and(|above| above.word.start == first.word.start) {
        return None;
    }
    let (mut runs, mut end) = (Vec::<Run>::new(), at);
    while let Some(line) = lines.get(end).filter(|_| end < at + MOST_LINES) {
        let Some(item) = Item::of(line).filter(|item| item.word.start == first.word.start) else { break };
        let is_next_grid =
            item.dashes > 2 || (item.dashes == 2 && (has_rows || runs.last().is_some_and(Run::is_flat_grid)));
        if end > at && is_next_grid {
            break;
        }
        if end == at || has_rows || item.dashes > 1 {
            runs.push(Run {
                is_opened: true,
                is_closed: true,
                opened_on: [line.number; 2],
                ..Run::default()
            });
        }
        let (run, word) = (runs.last_mut()?, &line.text[item.word.bytes()]);
        if has_rows {
            run.add_packed(word, item.word)
        } else {
            run.add(item.word, &Token::new(word))
        }
        end += 1;
    }
    runs.retain(|run| run.count > 0);
    // A long list of small numbers may be anything.
    let grid = take_first(&mut runs, lines.pulled(), headers).filter(|grid| grid.cells.is_ok())?;
    Some(Found::one(at..at + 1 + grid.lines.end() - first.word.line, grid.cells))
}
