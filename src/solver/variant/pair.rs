//! The values that go together in a pair of cells.

use fearless_simd::prelude::*;
use model::Digits;

use super::lanes::{Lane, Lanes};

pub(super) struct Pair {
    pub cells: [usize; 2],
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

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn prune<S: Simd, L: Lane>(&self, lanes: &mut Lanes<S, L>) {
        let (first, second) = (lanes.get(self.cells[0]), lanes.get(self.cells[1]));
        let (mut for_first, mut for_second) = (lanes.all(0), lanes.all(0));
        for &[own, partners] in &self.classes {
            let (own, partners) = (lanes.all(own), lanes.all(partners));
            for_first = (second & partners).simd_ne(lanes.all(0)).select(for_first | own, for_first);
            for_second = (first & own).simd_ne(lanes.all(0)).select(for_second | partners, for_second);
        }
        lanes.keep(self.cells[0], for_first);
        lanes.keep(self.cells[1], for_second);
    }
}
