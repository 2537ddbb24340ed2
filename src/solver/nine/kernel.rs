//! Sixteen 9x9 boards at once: a vector for each cell, with a lane for each board.
//!
//! All reasoning goes through triads, the three cells that a line shares with a box. A digit is bound to a triad
//! if one of its cells has no other candidate, or if the line or the box has no other place for it. A bound digit
//! leaves the rest of both houses, and takes a cell that is its only place in the triad. That is naked and hidden
//! singles, pointing and claiming in one rule.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask16x16, u8x16, u8x32, u16x16};

pub(super) const LANES: usize = 16;
pub(super) const CELLS: usize = 81;
const ALL_DIGITS: u16 = 0x1ff;
/// What the candidates of a full grid add up to. With every digit in every house, any other board has more.
const SOLVED_SUM: u16 = 9 * ALL_DIGITS;

/// The values of a grid, with room to make whole vectors.
pub(super) type Padded = [u8; CELLS.next_multiple_of(LANES)];

/// A bit for each lane.
pub(super) type LaneSet = u16;

#[repr(align(32))]
pub(super) struct Boards {
    /// The candidates of each cell in each lane.
    pub cells: [[u16; LANES]; CELLS],
}

pub(super) struct LaneStates {
    pub dead: LaneSet,
    pub solved: LaneSet,
    /// Worth a guess.
    pub stuck: LaneSet,
}

impl Boards {
    pub fn new() -> Self {
        Self { cells: [[0; LANES]; CELLS] }
    }

    /// One pass along the rows and one along the columns.
    pub fn propagate(&mut self, level: Level) -> LaneStates {
        dispatch!(level, simd => self.propagate_with(simd))
    }

    /// Replaces some lanes by the candidates of their grids. It costs the same for any number of them.
    pub fn load_grids(&mut self, level: Level, grids: &[Padded; LANES], lanes: LaneSet) {
        dispatch!(level, simd => self.load_grids_with(simd, grids, lanes))
    }

    /// Writes every lane's values, which mean something if it is solved.
    pub fn store_grids(&self, level: Level, grids: &mut [Padded; LANES]) {
        dispatch!(level, simd => self.store_grids_with(simd, grids))
    }

