//! Cells with different digits, which together make one of some sets.

use fearless_simd::prelude::*;
use model::rules::Topology;

use super::houses::place_singles;
use super::lanes::{Lane, Lanes, Tally, Vector};
use crate::bits::bits;

pub(super) struct DigitSets {
    cells: Vec<usize>,
    sets: Vec<i32>,
    /// The other cells that see two or more of them, each group after those of the cells that it does not see.
    onlookers: Vec<[Vec<usize>; 2]>,
    /// The other cells of each house that has two or more of them. A set must have the digits that those lack.
    remainders: Vec<Vec<usize>>,
    all_digits: i32,
}

impl DigitSets {
    pub fn new(cells: Vec<usize>, sets: Vec<i32>, peers: &[Vec<usize>], rules: &Topology) -> Self {
        let mut seen = vec![0_u32; peers.len()];
        for (place, &cell) in cells.iter().enumerate() {
            peers[cell].iter().for_each(|&peer| seen[peer] |= 1 << place);
        }
        cells.iter().for_each(|&cell| seen[cell] = 0);
        let mut watching: Vec<_> = (0..seen.len()).filter(|&cell| seen[cell].count_ones() > 1).collect();
        watching.sort_by_key(|&cell| seen[cell]);
        let group = |alike: &[usize]| {
            let unseen = bits(!seen[alike[0]] & ((1 << cells.len()) - 1)).map(|place| cells[place]);
            [unseen.collect(), alike.to_vec()]
        };
        let onlookers = watching.chunk_by(|&a, &b| seen[a] == seen[b]).map(group).collect();
        let mut houses = Vec::from_iter(cells.iter().flat_map(|&cell| rules.houses_of(cell)).copied());
        houses.sort_unstable();
        let remainder =
            |house: usize| rules.houses[house].cells.iter().copied().filter(|it| !cells.contains(it));
        let shared = houses.chunk_by(usize::eq).filter(|alike| alike.len() > 1 && sets.len() > 1);
        let remainders = shared.map(|alike| remainder(alike[0]).collect()).collect();
        Self { cells, sets, onlookers, remainders, all_digits: rules.shape.all_values().bits() as i32 }
    }

    pub fn cells_read(&self) -> Vec<usize> {
        self.cells.iter().chain(self.remainders.iter().flatten()).copied().collect()
    }

    pub fn onlookers(&self) -> Vec<usize> {
        self.onlookers.iter().flat_map(|[_, onlookers]| onlookers).copied().collect()
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn prune<S: Simd, L: Lane>(&self, lanes: &mut Lanes<S, L>) {
        let mut required = lanes.all(0);
        for remainder in &self.remainders {
            required |= !lanes.union(remainder);
        }
        required &= lanes.all(self.all_digits);
        let needed = match self.cells.len() {
            2 => self.match_each::<S, L, 2>(lanes, required),
            3 => self.match_each::<S, L, 3>(lanes, required),
            4 => self.match_each::<S, L, 4>(lanes, required),
            5 => self.match_each::<S, L, 5>(lanes, required),
            6 => self.match_each::<S, L, 6>(lanes, required),
            _ => self.match_together(lanes, required),
        };
        for [unseen, onlookers] in &self.onlookers {
            lanes.remove_from(onlookers, needed & !lanes.union(unseen));
        }
    }

    /// A set must have a digit for each cell. Where it has a digit that only one cell can take, that cell takes it.
    /// Gives the digits that every possible set has.
    #[inline(always)]
    fn match_each<S: Simd, L: Lane, const N: usize>(
        &self,
        lanes: &mut Lanes<S, L>,
        required: Vector<S, L>,
    ) -> Vector<S, L> {
        let (mut digits, mut all, mut decided) = ([lanes.all(0); N], Tally::new(lanes), lanes.all(0));
        for (own, &cell) in digits.iter_mut().zip(&self.cells) {
            *own = lanes.get(cell);
            decided |= lanes.decided(*own);
        }
        for own in &mut digits {
            *own = *own & !decided | lanes.decided(*own);
            all.add(*own);
        }
        let (mut kept, mut needed) = ([lanes.all(0); N], lanes.all(-1));
        for &set in &self.sets {
            let set = lanes.all(set);
            let (hidden, mut fitted) = (!all.twice & set, digits);
            let mut least =
                lanes.only(((all.once & set) ^ (required | set)).simd_eq(lanes.all(0)), lanes.all(1));
            for own in &mut fitted {
                let claimed = *own & hidden;
                *own = claimed.simd_eq(lanes.all(0)).select(*own & set, lanes.decided(claimed));
                least = least.min(*own);
            }
            let is_possible = least.simd_ne(lanes.all(0));
            for (kept, fitted) in kept.iter_mut().zip(fitted) {
                *kept = is_possible.select(*kept | fitted, *kept);
            }
            needed = is_possible.select(needed & set, needed);
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            lanes.set(cell, kept);
        }
        needed
    }

    /// A set must have the decided and the required digits, and no digit that the cells lack.
    #[inline(always)]
    fn match_together<S: Simd, L: Lane>(
        &self,
        lanes: &mut Lanes<S, L>,
        required: Vector<S, L>,
    ) -> Vector<S, L> {
        let (mut available, mut decided) = (lanes.all(0), required);
        for &cell in &self.cells {
            available |= lanes.get(cell);
            decided |= lanes.decided(lanes.get(cell));
        }
        let (mut possible, mut needed) = (lanes.all(0), lanes.all(-1));
        for &set in &self.sets {
            let set = lanes.all(set);
            let is_possible = (!available & set | decided & !set).simd_eq(lanes.all(0));
            possible = is_possible.select(possible | set, possible);
            needed = is_possible.select(needed & set, needed);
        }
        lanes.remove_from(&self.cells, !possible);
        place_singles(lanes, &self.cells, needed);
        needed
    }
}
