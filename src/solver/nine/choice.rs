//! Where to guess. Few lanes are stuck at a time, so this looks at one board, with a byte of a vector for each cell.
//!
//! The choice decides which of several solutions is given, so it must be the same under every instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x32, u32x16};

use super::board::{BitField, Board, CARRIES, DIGITS};

/// The carry of each band's field lies in the next byte of the word.
const fn byte_of(diagonal: usize, band: usize) -> usize {
    4 * diagonal + band + 1
}

/// For each byte of a block, that of the box which is so many on in its band, or in its stack.
const fn boxes_on(steps: usize, is_down: bool) -> [u8; 16] {
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < 9 {
        let (diagonal, band) = (index / 3, index % 3);
        let other = if is_down {
            byte_of((diagonal + 3 - steps) % 3, (band + steps) % 3)
        } else {
            byte_of((diagonal + steps) % 3, band)
        };
        bytes[byte_of(diagonal, band)] = other as u8;
        index += 1;
    }
    bytes
}

/// For each row of a board, the cells of its even and of its odd bytes.
const CELLS: [[[u16; 32]; 2]; 3] = {
    let (mut cells, mut cell) = ([[[0; 32]; 2]; 3], 0);
    while cell < 81 {
        let place = BitField::of(cell);
        let byte = 16 * place.column + byte_of(place.diagonal, place.band);
        cells[place.row][byte % 2][byte / 2] = cell as u16;
        cell += 1;
    }
    cells
};

/// The cell with the fewest candidates, and among those the last one whose houses have the most open cells. Those with
/// two candidates count double, since a guess is likely to settle them.
#[inline(always)]
pub(super) fn cell_to_guess<S: Simd>(simd: S, board: &Board) -> usize {
    const WEIGHTS: [u8; 16] = [0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    // A cell's houses weigh less than 64.
    const RANKS: [u8; 16] = [0, 192, 128, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let [mut weights, mut ranks] = [[u8x64::splat(simd, 0); 3]; 2];
    for row in 0..3 {
        let spare = spare_candidates(u32x16::from_slice(simd, &board.0[row]));
        weights[row] = everywhere(simd, WEIGHTS).swizzle_dyn_within_blocks(spare);
        ranks[row] = everywhere(simd, RANKS).swizzle_dyn_within_blocks(spare);
    }
    let down = weights[0] + weights[1] + weights[2];
    let columns = down
        + down.swizzle_dyn_within_blocks(everywhere(simd, const { boxes_on(1, true) }))
        + down.swizzle_dyn_within_blocks(everywhere(simd, const { boxes_on(2, true) }));
    let (boxes, mut best) = (sum_of_blocks(down), u16x32::splat(simd, 0));
    for row in 0..3 {
        let across = sum_of_blocks(weights[row]);
        let rows = across
            + across.swizzle_dyn_within_blocks(u8x16::simd_from(simd, const { boxes_on(1, false) }))
            + across.swizzle_dyn_within_blocks(u8x16::simd_from(simd, const { boxes_on(2, false) }));
        let merits: u16x32<S> = (ranks[row] + columns + u8x64::block_splat(rows + boxes)).bitcast();
        let [even, odd] = CELLS[row];
        best = best
            .max((merits << 8) | u16x32::simd_from(simd, even))
            .max((merits & 0xff00) | u16x32::simd_from(simd, odd));
    }
    usize::from(best.reduce_max() as u8)
}

/// How many each cell has beyond its first, up to three.
#[inline(always)]
fn spare_candidates<S: Simd>(mut cells: u32x16<S>) -> u8x64<S> {
    let mut count = u8x64::splat(cells.simd, 0);
    for _ in 0..3 {
        cells &= cells + DIGITS;
        count += ((cells + DIGITS) & CARRIES).bitcast::<u8x64<S>>().min(u8x64::splat(cells.simd, 1));
    }
    count
}

#[inline(always)]
fn everywhere<S: Simd>(simd: S, block: [u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::simd_from(simd, block))
}

#[inline(always)]
fn sum_of_blocks<S: Simd>(bytes: u8x64<S>) -> u8x16<S> {
    let (low, high) = bytes.split();
    let (low, high) = (low + high).split();
    low + high
}
