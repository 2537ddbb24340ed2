//! Pruning by an `or`: a digit stays if some side that can still hold leaves it.

use fearless_simd::prelude::*;
use model::constraints::Alternatives;

use super::automaton::{AutomatonScratch, PackedAutomaton};
use super::lanes::{LaneSet, Lanes, Stored};

pub(super) struct PackedAlternatives {
    pub cells: Vec<usize>,
    pub sides: Vec<Vec<PackedAutomaton>>,
}

impl PackedAlternatives {
    pub fn new(Alternatives { cells, sides }: &Alternatives) -> Self {
        Self {
            cells: cells.clone(),
            sides: sides.iter().map(|side| side.iter().map(PackedAutomaton::new).collect()).collect(),
        }
    }

    /// Only the `active` lanes change. `scratch` has room for two vectors for each of its cells.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn prune<S: Simd>(
        &self,
        lanes: &mut Lanes<S>,
        active: LaneSet,
        scratch: &mut [Stored],
        states: &mut AutomatonScratch,
    ) {
        let Self { cells, sides } = self;
        let (before, kept) = scratch.split_at_mut(cells.len());
        for (place, &cell) in cells.iter().enumerate() {
            (before[place], kept[place]) = (lanes.cells[cell], Stored::default());
        }
        for side in sides {
            for automaton in side {
                automaton.prune(lanes, active, states);
            }
            let mut least = lanes.all(1);
            for &cell in cells {
                least = least.min(lanes.get(cell));
            }
            for (place, &cell) in cells.iter().enumerate() {
                kept[place].0 =
                    (lanes.load(&kept[place]) | lanes.only(least.simd_ne(0), lanes.get(cell))).into();
                lanes.cells[cell] = before[place];
            }
        }
        for (place, &cell) in cells.iter().enumerate() {
            lanes.cells[cell] = kept[place];
        }
    }
}
