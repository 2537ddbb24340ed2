//! Sixteen 9x9 boards at once: a vector for each word of a [`Board`], with a lane for each board.
//!
//! All reasoning goes through triads, the three cells that a line shares with a box. A digit is bound to a triad
//! if one of its cells has no other candidate, or if the line or the box has no other place for it. A bound digit
//! leaves the rest of both houses, and takes a cell that is its only place in the triad. That is naked and hidden
//! singles, pointing and claiming in one rule.

use fearless_simd::prelude::*;
use model::ClassicCells;

use super::board::{BitField, Board, CARRIES, DIGITS, FIELD_BITS, for_each_word};

pub(super) const LANES: usize = 16;

/// A bit for each lane.
pub(super) type LaneSet = u16;

/// By row, column and diagonal.
type Words<T> = [[[T; 3]; 3]; 3];

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Boards(Words<[u32; LANES]>);

#[derive(Default)]
pub(super) struct LaneStates {
    pub dead: LaneSet,
    pub solved: LaneSet,
    /// Worth a guess.
    pub stuck: LaneSet,
}

/// For each band, what a cell with a value adds to its word. Any byte is in range, which saves a check.
const CANDIDATES: [[u32; 256]; 3] = [candidates_in(0), candidates_in(1), candidates_in(2)];

const fn candidates_in(band: usize) -> [u32; 256] {
    let place = BitField { row: 0, column: 0, diagonal: 0, band };
    let (mut all, mut value) = ([place.bits(u16::MAX); 256], 1);
    while value <= 9 {
        all[value] = place.bits(1 << (value - 1));
        value += 1;
    }
    all
}

impl Boards {
    #[inline(always)]
    fn word(&self, lane: usize, place: BitField) -> u32 {
        self.0[place.row][place.column][place.diagonal][lane]
    }

    #[inline(always)]
    pub fn word_mut(&mut self, lane: usize, place: BitField) -> &mut u32 {
        &mut self.0[place.row][place.column][place.diagonal][lane]
    }

    #[inline(always)]
    pub fn board(&self, lane: usize) -> Board {
        let mut board = Board::default();
        for_each_word(|place| *board.word_mut(place) = self.word(lane, place));
        board
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, board: &Board) {
        for_each_word(|place| *self.word_mut(lane, place) = board.word(place));
    }

    #[inline(always)]
    pub fn load_grid(&mut self, lane: usize, cells: &ClassicCells) {
        for_each_word(|place| {
            let field = |band: usize| CANDIDATES[band][usize::from(cells[BitField { band, ..place }.cell()])];
            *self.word_mut(lane, place) = field(0) | field(1) | field(2);
        });
    }

    /// For a lane that is solved.
    #[inline(always)]
    pub fn store_grid(&self, lane: usize, cells: &mut ClassicCells) {
        for_each_word(|place| {
            for band in 0..3 {
                let from_one = (self.word(lane, place) << 1) >> (FIELD_BITS * band as u32);
                cells[BitField { band, ..place }.cell()] = from_one.trailing_zeros() as u8;
            }
        });
    }

    /// One pass along the rows and one along the columns, for as many lanes at a time as a register holds.
    #[inline(always)]
    pub fn propagate<S: Simd>(&mut self, simd: S, busy: LaneSet) -> LaneStates {
        let mut states = LaneStates::default();
        for first in (0..LANES).step_by(S::u32s::LEN) {
            if (busy >> first).trailing_zeros() < S::u32s::LEN as u32 {
                let part = RegisterLanes { simd, words: &mut self.0, first }.propagate();
                states.dead |= part.dead << first & busy;
                states.solved |= part.solved << first & busy;
                states.stuck |= part.stuck << first & busy;
            }
        }
        states
    }
}

/// The lanes from `first` on that one register holds.
struct RegisterLanes<'a, S: Simd> {
    simd: S,
    words: &'a mut Words<[u32; LANES]>,
    first: usize,
}

/// What a sweep has seen, in any word.
struct SweepTally<S: Simd> {
    changed: S::u32s,
    /// Candidates beyond a cell's first.
    spare: S::u32s,
    in_every_house: S::u32s,
    /// Loses the carry of a cell that has no candidate.
    carried: S::u32s,
}

