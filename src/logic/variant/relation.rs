//! Some cells with all that one or two rules ask of them: what one step reasons from.

use std::cell::RefCell;
use std::rc::Rc;

use model::Digits;

use super::memo::Memo;
use super::peers::Peers;
use super::propagator::{Propagator, keep};
use super::ways_table::WaysTable;
use crate::step::rule_evidence::Origin;
use crate::technique::Technique;

/// A search for one way to fill the cells that takes more steps than this counts as having found one.
const MOST_STEPS_FOR_A_WAY: usize = 100;

/// How hard a relation is looked at.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strictness {
    /// Each constraint by itself.
    Plain,
    /// Way by way, with no repeat among peers.
    Exact,
}

#[derive(Clone)]
pub(crate) struct Relation {
    pub(super) origins: Vec<Origin>,
    pub(super) cells: Vec<usize>,
    /// Filled cells whose digits are already in its totals.
    pub(super) counted: Vec<usize>,
    pub(super) propagators: Vec<Propagator>,
    /// Those of its cells that see each other.
    pub(super) rivals: Vec<[usize; 2]>,
    pub(super) table: RefCell<Option<Rc<WaysTable>>>,
    narrowings: RefCell<Memo>,
    needs: RefCell<Memo>,
}

impl Relation {
    /// A cell that is named twice keeps its first place.
    pub(super) fn new(
        origins: Vec<Origin>,
        named: &[usize],
        propagators: Vec<Propagator>,
        peers: &Peers,
    ) -> Self {
        let (mut cells, mut rivals) = (Vec::<usize>::new(), Vec::new());
        for &cell in named {
            if !cells.contains(&cell) {
                rivals.extend(
                    cells.iter().filter(|&&other| peers.see(cell, other)).map(|&other| [cell, other]),
                );
                cells.push(cell);
            }
        }
        let (table, narrowings, needs) = Default::default();
        Self { origins, cells, counted: Vec::new(), propagators, rivals, table, narrowings, needs }
    }

    pub(super) fn joined(&self, other: &Self, peers: &Peers) -> Self {
        let (origins, propagators) =
            ([&*self.origins, &other.origins].concat(), [&*self.propagators, &other.propagators].concat());
        let joined = Self::new(origins, &[&*self.cells, &other.cells].concat(), propagators, peers);
        let mut counted = [&*self.counted, &other.counted].concat();
        counted.retain(|cell| !joined.cells.contains(cell));
        counted.sort_unstable();
        counted.dedup();
        Self { counted, ..joined }
    }

    /// That of a plain step from it.
    pub(super) fn technique(&self) -> Technique {
        match (&self.origins[0], &*self.propagators) {
            (Origin::Area { .. }, _) => Technique::InniesAndOuties,
            (Origin::Leftovers(_), _) => Technique::Leftovers,
            (Origin::Rule { equations, .. }, [Propagator::Sets { .. }]) if !equations.is_empty() => {
                Technique::CageCombination
            }
            _ => Technique::RuleLimit,
        }
    }

    pub(super) fn values_in(&self, values: &[Digits]) -> Vec<Digits> {
        self.cells.iter().map(|&cell| values[cell]).collect()
    }

    pub(super) fn restore(&self, values: &mut [Digits], saved: &[Digits]) {
        self.cells.iter().zip(saved).for_each(|(&cell, &own)| values[cell] = own);
    }

    /// Runs `work`, and then puts back the values of its cells.
    pub(super) fn aside<T>(&self, values: &mut [Digits], work: impl FnOnce(&mut [Digits]) -> T) -> T {
        let saved = self.values_in(values);
        let result = work(values);
        self.restore(values, &saved);
        result
    }

    /// Runs `pass` until that fails, or changes nothing.
    fn repeat(&self, values: &mut [Digits], pass: impl Fn(&mut [Digits]) -> bool) -> bool {
        let weight =
            |values: &[Digits]| self.cells.iter().map(|&cell| u64::from(values[cell].bits())).sum::<u64>();
        loop {
            let before = weight(values);
            if !pass(values) {
                return false;
            } else if weight(values) == before {
                return true;
            }
        }
    }

