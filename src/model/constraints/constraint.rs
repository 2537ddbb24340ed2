//! The few forms that every rule is stated in.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::rc::Rc;

use super::{Automaton, Equation, Formula};
use crate::{DigitRange, Digits};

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
    /// Of values, like all the others.
    Sum(Equation),
    /// The cells have different values, which make one of the sets.
    DigitSets {
        cells: Vec<usize>,
        sets: Vec<Digits>,
    },
    Automaton(Rc<Automaton>),
    Alternatives(Rc<Alternatives>),
    /// For what is too large to be said in any other form.
    Formula(Rc<Formula>),
}

/// The cells obey all the automata of at least one side.
#[derive(Debug)]
pub struct Alternatives {
    pub cells: Vec<usize>,
    pub sides: Vec<Vec<Automaton>>,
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

    /// `holds` is a test of two digits.
    pub(crate) fn pair(cells: [usize; 2], digits: DigitRange, holds: impl Fn(i32, i32) -> bool) -> Self {
        Self::Pair { cells, partners: digits.iter().map(|a| digits.values_where(|b| holds(a, b))).collect() }
    }

    pub(crate) fn alternatives(sides: Vec<Vec<Automaton>>) -> Self {
        let cells =
            BTreeSet::from_iter(sides.iter().flatten().flat_map(|automaton| &automaton.cells).copied());
        Self::Alternatives(Rc::new(Alternatives { cells: cells.into_iter().collect(), sides }))
    }

    /// Automata that together say the same, if those are sure to be small.
    pub(crate) fn as_automata(&self, size: usize) -> Option<Vec<Automaton>> {
        const LONGEST_SUM: usize = 30;
        const LARGEST_FACTOR: i32 = 100;
        let automaton = match self {
            Self::Automaton(automaton) => Automaton::clone(automaton),
            // The rule's other constraints imply it.
            Self::AllDifferent(_) => return Some(Vec::new()),
            Self::Domain { cell, digits } => {
                let next = |(), _, value| digits.contains(value as u8).then_some(());
                Automaton::new(vec![*cell], size, vec![()], next, |()| true)
            }
            Self::Pair { cells, partners } => {
                let next = |left: Digits, place, value: i32| {
                    left.contains(value as u8)
                        .then(|| if place == 0 { partners[value as usize - 1] } else { Digits::NONE })
                };
                Automaton::new(cells.to_vec(), size, vec![Digits::up_to(size)], next, |_| true)
            }
            Self::DigitSets { cells, sets } if size <= 9 => {
                let next =
                    |left: Digits, _, value| left.contains(value as u8).then(|| left.toggled(value as u8));
                Automaton::new(cells.clone(), size, sets.clone(), next, Digits::is_empty)
            }
            Self::Sum((terms, total))
                if (1..=LONGEST_SUM).contains(&terms.len())
                    && terms.iter().all(|it| it.1.abs() <= LARGEST_FACTOR) =>
            {
                let next = |sum: i32, place: usize, value| Some(sum + terms[place].1 * value);
                Automaton::new(terms.iter().map(|term| term.0).collect(), size, vec![0], next, |sum| {
                    sum == *total
                })
            }
            _ => return None,
        };
        Some(vec![automaton])
    }

    /// The first sum of digits equals each of the others.
    pub(crate) fn equal_sums(sums: &[Vec<(usize, i32)>], digits: DigitRange) -> Vec<Self> {
        // The shortest sum has the fewest totals, and so passes the most on.
        let Some(hub) = (0..sums.len()).min_by_key(|&index| sums[index].len()) else { return Vec::new() };
        let equation = |other: usize| {
            let negated = sums[hub].iter().map(|&(cell, factor)| (cell, -factor));
            Self::digit_sum(sums[other].iter().copied().chain(negated).collect(), 0, digits)
        };
        (0..sums.len()).filter(|&other| other != hub).map(equation).collect()
    }

    /// That the digits make the total.
    pub(crate) fn digit_sum(terms: Vec<(usize, i32)>, total: i32, digits: DigitRange) -> Self {
        let weight: i32 = terms.iter().map(|term| term.1).sum();
        Self::sum(terms, total - digits.offset() * weight)
    }

    /// That the values make the total. A cell may be in several of the terms.
    pub fn sum(terms: impl IntoIterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut factors = BTreeMap::new();
        for (cell, factor) in terms {
            *factors.entry(cell).or_insert(0) += factor;
        }
        Self::Sum((factors.into_iter().filter(|&(_, factor)| factor != 0).collect(), total))
    }

    /// The cells are read one by one, from any of the `starts`. `next` is given a state, the place of a cell among
    /// the cells and its digit, and gives the state after it, unless the digit is ruled out.
    pub(crate) fn automaton<S: Copy + Eq + Hash>(
        cells: Vec<usize>,
        digits: DigitRange,
        starts: Vec<S>,
        next: impl Fn(S, usize, i32) -> Option<S>,
        is_goal: impl Fn(S) -> bool,
    ) -> Self {
        let next = |state, place, value| next(state, place, value + digits.offset());
        Self::Automaton(Rc::new(Automaton::new(cells, digits.count(), starts, next, is_goal)))
    }
}
