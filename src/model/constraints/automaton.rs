//! A rule that reads its cells in order, as a finite automaton with a layer of edges for each cell.

use std::cell::Cell;
use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::sums::largest_part;
use crate::Digits;

/// The values of the cells lead from state 0 to the goal, along one edge of each layer.
#[derive(Clone, Debug)]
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
        let moves = |state, place, add: &mut dyn FnMut(Digits, S)| {
            for value in 1..=size as u8 {
                next(state, place, value.into())
                    .into_iter()
                    .for_each(|after| add(Digits::only(value), after));
            }
        };
        Self::with_moves(cells, starts, moves, is_goal)
    }

    /// `moves` is given a state and the place of a cell, and adds each state that some digits there lead to.
    pub(super) fn with_moves<S: Copy + Eq + Hash>(
        cells: Vec<usize>,
        starts: Vec<S>,
        moves: impl Fn(S, usize, &mut dyn FnMut(Digits, S)),
        is_goal: impl Fn(S) -> bool,
    ) -> Self {
        let mut states: Vec<(S, usize)> = starts.into_iter().map(|state| (state, 0)).collect();
        let mut layers: Vec<Vec<Edge>> = Vec::new();
        let mut numbers = FxHashMap::default();
        for place in 0..cells.len() {
            // A layer is mostly about as large as the one before.
            let mut edges = Vec::with_capacity(layers.last().map_or(0, Vec::len));
            let mut reached = Vec::with_capacity(states.len());
            numbers.clear();
            for &(state, from) in &states {
                moves(state, place, &mut |digits, after| {
                    let to = *numbers.entry(after).or_insert_with(|| {
                        reached.push((after, reached.len()));
                        reached.len() - 1
                    });
                    edges.push(Edge { from, to, digits });
                });
            }
            layers.push(edges);
            states = reached;
        }
        Self::from_layers(cells, layers, states.iter().map(|&(state, _)| is_goal(state)).collect())
    }

    /// Each layer numbers its states from 0, and has its edges in the order of the states that they leave.
    pub(crate) fn from_layers(cells: Vec<usize>, mut layers: Vec<Vec<Edge>>, is_goal: Vec<bool>) -> Self {
        minimise(is_goal.into_iter().map(|is_goal| is_goal.then_some(0)).collect(), &mut layers);
        let goal = number_through(&mut layers);
        Self { cells, layers, goal }
    }

    /// Many places whose cells all differ.
    pub fn different_places(&self, are_peers: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let terms = Vec::from_iter((0..self.cells.len()).map(|place| (place, 1)));
        largest_part(&terms, &|a, b| are_peers(self.cells[a], self.cells[b]))
            .map_or_else(Vec::new, |part| part.cells)
    }

    /// The same, but it also knows that the digits at some places differ. `None` if that takes over `most` edges.
    pub fn without_repeats(&self, places: &[usize], most: usize) -> Option<Self> {
        let count = Cell::new(0);
        let moves =
            |(state, used): (usize, Digits), place: usize, add: &mut dyn FnMut(Digits, (usize, Digits))| {
                let (edges, is_distinct) = (&self.layers[place], places.contains(&place));
                let own = edges[edges.partition_point(|edge| edge.from < state)..].iter();
                for edge in own.take_while(|edge| edge.from == state && count.get() <= most) {
                    if !is_distinct {
                        count.set(count.get() + 1);
                        add(edge.digits, (edge.to, used));
                        continue;
                    }
                    for digit in (edge.digits - used).iter().map(Digits::only) {
                        count.set(count.get() + 1);
                        add(digit, (edge.to, used | digit));
                    }
                }
            };
        let automaton = Self::with_moves(self.cells.clone(), vec![(0, Digits::NONE)], moves, |_| true);
        (count.get() <= most).then_some(automaton)
    }

    pub fn edge_count(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }
}

/// Drops the states that lead to no goal, and merges those with the same edges. `renamed` has the new number of
/// each last state.
fn minimise(mut renamed: Vec<Option<usize>>, layers: &mut [Vec<Edge>]) {
    let (mut ways, mut unmerged) = (Vec::new(), Vec::new());
    for edges in layers.iter_mut().rev() {
        // The ways on from each state, and where each state has its own among them.
        let mut runs = Vec::new();
        ways.clear();
        for own in edges.chunk_by(|a, b| a.from == b.from) {
            let start = ways.len();
            unmerged.clear();
            unmerged.extend(own.iter().filter_map(|edge| Some(((*renamed.get(edge.to)?)?, edge.digits))));
            unmerged.sort_unstable_by_key(|&(to, _)| to);
            let merged = |alike: &[(usize, Digits)]| {
                (alike[0].0, alike.iter().fold(Digits::NONE, |all, way| all | way.1))
            };
            ways.extend(unmerged.chunk_by(|a, b| a.0 == b.0).map(merged));
            runs.extend((ways.len() > start).then_some((own[0].from, start..ways.len())));
        }
        let mut earlier = vec![None; edges.last().map_or(0, |last| last.from + 1)];
        let mut numbers = FxHashMap::with_capacity_and_hasher(runs.len(), FxBuildHasher);
        edges.clear();
        for (state, run) in runs {
            let (from, own) = (numbers.len(), &ways[run]);
            earlier[state] = Some(*numbers.entry(own).or_insert_with(|| {
                edges.extend(own.iter().map(|&(to, digits)| Edge { from, to, digits }));
                from
            }));
        }
        edges.shrink_to_fit();
        renamed = earlier;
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