    /// Tells whether it can still be met. If not, the values are left in any state.
    pub(super) fn narrow(&self, values: &mut [Digits]) -> bool {
        let work = |values: &mut [Digits]| match &*self.propagators {
            [only] => only.narrow(values),
            propagators => {
                self.repeat(values, |values| propagators.iter().all(|propagator| propagator.narrow(values)))
            }
        };
        if self.cells.is_empty() || matches!(*self.propagators, [Propagator::Pair { .. }]) {
            return work(values);
        }
        let mut narrowings = self.narrowings.borrow_mut();
        let left = narrowings.recall(&self.cells, values, self.cells.len(), |values, left| {
            let holds = work(values);
            for (left, &cell) in left.iter_mut().zip(&self.cells) {
                *left = if holds { values[cell] } else { Digits::NONE };
            }
        });
        self.restore(values, left);
        !left[0].is_empty()
    }

    /// The values that it cannot do without, if it is a choice among sets of digits.
    pub(super) fn needed(&self, values: &mut [Digits]) -> Option<Digits> {
        let first @ Propagator::Sets { .. } = self.propagators.first()? else { return None };
        let work = |values: &mut [Digits], needed: &mut [Digits]| {
            needed[0] = first.in_every_set(values).unwrap_or_default();
        };
        Some(self.needs.borrow_mut().recall(&self.cells, values, 1, work)[0])
    }

    /// The same, without repeats.
    fn settle(&self, values: &mut [Digits]) -> bool {
        let avoid = |values: &mut [Digits], own: usize, other: usize| {
            values[other].has_several() || keep(values, own, values[own] - values[other])
        };
        self.repeat(values, |values| {
            self.rivals.iter().all(|&[a, b]| avoid(values, a, b) && avoid(values, b, a))
                && self.propagators.iter().all(|propagator| propagator.narrow(values))
        })
    }

    /// Shows `visit` each way to fill the cells, while it asks for more. Tells whether it has seen them all.
    pub(super) fn each_way(
        &self,
        values: &mut [Digits],
        steps: &mut usize,
        visit: &mut dyn FnMut(&[Digits]) -> bool,
    ) -> bool {
        let Some(fewer) = steps.checked_sub(1) else { return false };
        *steps = fewer;
        self.aside(values, |values| {
            if !self.settle(values) {
                return true;
            }
            let blanks = self.cells.iter().filter(|&&cell| values[cell].has_several());
            let Some(&cell) = blanks.min_by_key(|&&cell| values[cell].len()) else { return visit(values) };
            values[cell].iter().all(|value| {
                values[cell] = Digits::only(value);
                self.each_way(values, steps, visit)
            })
        })
    }

    /// All the ways, in order, unless they are more than `most`.
    pub(super) fn ways(&self, values: &mut [Digits], most: usize) -> Option<Vec<Vec<u8>>> {
        let blanks: Vec<_> = self.cells.iter().copied().filter(|&cell| values[cell].has_several()).collect();
        let mut all: Vec<Vec<u8>> = Vec::new();
        let is_whole = self.each_way(values, &mut { MOST_STEPS_FOR_A_WAY }, &mut |way| {
            all.push(blanks.iter().filter_map(|&cell| way[cell].lowest()).collect());
            all.len() <= most
        });
        all.sort_unstable();
        is_whole.then_some(all)
    }

    /// Whether it is sure to be broken once some of its cells keep only these values.
    pub(super) fn fails_with(
        &self,
        values: &mut [Digits],
        kept: &[(usize, Digits)],
        strictness: Strictness,
    ) -> bool {
        self.aside(values, |values| {
            !kept.iter().all(|&(cell, kept)| keep(values, cell, kept))
                || match strictness {
                    Strictness::Plain => !self.narrow(values),
                    Strictness::Exact => self.each_way(values, &mut { MOST_STEPS_FOR_A_WAY }, &mut |_| false),
                }
        })
    }

    /// Like [`Self::narrow`], as strictly as is asked.
    pub(super) fn narrow_as(&self, values: &mut [Digits], strictness: Strictness) -> bool {
        if strictness == Strictness::Plain {
            return self.narrow(values);
        }
        let mut left = vec![Digits::NONE; self.cells.len()];
        self.cells.iter().enumerate().all(|(place, &cell)| {
            for value in values[cell].iter() {
                values[cell] = Digits::only(value);
                let is_possible = left[place].contains(value)
                    || !self.each_way(values, &mut { MOST_STEPS_FOR_A_WAY }, &mut |way| {
                        left.iter_mut().zip(&self.cells).for_each(|(left, &cell)| *left |= way[cell]);
                        false
                    });
                left[place] |= Digits::only(if is_possible { value } else { 0 });
            }
            values[cell] = left[place];
            !left[place].is_empty()
        })
    }
}
