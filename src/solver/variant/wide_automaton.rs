//! Pruning by an automaton of any size. Each state has a bit for each lane.

use fearless_simd::prelude::*;
use model::constraints::{Automaton, Edge};

use super::lanes::{LaneSet, Lanes, Mask, Vector};

/// The edges of a layer that have the same digits, which are passed over together if no lane has one of those.
struct Bundle {
    digits: i32,
    /// From a state to a state.
    edges: Vec<[u32; 2]>,
}

pub(super) struct WideAutomaton {
    /// Each with its cell.
    layers: Vec<(usize, Vec<Bundle>)>,
    goal: usize,
}

/// The lanes that reach a state, and those of them that get from it to the goal.
#[derive(Clone, Copy, Default)]
pub(super) struct Visits {
    reached: LaneSet,
    used: LaneSet,
}

fn bundles(edges: &[Edge]) -> Vec<Bundle> {
    let mut all = Vec::<Bundle>::new();
    for edge in edges {
        let (digits, ends) = (edge.digits.bits() as i32, [edge.from as u32, edge.to as u32]);
        match all.iter_mut().find(|bundle| bundle.digits == digits) {
            Some(bundle) => bundle.edges.push(ends),
            None => all.push(Bundle { digits, edges: vec![ends] }),
        }
    }
    all
}

impl Bundle {
    /// The lanes that have one of its digits, and its edges unless there is no such lane.
    #[inline(always)]
    fn open<S: Simd>(&self, candidates: Vector<S>, active: LaneSet) -> (LaneSet, &[[u32; 2]]) {
        let open = active & (candidates & self.digits).simd_ne(0).to_bitmask() as LaneSet;
        (open, if open == 0 { &[] } else { &self.edges })
    }
}

impl WideAutomaton {
    pub fn new(Automaton { cells, layers, goal }: &Automaton) -> Self {
        Self {
            layers: cells.iter().copied().zip(layers.iter().map(|edges| bundles(edges))).collect(),
            goal: *goal,
        }
    }

    /// Only the `active` lanes change.
    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>, active: LaneSet, states: &mut Vec<Visits>) {
        states.clear();
        states.resize(self.goal + 1, Visits::default());
        let states = &mut states[..];
        (states[0].reached, states[self.goal].used) = (active, active);
        for (cell, bundles) in &self.layers {
            let candidates = lanes.get(*cell);
            for bundle in bundles {
                let (open, edges) = bundle.open(candidates, active);
                for &[from, to] in edges {
                    states[to as usize].reached |= states[from as usize].reached & open;
                }
            }
        }
        let idle = lanes.all_but(active);
        for (cell, bundles) in self.layers.iter().rev() {
            let (candidates, mut kept) = (lanes.get(*cell), idle);
            for bundle in bundles {
                let ((open, edges), mut users) = (bundle.open(candidates, active), 0);
                for &[from, to] in edges {
                    let used = states[from as usize].reached & open & states[to as usize].used;
                    states[from as usize].used |= used;
                    users |= used;
                }
                kept = Mask::from_bitmask(lanes.simd, users.into()).select(kept | bundle.digits, kept);
            }
            lanes.keep(*cell, kept);
        }
    }
}
