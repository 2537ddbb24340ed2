//! Takes sixteen branches as far as they go without a guess, and picks the next guess for each.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use model::MAX_SIZE;

use super::automaton::AutomatonScratch;
use super::formula::FormulaPruner;
use super::houses::{leftover, place_singles};
use super::lanes::{LANES, Lane, LaneSet, Lanes, MOST_SHORT_DIGITS, Stored, Vector, logarithm};
use super::propagators::Propagators;
use super::scopes::Member;
use super::sum::prune_sum;

/// The low bits of a score name its guess: a cell, or after those a house and a digit.
const GUESS_BITS: u32 = 12;
/// So that the costs of all the options of a guess fit above its name.
pub(super) const HIGHEST_COST: i32 = (i32::MAX >> GUESS_BITS) / (MAX_SIZE as i32 + 1);

/// When guesses are weighed. More would not fit in the cache.
const DIGITS_AT_ONCE: usize = 3;

/// Options of which just one is true.
pub(super) enum Guess {
    DigitOf { cell: usize },
    PlaceOf { digit: usize, house: usize },
}

pub(super) struct Batch {
    level: Level,
    pub cells: Vec<Stored>,
    /// The cells before the latest sweep.
    before: Vec<Stored>,
    short: Vec<Stored<i16>>,
    /// Room for a few vectors for each cell.
    scratch: Vec<Stored>,
    states: AutomatonScratch,
    /// For each automaton, its cells as it last left them.
    seen: Vec<Vec<Stored>>,
    formulas: FormulaPruner,
    scores: [i32; LANES],
    /// For each lane, the logarithm of the product of the numbers of candidates, in sixteenths of a bit.
    pub spaces: [i32; LANES],
}

impl Batch {
    pub fn new(level: Level, cell_count: usize) -> Self {
        let vectors = |count| vec![Stored::default(); count];
        Self {
            level,
            cells: vectors(cell_count),
            before: vectors(cell_count),
            short: vec![Stored::default(); cell_count],
            scratch: vectors((1 + DIGITS_AT_ONCE) * cell_count),
            states: AutomatonScratch::default(),
            seen: Vec::new(),
            formulas: FormulaPruner::default(),
            scores: [0; LANES],
            spaces: [0; LANES],
        }
    }

    pub fn load(&mut self, lane: usize, candidates: &[i32]) {
        for (cell, &digits) in self.cells.iter_mut().zip(candidates) {
            cell.0[lane % LANES] = digits;
        }
    }

    pub fn candidates(&self, lane: usize) -> impl Iterator<Item = i32> {
        self.cells.iter().map(move |cell| cell.0[lane % LANES])
    }

