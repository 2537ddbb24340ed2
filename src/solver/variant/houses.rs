//! Pruning by houses: singles, and digits that are locked where houses overlap.

use fearless_simd::prelude::*;

use super::lanes::{Lane, Lanes, Tally, Vector};
use crate::bands::Band;

/// Cells with different digits, among which are all the `needed` ones.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn place_singles<S: Simd, L: Lane>(
    lanes: &mut Lanes<S, L>,
    cells: &[usize],
    needed: Vector<S, L>,
) {
    let (mut all, mut decided) = (Tally::new(lanes), Tally::new(lanes));
    for &cell in cells {
        let digits = lanes.get(cell);
        all.add(digits);
        decided.add(lanes.decided(digits));
    }
    lanes.faults |= needed & !all.once | decided.twice;
    let hidden = needed & !all.twice;
    for &cell in cells {
        let digits = lanes.get(cell);
        let (own, rest) = (digits & hidden, digits & !decided.once | lanes.decided(digits));
        lanes.set(cell, own.simd_eq(lanes.all(0)).select(rest, lanes.decided(own)));
    }
}

/// Two lists of cells that hold the same digits.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn leftover<S: Simd, L: Lane>(lanes: &mut Lanes<S, L>, [ours, theirs]: &[Vec<usize>; 2]) {
    let unshared = lanes.union(ours) ^ lanes.union(theirs);
    lanes.remove_from(ours, unshared);
    lanes.remove_from(theirs, unshared);
}

impl Band {
    /// Pointing and claiming. There are at most `MOST` lines. With constants for `lines` and `run`, its loops unroll.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn prune<S: Simd, L: Lane, const MOST: usize>(
        &self,
        lanes: &mut Lanes<S, L>,
        lines: usize,
        run: usize,
    ) {
        let cells = &self.cells[..lines * lines * run];
        let (mut in_line, mut in_box) = ([Tally::new(lanes); MOST], [Tally::new(lanes); MOST]);
        for (index, crossing) in cells.chunks_exact(run).enumerate() {
            let digits = lanes.union(crossing);
            in_line[index / lines].add(digits);
            in_box[index % lines].add(digits);
        }
        // A digit with one crossing in a line or in a box is claimed for the other.
        let (mut for_line, mut for_box) = ([lanes.all(0); MOST], [lanes.all(0); MOST]);
        for (index, crossing) in cells.chunks_exact(run).enumerate() {
            let (line, boxed, digits) = (index / lines, index % lines, lanes.union(crossing));
            for_line[line] |= digits & !in_box[boxed].twice;
            for_box[boxed] |= digits & !in_line[line].twice;
        }
        for (index, crossing) in cells.chunks_exact(run).enumerate() {
            let (line, boxed) = (index / lines, index % lines);
            let (open_in_box, open_in_line) = (in_box[boxed].twice, in_line[line].twice);
            lanes.remove_from(crossing, (for_line[line] | for_box[boxed]) & open_in_box & open_in_line);
        }
    }
}
