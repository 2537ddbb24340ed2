//! Pruning by an automaton of any size. Each state has a bit for each lane.

use std::ops::Range;

use fearless_simd::prelude::*;
use model::constraints::Automaton;

use super::lanes::{LaneBits, Lanes, Mask};

/// With fewer edges in a layer, it is quicker to go through all than to pass over the states that no lane reaches.
const FEWEST_EDGES_TO_SKIP: usize = 100;

struct PackedEdge {
    from: u32,
    label: u32,
    to: u32,
}

struct Layer {
    cell: usize,
    states: Range<usize>,
    labels: Range<usize>,
}

/// Edges with the same digits in a layer share a label, so that only labels need vectors.
pub(super) struct WideAutomaton {
    layers: Vec<Layer>,
    /// The digits of each.
    labels: Vec<i32>,
    /// Where the edges of each state start, and where the last of them end.
    starts: Vec<u32>,
    edges: Vec<PackedEdge>,
}

#[derive(Default)]
pub(super) struct WideScratch {
    /// For each state, the lanes that reach it, and those that get from it to the goal.
    states: Vec<[LaneBits; 2]>,
    /// For each label, the lanes that have one of its digits, and those that use it.
    labels: Vec<[LaneBits; 2]>,
}

impl WideAutomaton {
    pub fn new(automaton: &Automaton) -> Self {
        let (layers, labels, starts, edges) = Default::default();
        let mut packed = Self { layers, labels, starts, edges };
        for (edges, &cell) in automaton.layers.iter().zip(&automaton.cells) {
            let (first_state, first_label) = (packed.starts.len(), packed.labels.len());
            for edge in edges {
                packed.starts.resize(edge.from + 1, packed.edges.len() as u32);
                let digits = edge.digits.bits() as i32;
                let known = packed.labels[first_label..].iter().position(|&own| own == digits);
                let label = known.map_or(packed.labels.len(), |known| first_label + known);
                packed.labels.extend(known.is_none().then_some(digits));
                packed.edges.push(PackedEdge {
                    from: edge.from as u32,
                    label: label as u32,
                    to: edge.to as u32,
                });
            }
            let (states, labels) = (first_state..packed.starts.len(), first_label..packed.labels.len());
            packed.layers.push(Layer { cell, states, labels });
        }
        packed.starts.resize(automaton.goal + 1, packed.edges.len() as u32);
        packed
    }

    #[inline(always)]
    fn edges_from(&self, states: Range<usize>) -> &[PackedEdge] {
        &self.edges[self.starts[states.start] as usize..self.starts[states.end] as usize]
    }

    /// Only the `active` lanes change.
    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>, active: LaneBits, scratch: &mut WideScratch) {
        scratch.states.clear();
        scratch.states.resize(self.starts.len(), [0; 2]);
        scratch.labels.resize(scratch.labels.len().max(self.labels.len()), [0; 2]);
        let (states, labels) = (&mut scratch.states[..], &mut scratch.labels[..]);
        states[0][0] = active;
        states[self.starts.len() - 1][1] = active;
        for layer in &self.layers {
            let candidates = lanes.get(layer.cell);
            for label in layer.labels.clone() {
                labels[label] = [(candidates & self.labels[label]).simd_ne(0).to_bitmask() as LaneBits, 0];
            }
            let all = self.edges_from(layer.states.clone());
            if all.len() < FEWEST_EDGES_TO_SKIP {
                go_forward(all, states, labels);
                continue;
            }
            for state in layer.states.clone() {
                if states[state][0] != 0 {
                    go_forward(self.edges_from(state..state + 1), states, labels);
                }
            }
        }
        let idle = lanes.all_but(active);
        for layer in self.layers.iter().rev() {
            let all = self.edges_from(layer.states.clone());
            if all.len() < FEWEST_EDGES_TO_SKIP {
                go_back(all, states, labels);
            } else {
                for state in layer.states.clone() {
                    if states[state][0] != 0 {
                        go_back(self.edges_from(state..state + 1), states, labels);
                    }
                }
            }
            let mut kept = idle;
            for label in layer.labels.clone() {
                kept = Mask::from_bitmask(lanes.simd, labels[label][1].into())
                    .select(kept | self.labels[label], kept);
            }
            lanes.keep(layer.cell, kept);
        }
    }
}

#[inline(always)]
fn go_forward(edges: &[PackedEdge], states: &mut [[LaneBits; 2]], labels: &[[LaneBits; 2]]) {
    for edge in edges {
        states[edge.to as usize][0] |= states[edge.from as usize][0] & labels[edge.label as usize][0];
    }
}

#[inline(always)]
fn go_back(edges: &[PackedEdge], states: &mut [[LaneBits; 2]], labels: &mut [[LaneBits; 2]]) {
    for edge in edges {
        let label = &mut labels[edge.label as usize];
        let used = states[edge.from as usize][0] & label[0] & states[edge.to as usize][1];
        label[1] |= used;
        states[edge.from as usize][1] |= used;
    }
}
