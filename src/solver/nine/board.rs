//! One 9x9 board, with the candidates of three cells in each word.
//!
//! The three cells of a word have the same place in three boxes, which lie on one of the grid's wrapped diagonals. So
//! they share no house, and one instruction does the same work for all three bands, or for all three stacks.

/// A field has a bit for each digit, and one above them to catch a carry.
pub(super) const FIELD_BITS: u32 = 10;
const FIELD: u32 = 0x1ff;
const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// Every digit in every field. To add it is to take one from each field, and those that were not empty carry.
pub(super) const DIGITS: u32 = FIELD * ONES;
pub(super) const CARRIES: u32 = DIGITS + ONES;

/// The words by the row in a box, then by the column in a box, then by diagonal. Each three are followed by an empty
/// word, so that a row is a whole vector.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Board(pub [[u32; 16]; 3]);

impl Board {
    #[inline(always)]
    pub fn word(&self, place: BitField) -> u32 {
        self.0[place.row][4 * place.column + place.diagonal]
    }

    #[inline(always)]
    pub fn word_mut(&mut self, place: BitField) -> &mut u32 {
        &mut self.0[place.row][4 * place.column + place.diagonal]
    }
}

/// Where a cell's candidates are.
#[derive(Clone, Copy)]
pub(super) struct BitField {
    pub row: usize,
    pub column: usize,
    pub diagonal: usize,
    pub band: usize,
}

impl BitField {
    #[inline(always)]
    pub const fn of(cell: usize) -> Self {
        let (band, stack) = (cell / 27, cell % 9 / 3);
        Self { row: cell / 9 % 3, column: cell % 3, diagonal: (stack + 3 - band) % 3, band }
    }

    #[inline(always)]
    pub const fn cell(self) -> usize {
        9 * (3 * self.band + self.row) + 3 * ((self.band + self.diagonal) % 3) + self.column
    }

    /// The digits as bits of the word.
    #[inline(always)]
    pub const fn bits(self, digits: u16) -> u32 {
        (digits as u32 & FIELD) << (FIELD_BITS * self.band as u32)
    }
}

/// Calls `visit` with the first place in each word. Unlike an iterator, this always unrolls.
#[inline(always)]
pub(super) fn for_each_word(mut visit: impl FnMut(BitField)) {
    for row in 0..3 {
        for column in 0..3 {
            for diagonal in 0..3 {
                visit(BitField { row, column, diagonal, band: 0 });
            }
        }
    }
}
