//! Pruning by an automaton: a digit stays if an edge with it lies on a path from the start to the goal.

use fearless_simd::prelude::*;
use model::constraints::Automaton;

use super::lanes::{LaneSet, Lanes, Mask, Stored};
use super::narrow_automaton::NarrowAutomaton;
use super::wide_automaton::{Visits, WideAutomaton};

enum Form {
    Narrow(NarrowAutomaton),
    Wide(WideAutomaton),
}

pub(super) struct PackedAutomaton {
    form: Form,
    pub cells: Vec<usize>,
    pub state_count: usize,
    pub edge_count: usize,
    /// Then a second pruning may do more than the first.
    has_cell_twice: bool,
}

#[derive(Default)]
pub(super) struct AutomatonScratch {
    narrow: Vec<Stored>,
    wide: Vec<Visits>,
}

impl PackedAutomaton {
    pub fn new(automaton: &Automaton) -> Self {
        let cells = automaton.cells.clone();
        Self {
            form: NarrowAutomaton::new(automaton)
                .map_or_else(|| Form::Wide(WideAutomaton::new(automaton)), Form::Narrow),
            has_cell_twice: (0..cells.len()).any(|at| cells[..at].contains(&cells[at])),
            state_count: automaton.goal + 1,
            edge_count: automaton.edge_count(),
            cells,
        }
    }

    /// Prunes only the lanes in which a cell has changed since the last time. `seen` has the cells as they
    /// were left then.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn prune_changed<S: Simd>(
        &self,
        lanes: &mut Lanes<S>,
        active: LaneSet,
        seen: &mut [Stored],
        scratch: &mut AutomatonScratch,
    ) {
        let mut changes = lanes.all(self.has_cell_twice.into());
        for (&cell, seen) in self.cells.iter().zip(&*seen) {
            changes |= lanes.get(cell) ^ lanes.load(seen);
        }
        let active = active & changes.simd_ne(0).to_bitmask() as LaneSet;
        if active != 0 {
            self.prune(lanes, active, scratch);
            let is_active = Mask::from_bitmask(lanes.simd, active.into());
            for (&cell, seen) in self.cells.iter().zip(seen) {
                seen.0 = is_active.select(lanes.get(cell), lanes.load(seen)).into();
            }
        }
    }

    /// Only the `active` lanes change.
    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>, active: LaneSet, scratch: &mut AutomatonScratch) {
        match &self.form {
            Form::Narrow(narrow) => narrow.prune(lanes, active, &mut scratch.narrow),
            Form::Wide(wide) => wide.prune(lanes, active, &mut scratch.wide),
        }
    }
}
