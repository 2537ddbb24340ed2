//! A rule that reads its cells in order, as a finite automaton with a layer of edges for each cell.

use std::hash::Hash;

use rustc_hash::FxHashMap;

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
        for place in 0..cells.len() {
            let (mut numbers, mut reached, mut edges) = (FxHashMap::default(), Vec::new(), Vec::new());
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

    pub fn edge_count(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }
}

/// Drops the states that lead to no goal, and merges those with the same edges. `renamed` has the new number of
/// each last state.
fn minimise(mut renamed: Vec<Option<usize>>, layers: &mut [Vec<Edge>]) {
    for edges in layers.iter_mut().rev() {
        let old = std::mem::take(edges);
        let mut earlier = vec![None; old.last().map_or(0, |last| last.from + 1)];
        let (mut numbers, mut ways) = (FxHashMap::<Vec<(usize, Digits)>, usize>::default(), Vec::new());
        for own in old.chunk_by(|a, b| a.from == b.from) {
            ways.clear();
            ways.extend(own.iter().filter_map(|edge| Some(((*renamed.get(edge.to)?)?, edge.digits))));
            ways.sort_unstable_by_key(|&(to, _)| to);
            ways.dedup_by(|later, first| {
                first.1 |= if later.0 == first.0 { later.1 } else { Digits::NONE };
                later.0 == first.0
            });
            if !ways.is_empty() && !numbers.contains_key(&ways) {
                let from = numbers.len();
                edges.extend(ways.iter().map(|&(to, digits)| Edge { from, to, digits }));
                numbers.insert(ways.clone(), from);
            }
            earlier[own[0].from] = numbers.get(&ways).copied();
        }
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
