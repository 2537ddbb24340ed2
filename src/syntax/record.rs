//! Finds a puzzle that is written on one line, perhaps among an id, a rating and a solution.

use std::ops::Range;

use super::tokens::{Census, Split};
use crate::grid::MAX_SIZE;

/// How many cells too few or too many still make a damaged puzzle of that size.
const NEAR: usize = 2;
/// A line with fewer cells could be a row of a grid.
const SHORTEST: usize = MAX_SIZE + NEAR + 1;

/// The part of a line that holds the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub bytes: Range<usize>,
    pub split: Split,
    pub cell_count: usize,
}

impl Record {
    /// The longest field that is a grid, or else the whole line if its cells are spaced out.
    pub fn find(content: &str, census: Census, words: usize) -> Option<Self> {
        if census.total < SHORTEST {
            return None;
        }
        let candidates =
            || fields(content).filter(|&(_, census)| census.total >= SHORTEST && is_cells(census));
        // A damaged puzzle must not lose to the whole solution beside it.
        let longest = candidates().map(|(_, census)| census.total).max();
        let field =
            longest.and_then(|longest| candidates().find(|(_, census)| census.total + NEAR >= longest));
        let field =
            field.map(|(bytes, census)| Self { bytes, split: Split::Characters, cell_count: census.total });

        let is_decimal = words >= 9 && census.total <= 2 * words + NEAR;
        let is_decimal_row = is_decimal && words < SHORTEST;
        let is_spaced_out =
            census.is_mostly_digits_and_blanks() || (words == census.total && is_cells(census));
        let whole = (is_spaced_out && !is_decimal_row && Self::find_4x4(content).is_none()).then(|| {
            let has_numbers = is_decimal && census.total > words + NEAR;
            let (split, cell_count) =
                if has_numbers { (Split::Words, words) } else { (Split::Characters, census.total) };
            Self { bytes: 0..content.len(), split, cell_count }
        });
        match (field, whole) {
            (Some(field), Some(whole)) if !field.is_plausible(content) && whole.is_plausible(content) => {
                Some(whole)
            }
            (field, whole) => field.or(whole),
        }
    }

    /// A field of about 16 cells with values up to 4, and its number of clues. Only the lines around it tell
    /// it from a row of a 16x16.
    pub fn find_4x4(content: &str) -> Option<(Self, usize)> {
        fields(content).filter(|(_, census)| census.total.abs_diff(16) <= NEAR).find_map(|(bytes, census)| {
            let clues = content[bytes.clone()].bytes().filter(|byte| (b'1'..=b'4').contains(byte)).count();
            let misfits = (census.total - census.blanks).saturating_sub(clues);
            let record = Self { bytes, split: Split::Characters, cell_count: census.total };
            (misfits * 3 <= clues).then_some((record, clues))
        })
    }

    /// The side of the grid that has about this many cells.
    pub fn size(&self) -> Option<usize> {
        nearest_side(self.cell_count)
    }

    /// Whether the cells are about a square number, and their values suit a grid of that side.
    pub fn is_plausible(&self, content: &str) -> bool {
        let text = &content[self.bytes.clone()];
        let is_lettered = Census::of(text).digits <= 1;
        let value = |token: &str| match self.split {
            Split::Words => token.parse().ok(),
            Split::Characters if token.eq_ignore_ascii_case("x") => None,
            Split::Characters => usize::from_str_radix(token, 36)
                .ok()
                .map(|value| value.saturating_sub(9 * usize::from(is_lettered))),
        };
        self.size().is_some_and(|size| {
            self.split.tokens(text).filter(|token| value(&text[token.clone()]) > Some(size)).count() <= 1
        })
    }
}

fn nearest_side(cell_count: usize) -> Option<usize> {
    let side = (cell_count + NEAR).isqrt();
    (cell_count.abs_diff(side * side) <= NEAR).then_some(side)
}

fn is_cells(census: Census) -> bool {
    census.is_mostly_digits_and_blanks()
        || (census.could_be_lettered_cells()
            && (census.blanks * 4 >= census.total
                || (census.total > 64 && nearest_side(census.total).is_some())))
}

/// The runs of characters between gaps and punctuation.
fn fields(content: &str) -> impl Iterator<Item = (Range<usize>, Census)> {
    let is_cell = |token: &Range<usize>| !matches!(&content[token.clone()], "," | ";" | ":" | "\"");
    let mut tokens = Split::Characters.tokens(content).filter(is_cell).peekable();
    std::iter::from_fn(move || {
        let start = tokens.peek()?.start;
        let (mut end, mut census) = (start, Census::default());
        while let Some(token) = tokens.next_if(|token| token.start == end) {
            end = token.end;
            census.add(&content[token]);
        }
        Some((start..end, census))
    })
}
