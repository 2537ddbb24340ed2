//! The solution that a link carries, and the header that keeps it from being read at a glance.

use std::fmt;

use model::{DigitRange, Grid};

use crate::lex::header::Header;
use crate::lex::rule::without_remark;

pub(crate) const SOLUTION_CHECK_KEY: &str = "solution-check";
/// There are no digits among them, so that nothing in the header looks like a solution.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// It stands for a cell that is not checked. The digits of a cell are 0 to 35.
const UNCHECKED: usize = 36;
const SEAL_LENGTH: usize = 2;
/// That of a 4x4.
const SHORTEST: usize = 16 + SEAL_LENGTH;

/// For each cell, its digit if that is checked. A puzzle with other digits than its grid's may have any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionCheck(Vec<Option<u8>>);

/// Each letter depends on all before it, so equal digits do not look alike.
fn shift(place: usize, previous: usize) -> usize {
    (7 * previous + 11 * place + 5) % LETTERS.len()
}

/// Tells a damaged header from another solution.
fn seal(letters: &[usize]) -> [usize; SEAL_LENGTH] {
    let sum = letters.iter().fold(0, |sum, letter| (sum * 59 + letter + 1) % 2699);
    [sum / LETTERS.len(), sum % LETTERS.len()]
}

impl SolutionCheck {
    /// `None` if no cell is checked.
    pub(crate) fn new(digits: impl Iterator<Item = Option<u8>>) -> Option<Self> {
        let digits: Vec<_> = digits.map(|digit| digit.filter(|&it| usize::from(it) < UNCHECKED)).collect();
        digits.iter().any(Option::is_some).then_some(Self(digits))
    }

    pub fn of(solution: &Grid) -> Self {
        let digits = solution.grid_shape().digits();
        Self(solution.cells().iter().map(|&value| Some(digits.digit_of(value) as u8)).collect())
    }

    /// Without its `#`.
    pub(crate) fn header(&self) -> String {
        format!("{SOLUTION_CHECK_KEY}: {self}")
    }

    pub fn digits(&self) -> &[Option<u8>] {
        &self.0
    }

    pub fn is_whole(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Whether it checks the cell, and the grid has the right digit there.
    pub fn confirms(&self, grid: &Grid, cell: usize) -> bool {
        let value = grid.cells()[cell];
        value > 0 && self.0[cell].map(i32::from) == Some(grid.grid_shape().digits().digit_of(value))
    }

    /// Whether each cell that it checks has its digit.
    pub fn is_met_by(&self, grid: &Grid) -> bool {
        (0..self.0.len()).all(|cell| self.0[cell].is_none() || self.confirms(grid, cell))
    }

    /// With 0 where it is not checked. `None` if it has other digits than these.
    pub fn values(&self, digits: DigitRange) -> Option<Vec<u8>> {
        let value = |digit: &Option<u8>| digit.map_or(Some(0), |it| digits.value_of(it.into()));
        self.0.iter().map(value).collect()
    }

    /// `source` gives the cell that each of `count` new ones was.
    pub(crate) fn rearranged(&self, count: usize, source: impl Fn(usize) -> usize) -> Option<Self> {
        Self::new((0..count).map(|cell| self.0[source(cell)]))
    }

    /// `Err` says why it is not the solution of a grid with so many cells.
    pub(crate) fn read(text: &str, cell_count: usize) -> Result<Self, String> {
        let damaged =
            || "this solution check is damaged; undo the change to it, or remove the line".to_owned();
        let index = |letter: u8| LETTERS.iter().position(|&own| own == letter);
        let letters: Vec<_> = text.bytes().map(index).collect::<Option<_>>().ok_or_else(damaged)?;
        let (letters, _) =
            letters.split_last_chunk().filter(|(cells, end)| seal(cells) == **end).ok_or_else(damaged)?;
        if letters.len() != cell_count {
            return Err(format!(
                "this solution check has {} cells, and its grid has {cell_count}",
                letters.len()
            ));
        }
        let previous = [0].into_iter().chain(letters.iter().copied());
        let digit = |(place, (&letter, previous)): (usize, (&usize, usize))| {
            Some(((letter + LETTERS.len() - shift(place, previous)) % LETTERS.len()) as u8)
        };
        Self::new(letters.iter().zip(previous).enumerate().map(digit)).ok_or_else(damaged)
    }
}

/// The value of its header.
impl fmt::Display for SolutionCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = Vec::new();
        for (place, digit) in self.0.iter().enumerate() {
            let shift = shift(place, letters.last().copied().unwrap_or(0));
            letters.push((digit.map_or(UNCHECKED, usize::from) + shift) % LETTERS.len());
        }
        letters.extend(seal(&letters));
        f.write_str(&String::from_iter(letters.into_iter().map(|letter| char::from(LETTERS[letter]))))
    }
}

impl Header<'_> {
    /// Tells it, whole or damaged, from a remark such as `solution-check: done`.
    pub fn is_solution_check(&self) -> bool {
        let is_one_word = |value: &str| value.len() >= SHORTEST && !value.contains(' ');
        self.is(SOLUTION_CHECK_KEY) && is_one_word(without_remark(self.value))
    }
}
