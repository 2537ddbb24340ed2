//! What each key does on a cell: typing replaces it, deleting blanks it, and others move from cell to cell.

use model::Symbols;

use super::damage::why_given_stays;
use super::{Content, Key, Landing, Stroke, TypedCells};

impl TypedCells<'_> {
    /// `None` if the key should do what it usually does.
    pub(super) fn stroke(&self, key: &Key) -> Option<Stroke> {
        let mut stroke = self.unguarded_stroke(key)?;
        let given = |cell: usize| self.puzzle.lock.as_ref().map_or(0, |givens| givens.cells()[cell]);
        // Deleting a selection, or pasting a row, passes over the locked givens that it would blank.
        if stroke.writes.len() > 1 {
            stroke.writes.retain(|(cell, content)| given(*cell) == 0 || content.value() != Some(0));
        }
        let overwrites =
            |(cell, content): &&(usize, Content)| given(*cell) != 0 && content.value() != Some(given(*cell));
        let Some(&(cell, _)) = stroke.writes.iter().find(overwrites) else { return Some(stroke) };
        let refusal = self.refuse(why_given_stays(self.puzzle, cell));
        // Backspace goes on through a row.
        Some(if matches!(key, Key::Backspace) {
            Stroke { landing: stroke.landing, ..refusal }
        } else {
            refusal
        })
    }

    fn unguarded_stroke(&self, key: &Key) -> Option<Stroke> {
        if key.is_enter() {
            return self.enter();
        } else if let Some(stroke) = self.open_marks().and_then(|open| self.stroke_in_marks(&open, key)) {
            return Some(stroke);
        }
        let (cell, last, size) = (self.cell, self.last_cell(), self.puzzle.shape().size());
        let go = |cell| Some(Stroke::new([], Landing::Before(cell)));
        match key {
            Key::Text(text) => self.type_text(text),
            Key::Paste(text) => self.paste(text),
            Key::PasteLine(_) | Key::CutLine => None,
            Key::Backspace | Key::Delete if self.is_past_line() => None,
            Key::Backspace if self.is_at_edge() && self.at.offset == 0 => None,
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

    /// The last cell of a row has led on to the next already, so Enter after a whole row must not skip one.
    fn enter(&self) -> Option<Stroke> {
        let size = self.puzzle.shape().size();
        let row = self.cell / size + 1;
        if self.is_at_edge() {
            None
        } else if self.cell.is_multiple_of(size) && !self.is_after_cell() {
            Some(self.refuse(format!("Enter goes to the start of a row, and this is the start of row {row}")))
        } else if row == size {
            Some(self.refuse("Enter goes to the next row, and this is the last".to_owned()))
        } else {
            Some(Stroke::new([], Landing::Before(row * size)))
        }
    }

    fn blank(&self, cell: usize) -> Option<Stroke> {
        let cells = self.selected.clone().unwrap_or(vec![cell]);
        let blanks = cells.iter().map(|&cell| (cell, Content::Value(0)));
        (!cells.is_empty()).then(|| Stroke::new(blanks, Landing::Before(cell)))
    }

    fn type_text(&self, text: &str) -> Option<Stroke> {
        if self.lengthens_line(text) {
            return None;
        } else if let Some(stroke) = self.type_over_long_given(text).or_else(|| self.type_value(text)) {
            return Some(stroke);
        }
        let is_beside_row = self.is_after_line() || (self.at.offset == 0 && text == "#");
        match text {
            "{" => Some(self.begin_marks()),
            _ if is_beside_row && !text.contains(char::is_alphanumeric) => None,
            " " => Some(self.space()),
            // Bars are how a grid is laid out by hand.
            "|" | "" => None,
            _ if text.chars().count() > 1 => self.paste(text),
            _ => Some(self.refuse(self.puzzle.symbols.refusal(text))),
        }
    }

    /// Whether the text may be the next cell of a larger one-line puzzle: the first 16 cells of a 9x9 look like a 4x4.
    fn lengthens_line(&self, text: &str) -> bool {
        let puzzle = self.puzzle;
        if !self.is_after_line() || !puzzle.is_on_one_line() {
            return false;
        } else if puzzle.value_of(text).is_none() {
            return text.contains(|c: char| c.is_ascii_digit());
        }
        let ends_line = self.span(self.cell).end == self.section.line(self.at.line).body().len();
        ends_line && puzzle.lock.is_none() && puzzle.shape().size() < 9
    }

    /// Typing a locked given of two digits again passes over it, though its first digit is another value.
    fn type_over_long_given(&self, text: &str) -> Option<Stroke> {
        let given = Some(self.puzzle.lock.as_ref()?.cells()[self.cell]).filter(|&given| given != 0)?;
        let spelt = self.puzzle.symbols.spell(given);
        let (first, second) = spelt.split_at_checked(1).filter(|(_, second)| !second.is_empty())?;
        if self.is_after_cell() && text == second {
            Some(Stroke::new([(self.cell, Content::Value(given))], self.onward_from(self.cell)))
        } else {
            (text == first).then(|| Stroke::new([], Landing::After(self.cell)))
        }
    }

    /// It ends a number that could have taken a second digit.
    fn space(&self) -> Stroke {
        let value = self.puzzle.grid.cells()[self.cell];
        let ended = (self.is_after_cell() && self.may_get_a_digit(value))
            .then_some((self.cell, Content::Value(value)));
        let landing =
            if self.is_after_cell() { self.onward_from(self.cell) } else { Landing::Before(self.cell) };
        Stroke::new(ended, landing)
    }

    fn may_get_a_digit(&self, value: u8) -> bool {
        matches!(self.puzzle.symbols, Symbols::Decimal(_))
            && (1..=self.puzzle.shape().size() / 10).contains(&value.into())
    }

    fn type_value(&self, text: &str) -> Option<Stroke> {
        let (puzzle, cell) = (self.puzzle, self.cell);
        let is_decimal = matches!(puzzle.symbols, Symbols::Decimal(_));
        let old = puzzle.grid.cells()[cell];
        let longer = (is_decimal
            && self.is_after_cell()
            && !self.is_past_line()
            && old != 0
            && text.parse::<u8>().is_ok())
        .then(|| puzzle.value_of(&format!("{old}{text}")))
        .flatten();
        let value = longer.or_else(|| puzzle.value_of(text))?;
        let awaits_digit = self.may_get_a_digit(value);
        let landing = if awaits_digit { Landing::After(cell) } else { self.onward_from(cell) };
        Some(Stroke { awaits_digit, ..Stroke::new([(cell, Content::Value(value))], landing) })
    }
}
