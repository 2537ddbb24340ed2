//! Pruning by an `or`: a digit stays if some side that can still hold leaves it.

use fearless_simd::prelude::*;
use model::constraints::Alternatives;

use super::automaton::prune_automaton;
use super::lanes::{Lanes, Stored};

/// `scratch` has room for two vectors for each of its cells.
#[inline(always)]
pub(super) fn prune_alternatives<S: Simd>(
    Alternatives { cells, sides }: &Alternatives,
    lanes: &mut Lanes<S>,
    scratch: &mut [Stored],
    states: &mut Vec<[u16; 2]>,
) {
    let (before, kept) = scratch.split_at_mut(cells.len());
    for (place, &cell) in cells.iter().enumerate() {
        (before[place], kept[place]) = (lanes.cells[cell], Stored::default());
    }
    for side in sides {
        for automaton in side {
            prune_automaton(automaton, lanes, states);
        }
        let mut least = lanes.all(1);
        for &cell in cells {
            least = least.min(lanes.get(cell));
        }
        for (place, &cell) in cells.iter().enumerate() {
            kept[place].0 = (lanes.load(&kept[place]) | lanes.only(least.simd_ne(0), lanes.get(cell))).into();
            lanes.cells[cell] = before[place];
        }
    }
    for (place, &cell) in cells.iter().enumerate() {
        lanes.cells[cell] = kept[place];
    }
}
