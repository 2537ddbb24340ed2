//! Pruning by an automaton: a digit stays if an edge with it lies on a path from the start to the goal.

use fearless_simd::prelude::*;
use model::constraints::{Automaton, Edge};

use super::lanes::{Lanes, Mask};

/// Each state gets a bit for each lane that reaches it, and another for each that gets from it to the end.
#[inline(always)]
pub(super) fn prune_automaton<S: Simd>(
    automaton: &Automaton,
    lanes: &mut Lanes<S>,
    states: &mut Vec<[u16; 2]>,
) {
    states.clear();
    states.resize(automaton.goal + 1, [0; 2]);
    (states[0][0], states[automaton.goal][1]) = (u16::MAX, u16::MAX);
    for (edges, &cell) in automaton.layers.iter().zip(&automaton.cells) {
        let candidates = lanes.get(cell);
        for &Edge { from, to, digits } in edges {
            let digits = digits.bits() as i32;
            states[to][0] |= states[from][0] & (candidates & digits).simd_ne(0).to_bitmask() as u16;
        }
    }
    for (edges, &cell) in automaton.layers.iter().zip(&automaton.cells).rev() {
        let (candidates, mut kept) = (lanes.get(cell), lanes.all(0));
        for &Edge { from, to, digits } in edges {
            let digits = digits.bits() as i32;
            let used = states[from][0] & states[to][1] & (candidates & digits).simd_ne(0).to_bitmask() as u16;
            states[from][1] |= used;
            kept = Mask::from_bitmask(lanes.simd, used.into()).select(kept | digits, kept);
        }
        lanes.keep(cell, kept);
    }
}
