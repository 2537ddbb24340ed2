//! The words from one bracket to the next: a row, or all the cells of a grid.

use model::MAX_SIZE;

use crate::Span;
use crate::lex::chars::{is_quote, is_space, units};
use crate::lex::token::Token;
use crate::lex::{NEAR, nearest_side};

/// More cells than this are counted and not kept.
pub(super) const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE + NEAR;
pub(super) const WIDEST_ROW: usize = MAX_SIZE + NEAR;

#[derive(Clone, Default)]
pub(super) struct Run {
    pub cells: Vec<Span>,
    pub count: usize,
    /// The cells that are not blank, and the largest number among them.
    pub clues: usize,
    pub largest: usize,
    pub is_opened: bool,
    pub is_closed: bool,
    pub ends_in_comma: bool,
    /// The numbers of the lines with its own brackets, and with those around it.
    pub opened_on: [usize; 2],
    pub closed_on: [usize; 2],
}

impl Run {
    pub fn add(&mut self, span: Span, token: &Token) {
        self.count += 1;
        self.clues += usize::from(!token.is_blank());
        let letter = token.lone_char().filter(|_| !token.is_blank()).and_then(|c| c.to_digit(36));
        let value = token.number().or(letter.map(|value| (value as usize).saturating_sub(9)));
        self.largest = self.largest.max(value.unwrap_or(0));
        (self.ends_in_comma, self.closed_on) = (false, [span.line; 2]);
        if self.cells.len() < MOST_CELLS {
            self.cells.push(span);
        }
    }

    /// Each cell of a row that is one word, perhaps in quotes.
    pub fn add_packed(&mut self, word: &str, span: Span) {
        for (at, unit) in units(word).filter(|(_, unit)| !unit.starts_with(|c| is_quote(c) || is_space(c))) {
            self.add(Span::new(span.line, span.start + at..span.start + at + unit.len()), &Token::new(unit));
        }
    }

    pub fn append(&mut self, rest: &Self) {
        self.cells.extend(&rest.cells);
        (self.count, self.clues) = (self.count + rest.count, self.clues + rest.clues);
        self.largest = self.largest.max(rest.largest);
        (self.is_closed, self.closed_on) = (self.is_closed || rest.is_closed, rest.closed_on);
    }

    /// Whether it has about the cells of a grid, and no value too large for that grid.
    pub fn could_be_a_grid(&self) -> bool {
        nearest_side(self.count).is_some_and(|side| self.largest <= side)
    }

    /// Whether this is a whole grid in one list: closed, and too long for a row.
    pub fn is_flat_grid(&self) -> bool {
        self.is_closed && self.count > WIDEST_ROW && self.could_be_a_grid()
    }

    /// As much of it as lies on its first line.
    pub fn span(&self) -> Span {
        let first = self.cells[0];
        Span {
            end: self.cells.iter().rfind(|cell| cell.line == first.line).map_or(first.end, |last| last.end),
            ..first
        }
    }
}
