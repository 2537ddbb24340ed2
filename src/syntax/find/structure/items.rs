//! YAML's lists of one cell to a line, where dashes and indents stand for brackets.

use super::grids::take_first;
use super::lexemes::LARGEST_CELL;
use super::run::Run;
use super::scan::MOST_LINES;
use crate::syntax::find::Found;
use crate::syntax::headers::Headers;
use crate::syntax::lex::token::Token;
use crate::syntax::window::Lines;
use crate::syntax::{Line, Span};

/// A cell, and the lists that begin or go on with it.
struct Item {
    cell: Span,
    dashes: usize,
}

impl Item {
    fn of(line: &Line) -> Option<Self> {
        let (before, word) = line.code().trim_end().rsplit_once("- ")?;
        let start = before.len() + 2;
        (before.split(' ').all(|dash| matches!(dash, "" | "-")) && !word.contains([' ', ','])).then(|| Self {
            cell: Span::new(line.number, start..start + word.len()),
            dashes: before.matches('-').count() + 1,
        })
    }
}

pub(super) fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let line = lines.get(at)?;
    let first =
        Item::of(line).filter(|item| Token::new(&line.text[item.cell.bytes()]).suits(LARGEST_CELL))?;
    // Further down a list there is no grid that its first item would not have found.
    let above = at.checked_sub(1).and_then(|above| Item::of(&lines.pulled()[above]));
    if above.is_some_and(|above| above.cell.start == first.cell.start) {
        return None;
    }
    let (mut runs, mut end) = (Vec::<Run>::new(), at);
    while let Some(line) = lines.get(end).filter(|_| end < at + MOST_LINES) {
        let Some(item) = Item::of(line).filter(|item| item.cell.start == first.cell.start) else { break };
        let is_next_grid =
            item.dashes > 2 || (item.dashes == 2 && runs.last().is_some_and(Run::is_flat_grid));
        if end > at && is_next_grid {
            break;
        }
        if end == at || item.dashes > 1 {
            runs.push(Run {
                is_opened: true,
                is_closed: true,
                opened_on: [line.number; 2],
                ..Run::default()
            });
        }
        runs.last_mut()?.add(item.cell, &Token::new(&line.text[item.cell.bytes()]));
        end += 1;
    }
    // A long list of small numbers may be anything.
    let grid = take_first(&mut runs, lines.pulled(), headers).filter(|grid| grid.cells.is_ok())?;
    Some(Found::one(at..at + 1 + grid.lines.end() - first.cell.line, grid.cells))
}