    #[inline(always)]
    fn load_grids_with<S: Simd>(&mut self, simd: S, grids: &[Padded; LANES], lanes: LaneSet) {
        let low_bytes = u8x16::simd_from(simd, [0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        let high_bytes = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        let is_loaded = mask16x16::from_bitmask(simd, lanes.into());
        for (block, cells) in self.cells.chunks_mut(LANES).enumerate() {
            let mut rows = [low_bytes; LANES];
            for (row, grid) in rows.iter_mut().zip(grids) {
                *row = u8x16::from_slice(simd, &grid[block * LANES..][..LANES]);
            }
            for (cell, values) in cells.iter_mut().zip(transposed(rows)) {
                let (low, high) = (
                    low_bytes.swizzle_dyn_within_blocks(values),
                    high_bytes.swizzle_dyn_within_blocks(values),
                );
                let candidates: u16x16<S> = low.zip_low(high).combine(low.zip_high(high)).bitcast();
                *cell = is_loaded.select(candidates, u16x16::simd_from(simd, *cell)).into();
            }
        }
    }

    #[inline(always)]
    fn store_grids_with<S: Simd>(&self, simd: S, grids: &mut [Padded; LANES]) {
        // A de Bruijn sequence: multiplied by any one of the nine bits, it has a different pattern in its top four
        // bits.
        const SPREAD: u16 = 0x09af;
        let mut by_pattern = [0; 16];
        for value in 1..=9 {
            by_pattern[usize::from((SPREAD << (value - 1)) >> 12)] = value;
        }
        let by_pattern = u8x16::simd_from(simd, by_pattern);
        for (block, cells) in self.cells.chunks(LANES).enumerate() {
            let mut rows = [by_pattern; LANES];
            for (row, &cell) in rows.iter_mut().zip(cells) {
                let (first, second) =
                    ((u16x16::simd_from(simd, cell) * SPREAD) >> 12).bitcast::<u8x32<S>>().split();
                *row = by_pattern.swizzle_dyn_within_blocks(first.unzip_low(second));
            }
            for (grid, values) in grids.iter_mut().zip(transposed(rows)) {
                values.store_slice(&mut grid[block * LANES..][..LANES]);
            }
        }
    }

    /// For each lane, the open cell to guess in.
    pub fn choose_cells(&self, level: Level) -> [u16; LANES] {
        dispatch!(level, simd => self.choose_cells_with(simd))
    }

    #[inline(always)]
    fn propagate_with<S: Simd>(&mut self, simd: S) -> LaneStates {
        let (none, all) = (u16x16::splat(simd, 0), u16x16::splat(simd, ALL_DIGITS));
        let mut rows = LaneTally { sum: none, least: all, in_every_house: all };
        for band in 0..3 {
            self.sweep::<S, 9, 1>(simd, 27 * band, &mut rows);
        }
        let mut columns = LaneTally { sum: none, ..rows };
        for stack in 0..3 {
            self.sweep::<S, 1, 9>(simd, 3 * stack, &mut columns);
        }
        let dead =
            (columns.least.simd_eq(none) | columns.in_every_house.simd_ne(all)).to_bitmask() as LaneSet;
        let full = columns.sum.simd_eq(SOLVED_SUM).to_bitmask() as LaneSet;
        let slowing = columns.sum.simd_eq(rows.sum).to_bitmask() as LaneSet;
        let complete = if full & !dead == 0 { 0 } else { self.with_every_digit_in_every_house(simd) };
        LaneStates {
            dead: dead | (full & !complete),
            solved: full & complete & !dead,
            stuck: slowing & !full & !dead,
        }
    }

    #[inline(always)]
    fn with_every_digit_in_every_house<S: Simd>(&self, simd: S) -> LaneSet {
        let mut houses = [u16x16::splat(simd, 0); 27];
        for row in 0..9 {
            for column in 0..9 {
                let cell = u16x16::simd_from(simd, self.cells[9 * row + column]);
                houses[row] |= cell;
                houses[9 + column] |= cell;
                houses[18 + row / 3 * 3 + column / 3] |= cell;
            }
        }
        let mut in_all = houses[0];
        for house in houses {
            in_all &= house;
        }
        in_all.simd_eq(ALL_DIGITS).to_bitmask() as LaneSet
    }

    /// Reasons through the triads of three lines that are `LINE` cells apart, and whose cells are `STEP` apart.
    #[inline(always)]
    fn sweep<S: Simd, const LINE: usize, const STEP: usize>(
        &mut self,
        simd: S,
        first: usize,
        tally: &mut LaneTally<S>,
    ) {
        let cells = &mut self.cells[first..=first + 2 * LINE + 8 * STEP];
        let none = u16x16::splat(simd, 0);
        let (mut present, mut bound) = ([[none; 3]; 3], [[none; 3]; 3]);
        for line in 0..3 {
            for boxed in 0..3 {
                for place in 0..3 {
                    let cell = u16x16::simd_from(simd, cells[line * LINE + (3 * boxed + place) * STEP]);
                    present[line][boxed] |= cell;
                    bound[line][boxed] |= (cell & (cell - 1)).simd_eq(none).select(cell, none);
                }
            }
        }
        for line in 0..3 {
            for boxed in 0..3 {
                let (in_line, in_box) = elsewhere(&present, line, boxed);
                bound[line][boxed] |= present[line][boxed] & !(in_line & in_box);
                if line == boxed {
                    tally.in_every_house &= present[line][boxed] | (in_line & in_box);
                }
            }
        }
        for line in 0..3 {
            for boxed in 0..3 {
                let (in_line, in_box) = elsewhere(&bound, line, boxed);
                let (at, allowed) = (line * LINE + 3 * boxed * STEP, !(in_line | in_box));
                let a = u16x16::simd_from(simd, cells[at]) & allowed;
                let b = u16x16::simd_from(simd, cells[at + STEP]) & allowed;
                let c = u16x16::simd_from(simd, cells[at + 2 * STEP]) & allowed;
                let has_one_place = bound[line][boxed] & !((a & b) | ((a | b) & c));
                for (place, cell) in [a, b, c].into_iter().enumerate() {
                    let forced = cell & has_one_place;
                    let cell = forced.simd_eq(none).select(cell, forced);
                    cells[at + place * STEP] = cell.into();
                    tally.sum += cell;
                    if STEP > 1 {
                        tally.least = tally.least.min(cell);
                    }
                }
            }
        }
    }

    /// The cell with the fewest candidates, and among those the one whose houses have the most open cells. Those
    /// with two candidates count double, since a guess is likely to settle them.
    #[inline(always)]
    fn choose_cells_with<S: Simd>(&self, simd: S) -> [u16; LANES] {
        const CELL_BITS: u32 = 7;
        let none = u16x16::splat(simd, 0);
        let (mut houses, mut ranks) = ([none; 27], [none; CELLS]);
        for row in 0..9 {
            for column in 0..9 {
                let cell = u16x16::simd_from(simd, self.cells[9 * row + column]);
                let second = cell & (cell - 1);
                let third = second & (second - 1);
                let (is_filled, has_two) = (second.simd_eq(none), third.simd_eq(none));
                let has_three = (third & (third - 1)).simd_eq(none);
                let rank = has_two.select(
                    u16x16::splat(simd, 3 << 7),
                    has_three.select(u16x16::splat(simd, 2 << 7), u16x16::splat(simd, 1 << 7)),
                );
                ranks[9 * row + column] = is_filled.select(none, rank);
                let weight =
                    is_filled.select(none, has_two.select(u16x16::splat(simd, 2), u16x16::splat(simd, 1)));
                houses[row] += weight;
                houses[9 + column] += weight;
                houses[18 + row / 3 * 3 + column / 3] += weight;
            }
        }
        let mut best = none;
        for row in 0..9 {
            for column in 0..9 {
                let openness = houses[row] + houses[9 + column] + houses[18 + row / 3 * 3 + column / 3];
                let cell = 9 * row + column;
                best = best.max(((ranks[cell] + openness) << CELL_BITS) | cell as u16);
            }
        }
        (best & ((1 << CELL_BITS) - 1)).into()
    }
}

#[derive(Clone, Copy)]
struct LaneTally<S: Simd> {
    /// Candidates only ever shrink, so their sum shows any change.
    sum: u16x16<S>,
    least: u16x16<S>,
    in_every_house: u16x16<S>,
}

/// What the other triads of a triad's line have, and the other triads of its box.
#[inline(always)]
fn elsewhere<S: Simd>(triads: &[[u16x16<S>; 3]; 3], line: usize, boxed: usize) -> (u16x16<S>, u16x16<S>) {
    (
        triads[line][(boxed + 1) % 3] | triads[line][(boxed + 2) % 3],
        triads[(line + 1) % 3][boxed] | triads[(line + 2) % 3][boxed],
    )
}

#[inline(always)]
fn transposed<S: Simd>(mut rows: [u8x16<S>; LANES]) -> [u8x16<S>; LANES] {
    for _ in 0..4 {
        let before = rows;
        for row in 0..LANES / 2 {
            rows[2 * row] = before[row].zip_low(before[row + LANES / 2]);
            rows[2 * row + 1] = before[row].zip_high(before[row + LANES / 2]);
        }
    }
    rows
}
