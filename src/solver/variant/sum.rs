//! A weighted sum of cells, by its bounds.

use fearless_simd::prelude::*;
use model::constraints::{SplitSum, SumPart};

use super::lanes::{Lanes, Stored, Vector, bit_at, highest_place, lowest_bit, place_of};

/// `scratch` has room for two vectors for each part.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn prune_sum<S: Simd>(sum: &SplitSum, lanes: &mut Lanes<S>, scratch: &mut [Stored]) {
    // How far the total is above the least that the cells can make, and below the greatest.
    let (mut above, mut below) = (lanes.all(sum.total), lanes.all(-sum.total));
    for (part, extremes) in sum.parts.iter().zip(scratch.chunks_exact_mut(2)) {
        let (low, high) = bounds(part, lanes, extremes);
        let (least, most) = match part.factor {
            1 => (low, high),
            -1 => (-high, -low),
            factor @ 0.. => (low * factor, high * factor),
            factor => (high * factor, low * factor),
        };
        (above, below) = (above - least, below + most);
    }
    lanes.faults |= (above | below) >> 31;
    (above, below) = (above.max(0), below.max(0));
    for (part, extremes) in sum.parts.iter().zip(scratch.chunks_exact(2)) {
        let (mut rise, mut fall) = if part.factor > 0 { (above, below) } else { (below, above) };
        if part.factor.abs() > 1 {
            for room in rise.iter_mut().chain(fall.iter_mut()) {
                *room /= part.factor.abs();
            }
        }
        narrow(part, lanes, extremes, rise, fall);
    }
}

#[inline(always)]
fn bits_below<S: Simd>(place: Vector<S>) -> Vector<S> {
    bit_at(place.max(0).min(30)) - 1
}

/// The least and the greatest sum. The `extremes` get the different digits that make them, as far as each cell's
/// own lowest and highest candidate can tell.
#[inline(always)]
fn bounds<S: Simd>(part: &SumPart, lanes: &Lanes<S>, extremes: &mut [Stored]) -> (Vector<S>, Vector<S>) {
    if let [cell] = *part.cells {
        let digits = lanes.get(cell);
        return (place_of(lowest_bit(digits)) + 1, highest_place(digits) + 1);
    }
    let count = lanes.all(part.cells.len() as i32);
    let (mut low, mut high, mut lowest, mut highest) = (count, count, lanes.all(0), lanes.all(0));
    for &cell in &part.cells {
        let digits = lanes.get(cell);
        let claimed = lowest_bit(!lowest & -lowest_bit(digits));
        (low, lowest) = (low + place_of(claimed), lowest | claimed);
        let place = highest_place(!highest & bits_below(highest_place(digits) + 1));
        (high, highest) = (high + place, highest | bit_at(place.max(0)));
    }
    (extremes[0].0, extremes[1].0) = (lowest.into(), highest.into());
    (low, high)
}

/// The sum may `rise` so far above its least, and `fall` so far below its greatest.
#[inline(always)]
fn narrow<S: Simd>(
    part: &SumPart,
    lanes: &mut Lanes<S>,
    extremes: &[Stored],
    rise: Vector<S>,
    fall: Vector<S>,
) {
    if let [cell] = *part.cells {
        let digits = lanes.get(cell);
        let (end, start) = (place_of(lowest_bit(digits)) + 1 + rise, highest_place(digits) - fall);
        return lanes.keep(cell, bits_below(end) & !bits_below(start));
    }
    let (lowest, highest) = (lanes.load(&extremes[0]), lanes.load(&extremes[1]));
    for &cell in &part.cells {
        // At best, a digit from outside an extreme set takes the place of the last in the cell's run there.
        let digits = lanes.get(cell);
        let end = place_of((lowest + lowest_bit(digits)) & !lowest) + rise;
        let start = highest_place((!highest & bits_below(highest_place(digits))) << 1 | 1) - fall;
        lanes.keep(cell, bits_below(end) & !bits_below(start));
    }
}
