//! The few forms in which rules are stated to the solver, which has a propagator for each.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use crate::Digits;

#[derive(Clone, Debug)]
pub enum Demand {
    Within {
        cell: usize,
        digits: Digits,
    },
    /// No value repeats. A rule's groups need not be stated again.
    Differ(Vec<usize>),
    /// For each value of the first cell, from 1, those that the second may have.
    Pair {
        cells: [usize; 2],
        partners: Vec<Digits>,
    },
    /// Cells with their factors.
    Sum {
        terms: Vec<(usize, i32)>,
        total: i32,
    },
    /// The cells have different values, which make one of the sets.
    Choice {
        cells: Vec<usize>,
        sets: Vec<Digits>,
    },
    /// The values, in order, lead from state 0 along an edge of each layer.
    Walk {
        cells: Vec<usize>,
        layers: Vec<Vec<Edge>>,
    },
}

/// Each layer numbers its states from 0.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub digits: Digits,
}

impl Demand {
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

    pub(super) fn pair(cells: [usize; 2], size: usize, holds: impl Fn(i32, i32) -> bool) -> Self {
        let values = || 1..=size as u8;
        let partners = |a: u8| values().filter(|&b| holds(a.into(), b.into())).collect();
        Self::Pair { cells, partners: values().map(partners).collect() }
    }

    /// The first sum equals each of the others.
    pub(super) fn equal_sums(sums: &[Vec<(usize, i32)>]) -> Vec<Self> {
        // The shortest sum has the fewest totals, and so passes the most on.
        let Some(hub) = (0..sums.len()).min_by_key(|&index| sums[index].len()) else { return Vec::new() };
        let equation = |other: usize| {
            let negated = sums[hub].iter().map(|&(cell, factor)| (cell, -factor));
            Self::Sum { terms: sums[other].iter().copied().chain(negated).collect(), total: 0 }
        };
        (0..sums.len()).filter(|&other| other != hub).map(equation).collect()
    }

    /// The cells are read one by one, from any of the `starts`. `next` is given a state, the place of a cell among
    /// the cells and its value, and gives the state after it, unless the value is ruled out.
    pub(super) fn walk<S: Copy + Eq + Hash>(
        cells: Vec<usize>,
        size: usize,
        starts: Vec<S>,
        next: impl Fn(S, usize, i32) -> Option<S>,
        is_goal: impl Fn(S) -> bool,
    ) -> Self {
        let mut states: Vec<(S, usize)> = starts.into_iter().map(|state| (state, 0)).collect();
        let mut layers: Vec<Vec<Edge>> = Vec::new();
        for place in 0..cells.len() {
            let (mut numbers, mut reached, mut edges) = (HashMap::new(), Vec::new(), BTreeMap::new());
            for (&(state, from), value) in states.iter().flat_map(|it| (1..=size as u8).map(move |v| (it, v)))
            {
                let Some(after) = next(state, place, value.into()) else { continue };
                let to = *numbers.entry(after).or_insert_with(|| {
                    reached.push((after, reached.len()));
                    reached.len() - 1
                });
                *edges.entry((from, to)).or_insert(Digits::NONE) |= Digits::only(value);
            }
            layers.push(edges.into_iter().map(|((from, to), digits)| Edge { from, to, digits }).collect());
            states = reached;
        }
        keep_ways_to(states.iter().map(|&(state, _)| is_goal(state).then_some(0)).collect(), &mut layers);
        Self::Walk { cells, layers }
    }
}

/// Drops the states that lead to no goal, and merges those with the same ways on. `renamed` has the new number of
/// each last state.
fn keep_ways_to(mut renamed: Vec<Option<usize>>, layers: &mut [Vec<Edge>]) {
    for edges in layers.iter_mut().rev() {
        let mut ways = vec![BTreeMap::new(); edges.last().map_or(0, |last| last.from + 1)];
        for edge in edges.drain(..) {
            if let Some(&Some(to)) = renamed.get(edge.to) {
                *ways[edge.from].entry(to).or_insert(Digits::NONE) |= edge.digits;
            }
        }
        let mut numbers = HashMap::new();
        let mut number = |own: BTreeMap<usize, Digits>| {
            let from = numbers.len();
            *numbers.entry(own).or_insert_with_key(|own| {
                edges.extend(own.iter().map(|(&to, &digits)| Edge { from, to, digits }));
                from
            })
        };
        renamed = ways.into_iter().map(|own| (!own.is_empty()).then(|| number(own))).collect();
    }
}
