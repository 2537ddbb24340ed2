//! Sets of cells, as bits. `W` is the number of words, so that a 9x9 does not pay for a 25x25.

use std::num::NonZero;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

pub(crate) const MOST_WORDS: usize = model::MOST_CELLS / 64;

/// Calls a function with sets of cells that are wide enough for the grid.
macro_rules! by_size {
    ($grid:expr, $function:ident($($argument:expr),*)) => {
        match $grid.cells().len() {
            ..=128 => $function::<2>($($argument),*),
            129..=640 => $function::<10>($($argument),*),
            _ => $function::<{ $crate::position::cell_set::MOST_WORDS }>($($argument),*),
        }
    };
}
pub(crate) use by_size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet<const W: usize>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const NONE: Self = Self([0; W]);
    pub const ALL: Self = Self([u64::MAX; W]);

    pub fn only(cell: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: usize) {
        // Two words stay in registers, unless they are indexed.
        if W == 2 { *self |= Self::only(cell) } else { self.0[cell / 64] |= 1 << (cell % 64) }
    }

    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    /// The cells from 64 times the index on, as bits.
    pub fn word(&self, index: usize) -> u64 {
        self.0[index]
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        self.first().filter(|&cell| self == Self::only(cell))
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut index = 0;
        std::iter::from_fn(move || {
            // Two words are quicker as one number, which takes no branch to choose between them.
            if let [low, high] = &mut self.0[..] {
                let both = NonZero::new(u128::from(*high) << 64 | u128::from(*low))?;
                let rest = both.get() & (both.get() - 1);
                (*low, *high) = (rest as u64, (rest >> 64) as u64);
                return Some(both.trailing_zeros() as usize);
            }
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(64 * index + bit)
        })
    }

    pub fn to_vec(self) -> Vec<usize> {
        self.iter().collect()
    }
}

impl<const W: usize> FromIterator<usize> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut all = Self::NONE;
        cells.into_iter().for_each(|cell| all.insert(cell));
        all
    }
}

impl<const W: usize> BitAnd for CellSet<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for CellSet<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for CellSet<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> BitAndAssign for CellSet<W> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for CellSet<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
