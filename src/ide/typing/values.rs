//! What each key does on a cell: typing replaces it, deleting blanks it, and others move from cell to cell.

use model::{LONGEST_SIDE, Place, Symbols};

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
        let (slot, last) = (self.slot, self.last_slot());
        let go = |slot| Some(Stroke::new([], Landing::Before(slot)));
        match key {
            Key::Text(text) => self.type_text(text),
            Key::Paste(text) => self.paste(text),
            Key::PasteLine(_) | Key::CutLine => None,
            Key::Backspace | Key::Delete if self.is_past_line() => None,
            Key::Backspace if self.is_at_edge() && self.at.offset == 0 => None,
            Key::Backspace if self.selected.is_none() && self.at.offset <= self.span(slot).start => {
                self.blank(slot.saturating_sub(1))
            }
            Key::Backspace | Key::Delete => self.blank(slot),
            Key::Next => go((slot + 1) % (last + 1)),
            Key::Previous => go((slot + last) % (last + 1)),
            Key::Left => go(self.next_towards([0, -1])),
            Key::Right => go(self.next_towards([0, 1])),
            Key::Up => go(self.next_towards([-1, 0])),
            Key::Down => go(self.next_towards([1, 0])),
        }
    }

    /// It goes over any gap, and stays where it is at the edge.
    fn next_towards(&self, [down, right]: [isize; 2]) -> usize {
        let step =
            |&[row, column]: &Place| Some([row.checked_add_signed(down)?, column.checked_add_signed(right)?]);
        let ahead = std::iter::successors(Some(self.place_of(self.slot)), step).skip(1);
        ahead.take(LONGEST_SIDE).find_map(|place| self.slot_at(place)).unwrap_or(self.slot)
    }

    /// The last cell of a row has led on to the next already, so Enter after a whole row must not skip one.
    fn enter(&self) -> Option<Stroke> {
        let row_of = |slot: usize| self.place_of(slot)[0];
        let (row, starts_row) =
            (row_of(self.slot), self.slot == 0 || row_of(self.slot - 1) != row_of(self.slot));
        if self.is_at_edge() {
            None
        } else if starts_row && !self.is_after_cell() {
            let row = self.puzzle.shape().place_of(self.cell())[0] + 1;
            Some(self.refuse(format!("Enter goes to the start of a row, and this is the start of row {row}")))
        } else if let Some(next) = (self.slot..=self.last_slot()).find(|&slot| row_of(slot) != row) {
            Some(Stroke::new([], Landing::Before(next)))
        } else {
            Some(self.refuse("Enter goes to the next row, and this is the last".to_owned()))
        }
    }

    fn blank(&self, slot: usize) -> Option<Stroke> {
        let slots = self.selected.clone().unwrap_or(vec![slot]);
        let blanks = slots.iter().map(|&slot| (self.cell_in(slot), Content::Value(0)));
        (!slots.is_empty()).then(|| Stroke::new(blanks, Landing::Before(slot)))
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
            _ => Some(self.refuse(self.puzzle.symbols.refusal(text, self.puzzle.shape()))),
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
        let ends_line = self.span(self.slot).end == self.section.line(self.at.line).body().len();
        ends_line && puzzle.lock.is_none() && puzzle.shape().is_standard() && puzzle.shape().digit_count() < 9
    }

    /// Typing a locked given of two digits again passes over it, though its first digit is another value.
    fn type_over_long_given(&self, text: &str) -> Option<Stroke> {
        let given = Some(self.puzzle.lock.as_ref()?.cells()[self.cell()]).filter(|&given| given != 0)?;
        let spelt = self.puzzle.symbols.spell(given);
        let (first, second) = spelt.split_at_checked(1).filter(|(_, second)| !second.is_empty())?;
        if self.is_after_cell() && text == second {
            Some(Stroke::new([(self.cell(), Content::Value(given))], self.onward_from(self.slot)))
        } else {
            (text == first).then(|| Stroke::new([], Landing::After(self.slot)))
        }
    }

    /// It ends a number that could have taken a second digit.
    fn space(&self) -> Stroke {
        let value = self.puzzle.grid.cells()[self.cell()];
        let ended = (self.is_after_cell() && self.may_get_a_digit(value))
            .then_some((self.cell(), Content::Value(value)));
        let landing =
            if self.is_after_cell() { self.onward_from(self.slot) } else { Landing::Before(self.slot) };
        Stroke::new(ended, landing)
    }

    fn may_get_a_digit(&self, value: u8) -> bool {
        matches!(self.puzzle.symbols, Symbols::Decimal(digits) if value > 0 && (1..=digits.highest() / 10).contains(&digits.digit_of(value)))
    }

    fn type_value(&self, text: &str) -> Option<Stroke> {
        let (puzzle, cell) = (self.puzzle, self.cell());
        let is_decimal = matches!(puzzle.symbols, Symbols::Decimal(_));
        let old = puzzle.grid.cells()[cell];
        let longer = (is_decimal
            && self.is_after_cell()
            && !self.is_past_line()
            && old != 0
            && text.parse::<u8>().is_ok())
        .then(|| puzzle.value_of(&format!("{}{text}", puzzle.symbols.spell(old))))
        .flatten();
        let value = longer.or_else(|| puzzle.value_of(text))?;
        let awaits_digit = self.may_get_a_digit(value);
        let landing = if awaits_digit { Landing::After(self.slot) } else { self.onward_from(self.slot) };
        Some(Stroke { awaits_digit, ..Stroke::new([(cell, Content::Value(value))], landing) })
    }
}