    /// Runs every propagator once. Gives the lanes that are dead, and those that changed. The slow ones look only at the
    /// `unsettled` lanes, and formulas wait until nothing else changes a lane.
    pub fn sweep(&mut self, propagators: &Propagators, unsettled: LaneSet) -> (LaneSet, LaneSet) {
        let (mut dead, mut changed) =
            dispatch!(self.level, simd => self.sweep_with(simd, propagators, unsettled));
        let quiet = unsettled & !changed;
        for formula in &propagators.formulas {
            let (own_dead, own_changed) = self.formulas.prune(formula, &mut self.cells, quiet & !dead);
            (dead, changed) = (dead | own_dead, changed | own_changed);
        }
        (dead, changed)
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sweep_with<S: Simd>(
        &mut self,
        simd: S,
        propagators: &Propagators,
        unsettled: LaneSet,
    ) -> (LaneSet, LaneSet) {
        self.before.copy_from_slice(&self.cells);
        let lanes = &mut Lanes::<S> { simd, cells: &mut self.cells, faults: Vector::<S>::splat(simd, 0) };
        let all_digits = lanes.all((1 << propagators.size) - 1);
        // Where one register holds all the lanes, nothing would be gained.
        let has_short_lanes = S::i32s::LEN < LANES && propagators.size <= MOST_SHORT_DIGITS;
        if has_short_lanes {
            let short = &mut lanes.shortened(&mut self.short);
            prune_by_digits(short, propagators);
            lanes.take_back(short);
        } else {
            prune_by_digits(lanes, propagators);
        }
        for sum in &propagators.sums {
            prune_sum(sum, lanes, &mut self.scratch);
        }
        self.seen.resize_with(propagators.automata.len(), Vec::new);
        for (automaton, seen) in propagators.automata.iter().zip(&mut self.seen) {
            seen.resize(automaton.cells.len(), Stored::default());
            automaton.prune_changed(lanes, unsettled, seen, &mut self.states);
        }
        for alternatives in &propagators.alternatives {
            alternatives.prune(lanes, unsettled, &mut self.scratch, &mut self.states);
        }
        if has_short_lanes {
            let short = &mut lanes.shortened(&mut self.short);
            prune_by_overlaps(short, propagators);
            lanes.take_back(short);
        } else {
            prune_by_overlaps(lanes, propagators);
        }
        let (mut least, mut changes) = (all_digits, lanes.all(0));
        for (cell, before) in self.before.iter().enumerate() {
            least = least.min(lanes.get(cell));
            changes |= lanes.get(cell) ^ lanes.load(before);
        }
        let dead = lanes.faults.simd_ne(0) | least.simd_eq(0);
        (dead.to_bitmask() as LaneSet, changes.simd_ne(0).to_bitmask() as LaneSet)
    }

    /// Runs one propagator on the `active` lanes. Gives those in which it fails, or empties one of the `cells`.
    pub fn prune_by(
        &mut self,
        propagators: &Propagators,
        member: Member,
        cells: &[usize],
        active: LaneSet,
    ) -> LaneSet {
        dispatch!(self.level, simd => self.prune_by_with(simd, propagators, member, cells, active))
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn prune_by_with<S: Simd>(
        &mut self,
        simd: S,
        propagators: &Propagators,
        member: Member,
        cells: &[usize],
        active: LaneSet,
    ) -> LaneSet {
        let lanes = &mut Lanes::<S> { simd, cells: &mut self.cells, faults: Vector::<S>::splat(simd, 0) };
        match member {
            Member::Pair(index) => propagators.pairs[index].prune(lanes),
            Member::DigitSets(index) => propagators.digit_sets[index].prune(lanes),
            Member::Sum(index) => prune_sum(&propagators.sums[index], lanes, &mut self.scratch),
            Member::Automaton(index) => propagators.automata[index].prune(lanes, active, &mut self.states),
            Member::Alternatives(index) => {
                propagators.alternatives[index].prune(lanes, active, &mut self.scratch, &mut self.states)
            }
            Member::Leftover(index) => leftover(lanes, &propagators.leftovers[index]),
            Member::Formula(index) => {
                return self.formulas.prune(&propagators.formulas[index], &mut self.cells, active).0;
            }
        }
        let mut least = lanes.all(1);
        for &cell in cells {
            least = least.min(lanes.get(cell));
        }
        (lanes.faults.simd_ne(0) | least.simd_eq(0)).to_bitmask() as LaneSet
    }

    /// Finds each lane's space, and the guess whose options cost least together. `costs` are by digit, then by cell.
    pub fn weigh(&mut self, propagators: &Propagators, costs: &[i32]) {
        dispatch!(self.level, simd => self.weigh_with(simd, propagators, costs))
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn weigh_with<S: Simd>(&mut self, simd: S, propagators: &Propagators, costs: &[i32]) {
        let (count, lanes) = (
            self.cells.len(),
            Lanes::<S> { simd, cells: &mut self.cells, faults: Vector::<S>::splat(simd, 0) },
        );
        // Beyond these, a guess would have no name.
        let named_houses = ((1 << GUESS_BITS) - count) / propagators.size;
        let (of_cells, of_digits) = self.scratch.split_at_mut(count);
        let of_digits = &mut of_digits.as_chunks_mut::<DIGITS_AT_ONCE>().0[..count];
        let (mut best, mut space) = (lanes.all(i32::MAX), lanes.all(0));
        for (cell, open) in self.before.iter_mut().enumerate() {
            let digits = lanes.get(cell);
            open.0 = (digits ^ lanes.decided(digits)).into();
            space += logarithm(digits.count_ones()) >> 19;
        }
        of_cells.fill(Stored::default());
        for first in (0..propagators.size).step_by(DIGITS_AT_ONCE) {
            for (cell, (open, own)) in self.before.iter().zip(&mut *of_digits).enumerate() {
                let (open, mut of_cell) = (lanes.load(open), lanes.load(&of_cells[cell]));
                for (digit, own) in (first..).zip(own) {
                    let cost = lanes.all(costs.get(digit * count + cell).copied().unwrap_or(0));
                    let cost = lanes.only((open & 1 << digit).simd_ne(0), cost);
                    (own.0, of_cell) = (cost.into(), of_cell + cost);
                }
                of_cells[cell].0 = of_cell.into();
            }
            for (index, house) in propagators.houses.iter().take(named_houses).enumerate() {
                let mut totals = [lanes.all(0); DIGITS_AT_ONCE];
                for &cell in house {
                    for (total, own) in totals.iter_mut().zip(&of_digits[cell]) {
                        *total += lanes.load(own);
                    }
                }
                for (digit, total) in (first..).zip(totals) {
                    best = cheaper(best, total, count + index * propagators.size + digit);
                }
            }
        }
        for (cell, cost) in of_cells.iter().enumerate() {
            best = cheaper(best, lanes.load(cost), cell);
        }
        (self.scores, self.spaces) = (best.into(), space.into());
    }

    /// `None` if every cell of the lane was decided when it was weighed.
    pub fn guess(&self, lane: usize, size: usize) -> Option<Guess> {
        let name = (Some(self.scores[lane]).filter(|&score| score < i32::MAX)? % (1 << GUESS_BITS)) as usize;
        Some(match name.checked_sub(self.cells.len()) {
            Some(name) => Guess::PlaceOf { digit: name % size, house: name / size },
            None => Guess::DigitOf { cell: name },
        })
    }
}

#[inline(always)]
fn prune_by_digits<S: Simd, L: Lane>(lanes: &mut Lanes<S, L>, propagators: &Propagators) {
    let all_digits = lanes.all((1 << propagators.size) - 1);
    for house in &propagators.houses {
        place_singles(lanes, house, all_digits);
    }
    for (cell, peers) in &propagators.other_peers {
        let decided = lanes.decided(lanes.get(*cell));
        lanes.remove_from(peers, decided);
    }
    for pair in &propagators.pairs {
        pair.prune(lanes);
    }
    for choice in &propagators.digit_sets {
        choice.prune(lanes);
    }
}

#[inline(always)]
fn prune_by_overlaps<S: Simd, L: Lane>(lanes: &mut Lanes<S, L>, propagators: &Propagators) {
    for band in &propagators.bands {
        match (band.lines, band.run) {
            (3, 3) => band.prune::<S, L, 3>(lanes, 3, 3),
            (4, run) => band.prune::<S, L, 4>(lanes, 4, run),
            (3, run) => band.prune::<S, L, 3>(lanes, 3, run),
            (lines, run) => band.prune::<S, L, { MAX_SIZE / 2 }>(lanes, lines, run),
        }
    }
    for sides in &propagators.leftovers {
        leftover(lanes, sides);
    }
}

/// A guess that costs nothing has no options.
#[inline(always)]
fn cheaper<S: Simd>(best: Vector<S>, cost: Vector<S>, name: usize) -> Vector<S> {
    cost.simd_ne(0).select(best.min(cost << GUESS_BITS | name as i32), best)
}
