//! A rule that reads its cells in order, as a finite automaton with a layer of edges for each cell.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use crate::Digits;

/// The values of the cells lead from state 0 to the goal, along one edge of each layer.
#[derive(Debug)]
pub struct Automaton {
    pub cells: Vec<usize>,
    pub layers: Vec<Vec<Edge>>,
    /// States are numbered through all the layers, and this is the last.
    pub goal: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub digits: Digits,
}

impl Automaton {
    pub(super) fn new<S: Copy + Eq + Hash>(
        cells: Vec<usize>,
        size: usize,
        starts: Vec<S>,
        next: impl Fn(S, usize, i32) -> Option<S>,
        is_goal: impl Fn(S) -> bool,
    ) -> Self {
        // While it is built, each layer numbers its states from 0.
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
        minimise(states.iter().map(|&(state, _)| is_goal(state).then_some(0)).collect(), &mut layers);
        let goal = number_through(&mut layers);
        Self { cells, layers, goal }
    }
}

/// Drops the states that lead to no goal, and merges those with the same edges. `renamed` has the new number of
/// each last state.
fn minimise(mut renamed: Vec<Option<usize>>, layers: &mut [Vec<Edge>]) {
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

/// Gives the states of each layer the numbers after those of the layer before. The result is the last number.
fn number_through(layers: &mut [Vec<Edge>]) -> usize {
    let mut first = 0;
    for edges in layers {
        let next = first + edges.iter().map(|edge| edge.from + 1).max().unwrap_or(1);
        for edge in edges {
            edge.from += first;
            edge.to += next;
        }
        first = next;
    }
    first
}
