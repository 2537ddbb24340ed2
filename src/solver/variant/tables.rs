//! Rules as tables: the values that go together in a pair of cells, or that lead through a layered graph.

use fearless_simd::prelude::*;
use model::Digits;
use model::rules::Edge;

use super::lanes::{Lanes, Mask};

pub(super) struct Pair {
    cells: [usize; 2],
    /// Digits of the first cell, with those that go with each of them in the second.
    classes: Vec<[i32; 2]>,
}

impl Pair {
    /// `partners` are for each value of the first cell.
    pub fn new(cells: [usize; 2], partners: &[Digits]) -> Self {
        let mut classes: Vec<[i32; 2]> = Vec::new();
        for (place, partners) in
            partners.iter().map(|own| own.bits() as i32).enumerate().filter(|it| it.1 != 0)
        {
            match classes.iter_mut().find(|class| class[1] == partners) {
                Some(class) => class[0] |= 1 << place,
                None => classes.push([1 << place, partners]),
            }
        }
        Self { cells, classes }
    }

    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>) {
        let (first, second) = (lanes.get(self.cells[0]), lanes.get(self.cells[1]));
        let (mut for_first, mut for_second) = (lanes.all(0), lanes.all(0));
        for &[own, partners] in &self.classes {
            for_first = (second & partners).simd_ne(0).select(for_first | own, for_first);
            for_second = (first & own).simd_ne(0).select(for_second | partners, for_second);
        }
        lanes.keep(self.cells[0], for_first);
        lanes.keep(self.cells[1], for_second);
    }
}

pub(super) struct Walk {
    cells: Vec<usize>,
    /// From, to and the digits. States are numbered through all the layers, and the last layer has one.
    layers: Vec<Vec<(usize, usize, i32)>>,
    pub state_count: usize,
}

impl Walk {
    pub fn new(cells: Vec<usize>, layers: &[Vec<Edge>]) -> Self {
        let (mut first, mut next) = (0, 1);
        let numbered = |edges: &Vec<Edge>| {
            let own = edges
                .iter()
                .map(|edge| (first + edge.from, next + edge.to, edge.digits.bits() as i32))
                .collect();
            (first, next) = (next, next + edges.iter().map(|edge| edge.to + 1).max().unwrap_or(1));
            own
        };
        Self { cells, layers: layers.iter().map(numbered).collect(), state_count: next }
    }

    /// Each state gets a bit for each lane that reaches it, and another for each that gets from it to the end.
    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>, states: &mut Vec<[u16; 2]>) {
        states.clear();
        states.resize(self.state_count, [0; 2]);
        (states[0][0], states[self.state_count - 1][1]) = (u16::MAX, u16::MAX);
        for (edges, &cell) in self.layers.iter().zip(&self.cells) {
            let candidates = lanes.get(cell);
            for &(from, to, digits) in edges {
                states[to][0] |= states[from][0] & (candidates & digits).simd_ne(0).to_bitmask() as u16;
            }
        }
        for (edges, &cell) in self.layers.iter().zip(&self.cells).rev() {
            let (candidates, mut kept) = (lanes.get(cell), lanes.all(0));
            for &(from, to, digits) in edges {
                let used =
                    states[from][0] & states[to][1] & (candidates & digits).simd_ne(0).to_bitmask() as u16;
                states[from][1] |= used;
                kept = Mask::from_bitmask(lanes.simd, used.into()).select(kept | digits, kept);
            }
            lanes.keep(cell, kept);
        }
    }
}
