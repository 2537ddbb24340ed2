//! A puzzle that is written on one line, perhaps among an id, a rating and a solution.

use std::ops::Range;

use model::MAX_SIZE;

use super::chars::{Census, units};
use super::cut::Cut;
use super::token::Token;
use super::{is_square, nearest_side};

/// A line with fewer cells could be a row of the largest grid, with a label of two digits at each end and a slip.
pub(super) const SHORTEST: usize = MAX_SIZE + 5;
/// No 4x4 with fewer has one solution.
pub(crate) const FEWEST_CLUES: usize = 4;

/// The part of a line that holds the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub bytes: Range<usize>,
    pub cut: Cut,
    pub cell_count: usize,
}

impl Record {
    pub(super) fn new(text: &str, bytes: Range<usize>, cut: Cut) -> Self {
        Self { cell_count: cut.tokens(&text[bytes.clone()]).count(), bytes, cut }
    }

    /// The side of the grid that has about this many cells.
    pub fn size(&self) -> Option<usize> {
        nearest_side(self.cell_count)
    }

    pub fn is_exact(&self) -> bool {
        is_square(self.cell_count)
    }

    pub fn is_packed(&self) -> bool {
        self.cut == Cut::PACKED
    }

    pub fn lacks_one_cell(&self) -> bool {
        self.is_packed() && is_square(self.cell_count + 1)
    }

    /// The bytes of each cell in the line.
    pub fn cells<'a>(&self, line: &'a str) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let start = self.bytes.start;
        self.cut.tokens(&line[self.bytes.clone()]).map(move |cell| start + cell.start..start + cell.end)
    }

    /// Whether the cells are about a square number, and their values suit a grid of that side but for one slip.
    pub fn is_plausible(&self, line: &str) -> bool {
        let is_lettered = Census::of(&line[self.bytes.clone()]).digits <= 1;
        let value = |token: Token| match token.lone_char() {
            _ if token.is_blank() => None,
            Some(c) => {
                c.to_digit(36).map(|value| (value as usize).saturating_sub(9 * usize::from(is_lettered)))
            }
            None => token.number(),
        };
        self.size().is_some_and(|size| {
            self.cells(line).filter(|cell| value(Token::new(&line[cell.clone()])) > Some(size)).count() <= 1
        })
    }
}

/// `None` unless three in four of the values are those of a 4x4.
pub(super) fn clues_of_4x4(cells: &str) -> Option<usize> {
    let characters = units(cells).filter_map(|(_, unit)| Token::new(unit).lone_char());
    let clues = characters.filter(|c| matches!(c, '1'..='4' | 'a'..='d' | 'A'..='D')).count();
    let census = Census::of(cells);
    let is_one_alphabet = census.digits.min(census.letters()) <= 1;
    let misfits = (census.digits + census.letters() + census.foreign).saturating_sub(clues);
    (is_one_alphabet && misfits * 3 <= clues).then_some(clues)
}
