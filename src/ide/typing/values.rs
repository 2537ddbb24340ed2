//! What each key does on a cell: typing replaces it, deleting blanks it, and others move from cell to cell.

use super::{Aim, Content, Key, Landing, Stroke};
use crate::syntax::Symbols;

impl Aim<'_> {
    /// `None` if the key should do what it usually does.
    pub(super) fn stroke(&self, key: &Key) -> Option<Stroke> {
        if let Some(stroke) = self.open_marks().and_then(|open| self.stroke_in_marks(&open, key)) {
            return Some(stroke);
        }
        let (cell, last, size) = (self.cell, self.last_cell(), self.puzzle.shape().size());
        let go = |cell| Some(Stroke::new([], Landing::Before(cell)));
        match key {
            Key::Text(text) => self.type_text(text),
            Key::Paste(text) => self.paste(text),
            Key::Backspace if self.selected.is_none() && self.at.offset <= self.span(cell).start => {
                self.blank(cell.saturating_sub(1))
            }
            Key::Backspace | Key::Delete => self.blank(cell),
            Key::Next => go((cell + 1) % (last + 1)),
            Key::Previous => go((cell + last) % (last + 1)),
            Key::Left => go(cell - usize::from(cell % size > 0)),
            Key::Right => go(cell + usize::from(cell % size + 1 < size)),
            Key::Up => go(cell.checked_sub(size).unwrap_or(cell)),
            Key::Down => go(Some(cell + size).filter(|&below| below <= last).unwrap_or(cell)),
        }
    }

    fn blank(&self, cell: usize) -> Option<Stroke> {
        let mut cells = self.selected.clone().unwrap_or(vec![cell]);
        match cells.len() {
            0 => return None,
            1 => {}
            // Deleting a selection takes back the entries in it, and keeps the locked givens.
            _ => cells.retain(|&cell| !self.puzzle.is_locked_given(cell)),
        }
        Some(Stroke::new(cells.into_iter().map(|cell| (cell, Content::Value(0))), Landing::Before(cell)))
    }

    fn type_text(&self, text: &str) -> Option<Stroke> {
        if let Some(stroke) = self.type_value(text) {
            return Some(stroke);
        }
        let is_beside_row = self.is_after_line() || (self.at.offset == 0 && text == "#");
        // Digits at the end of a one-line puzzle are let through: the first 16 cells of a 9x9 look like a 4x4.
        let may_go_on = self.is_after_line() && self.span(0).line == self.span(self.last_cell()).line;
        match text {
            "{" => Some(self.begin_marks()),
            _ if is_beside_row && !text.contains(char::is_alphanumeric) => None,
            _ if may_go_on && text.contains(|c: char| c.is_ascii_digit()) => None,
            " " => Some(self.space()),
            // These are how a grid is laid out by hand.
            "|" | "\n" | "\r\n" | "" => None,
            _ if text.chars().count() > 1 => self.paste(text),
            _ => Some(self.refuse(self.puzzle.symbols.refusal(text))),
        }
    }

    /// It ends a number that could have taken a second digit.
    fn space(&self) -> Stroke {
        let value = self.puzzle.grid.cells()[self.cell];
        let ended = (self.is_after_cell() && self.may_get_a_digit(value))
            .then_some((self.cell, Content::Value(value)));
        Stroke::new(ended, Landing::Before(self.cell + usize::from(self.is_after_cell())))
    }

    fn may_get_a_digit(&self, value: u8) -> bool {
        matches!(self.puzzle.symbols, Symbols::Decimal(_))
            && (1..=self.puzzle.shape().size() / 10).contains(&value.into())
    }

    fn type_value(&self, text: &str) -> Option<Stroke> {
        let (puzzle, cell) = (self.puzzle, self.cell);
        let is_decimal = matches!(puzzle.symbols, Symbols::Decimal(_));
        let old = puzzle.grid.cells()[cell];
        let longer = (is_decimal && self.is_after_cell() && old != 0 && text.parse::<u8>().is_ok())
            .then(|| puzzle.value_of(&format!("{old}{text}")))
            .flatten();
        let value = longer.or_else(|| puzzle.value_of(text))?;
        let awaits_digit = self.may_get_a_digit(value);
        let landing = if awaits_digit { Landing::After(cell) } else { self.onward_from(cell) };
        Some(Stroke { awaits_digit, ..Stroke::new([(cell, Content::Value(value))], landing) })
    }
}
