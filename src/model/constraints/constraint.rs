//! The few forms that every rule is stated in.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::rc::Rc;

use super::{Automaton, Equation};
use crate::Digits;

#[derive(Clone, Debug)]
pub enum Constraint {
    /// The cell has one of the digits.
    Domain {
        cell: usize,
        digits: Digits,
    },
    /// No value repeats. A rule's groups need not be stated again.
    AllDifferent(Vec<usize>),
    /// For each value of the first cell, from 1, those that the second may have.
    Pair {
        cells: [usize; 2],
        partners: Vec<Digits>,
    },
    Sum(Equation),
    /// The cells have different values, which make one of the sets.
    DigitSets {
        cells: Vec<usize>,
        sets: Vec<Digits>,
    },
    Automaton(Rc<Automaton>),
}

impl Constraint {
    /// Takes from a pair's partners what its being one cell twice, or two peers, rules out.
    pub fn narrow_partners([a, b]: [usize; 2], partners: &mut [Digits], are_peers: bool) {
        for (value, own) in (1..).zip(partners) {
            if a == b {
                *own = *own & Digits::only(value);
            } else if are_peers {
                *own = *own - Digits::only(value);
            }
        }
    }

    pub(crate) fn pair(cells: [usize; 2], size: usize, holds: impl Fn(i32, i32) -> bool) -> Self {
        let values = || 1..=size as u8;
        let partners = |a: u8| values().filter(|&b| holds(a.into(), b.into())).collect();
        Self::Pair { cells, partners: values().map(partners).collect() }
    }

    /// The first sum equals each of the others.
    pub(crate) fn equal_sums(sums: &[Vec<(usize, i32)>]) -> Vec<Self> {
        // The shortest sum has the fewest totals, and so passes the most on.
        let Some(hub) = (0..sums.len()).min_by_key(|&index| sums[index].len()) else { return Vec::new() };
        let equation = |other: usize| {
            let negated = sums[hub].iter().map(|&(cell, factor)| (cell, -factor));
            Self::sum(sums[other].iter().copied().chain(negated), 0)
        };
        (0..sums.len()).filter(|&other| other != hub).map(equation).collect()
    }

    /// A cell may be in several of the terms.
    pub fn sum(terms: impl IntoIterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut factors = BTreeMap::new();
        for (cell, factor) in terms {
            *factors.entry(cell).or_insert(0) += factor;
        }
        Self::Sum((factors.into_iter().filter(|&(_, factor)| factor != 0).collect(), total))
    }

    /// The cells are read one by one, from any of the `starts`. `next` is given a state, the place of a cell among
    /// the cells and its value, and gives the state after it, unless the value is ruled out.
    pub(crate) fn automaton<S: Copy + Eq + Hash>(
        cells: Vec<usize>,
        size: usize,
        starts: Vec<S>,
        next: impl Fn(S, usize, i32) -> Option<S>,
        is_goal: impl Fn(S) -> bool,
    ) -> Self {
        Self::Automaton(Rc::new(Automaton::new(cells, size, starts, next, is_goal)))
    }
}