impl<S: Simd> RegisterLanes<'_, S> {
    #[inline(always)]
    fn get(&self, row: usize, column: usize, diagonal: usize) -> S::u32s {
        S::u32s::from_slice(self.simd, &self.words[row][column][diagonal][self.first..][..S::u32s::LEN])
    }

    #[inline(always)]
    fn lanes_with(&self, words: S::u32s, bits: u32) -> LaneSet {
        words.simd_eq(S::u32s::splat(self.simd, bits)).to_bitmask() as LaneSet
    }

    #[inline(always)]
    fn propagate(mut self) -> LaneStates {
        let (none, all) = (S::u32s::splat(self.simd, 0), S::u32s::splat(self.simd, DIGITS));
        let mut tally = SweepTally { changed: none, spare: none, in_every_house: all, carried: !none };
        self.sweep::<false>(&mut tally);
        self.sweep::<true>(&mut tally);
        let lanes = LaneSet::MAX >> (LANES - S::u32s::LEN);
        let alive = self.lanes_with(tally.in_every_house | (tally.carried & CARRIES), DIGITS | CARRIES);
        let full = alive & self.lanes_with(tally.spare, 0);
        let solved = if full == 0 { 0 } else { full & self.with_every_digit_in_every_house() };
        LaneStates {
            dead: (lanes ^ alive) | (full ^ solved),
            solved,
            stuck: (alive ^ full) & self.lanes_with(tally.changed, 0),
        }
    }

    #[inline(always)]
    fn with_every_digit_in_every_house(&self) -> LaneSet {
        let [mut rows, mut columns, mut boxes] = [[S::u32s::splat(self.simd, 0); 3]; 3];
        for (diagonal, in_boxes) in boxes.iter_mut().enumerate() {
            for (column, in_columns) in columns.iter_mut().enumerate() {
                let mut triad = S::u32s::splat(self.simd, 0);
                for (row, in_rows) in rows.iter_mut().enumerate() {
                    *in_rows |= self.get(row, column, diagonal);
                    triad |= self.get(row, column, diagonal);
                }
                *in_columns |= turned::<S>(triad, diagonal);
                *in_boxes |= triad;
            }
        }
        let mut in_all = rows[0];
        for index in 0..3 {
            in_all &= rows[index] & columns[index] & boxes[index];
        }
        self.lanes_with(in_all, DIGITS)
    }

    /// Reasons through the triads of the rows, or of the columns. For those, the fields are turned to go by stack.
    #[inline(always)]
    fn sweep<const IS_DOWN: bool>(&mut self, tally: &mut SweepTally<S>) {
        let none = S::u32s::splat(self.simd, 0);
        let at = |line: usize, place: usize| if IS_DOWN { (place, line) } else { (line, place) };
        let (mut present, mut bound) = ([[none; 3]; 3], [[none; 3]; 3]);
        for line in 0..3 {
            for boxed in 0..3 {
                for place in 0..3 {
                    let (row, column) = at(line, place);
                    let cells = self.get(row, column, boxed);
                    present[line][boxed] |= cells;
                    bound[line][boxed] |= cells & !where_any::<S>(cells & (cells + DIGITS));
                }
                if IS_DOWN {
                    present[line][boxed] = turned::<S>(present[line][boxed], boxed);
                    bound[line][boxed] = turned::<S>(bound[line][boxed], boxed);
                }
            }
        }
        for line in 0..3 {
            for boxed in 0..3 {
                let (in_line, in_box) = elsewhere::<S>(&present, line, boxed);
                bound[line][boxed] |= present[line][boxed] & !(in_line & in_box);
                if line == boxed {
                    tally.in_every_house &= present[line][boxed] | (in_line & in_box);
                }
            }
        }
        for line in 0..3 {
            for boxed in 0..3 {
                let (in_line, in_box) = elsewhere::<S>(&bound, line, boxed);
                let back = if IS_DOWN { (3 - boxed) % 3 } else { 0 };
                let barred = turned::<S>(in_line | in_box, back);
                let mut before = [none; 3];
                for (place, cells) in before.iter_mut().enumerate() {
                    let (row, column) = at(line, place);
                    *cells = self.get(row, column, boxed);
                }
                let [a, b, c] = [before[0] & !barred, before[1] & !barred, before[2] & !barred];
                let has_one_place = turned::<S>(bound[line][boxed], back) & !((a & b) | ((a | b) & c));
                for (place, cells) in [a, b, c].into_iter().enumerate() {
                    let cells = cells & !(where_any::<S>(cells & has_one_place) & !has_one_place);
                    let (row, column) = at(line, place);
                    cells.store_slice(&mut self.words[row][column][boxed][self.first..][..S::u32s::LEN]);
                    if IS_DOWN {
                        tally.changed |= cells ^ before[place];
                        tally.carried &= cells + DIGITS;
                        tally.spare |= cells & (cells + DIGITS);
                    }
                }
            }
        }
    }
}

/// Every digit in the fields that have any.
#[inline(always)]
fn where_any<S: Simd>(fields: S::u32s) -> S::u32s {
    let carries = (fields + DIGITS) & CARRIES;
    carries - (carries >> (FIELD_BITS - 1))
}

/// Moves each field so many places up, and those that fall off the top to the bottom.
#[inline(always)]
fn turned<S: Simd>(fields: S::u32s, places: usize) -> S::u32s {
    let shift = FIELD_BITS * places as u32;
    if places == 0 { fields } else { ((fields << shift) | (fields >> (3 * FIELD_BITS - shift))) & DIGITS }
}

/// What the other triads of a triad's line have, and the other triads of its box.
#[inline(always)]
fn elsewhere<S: Simd>(triads: &[[S::u32s; 3]; 3], line: usize, boxed: usize) -> (S::u32s, S::u32s) {
    (
        triads[line][(boxed + 1) % 3] | triads[line][(boxed + 2) % 3],
        triads[(line + 1) % 3][boxed] | triads[(line + 2) % 3][boxed],
    )
}
