//! Builds the automaton of a formula. Its cells are read in turn, and a state is what is left of the formula then.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::Digits;
use crate::constraints::operation::{Bounds, FALSE, Node, Operation, TRUE, decided, lookup_bounds};
use crate::constraints::{Automaton, Edge, Formula};

/// Past these, an automaton costs more to build or to run than it saves.
const MOST_STATES_IN_A_LAYER: usize = 700;
const MOST_WORK: usize = 1_500_000;
const MOST_EDGES: usize = 6_000;
const MOST_WORK_IN_A_PUZZLE: usize = 40 * MOST_WORK;

/// One way to reach a state, which stands for all the others.
#[derive(Clone)]
struct Residue {
    bounds: Vec<Bounds>,
    /// The nodes that are not decided and still matter, from the whole down.
    open: Vec<usize>,
    /// Equal for two residues only if they are the same function of the cells to come.
    key: Vec<i64>,
}

struct Unfolding<'a> {
    nodes: &'a [Node],
    size: usize,
    is_needed: Vec<bool>,
    work: usize,
    most_work: usize,
}

impl Unfolding<'_> {
    /// Finds its open nodes and its key. Only the `candidates` can be open.
    fn summarise(&mut self, residue: &mut Residue, candidates: &[usize]) {
        let Residue { bounds, open, key } = residue;
        open.clear();
        key.clear();
        self.is_needed[self.nodes.len() - 1] = bounds[self.nodes.len() - 1] != TRUE;
        for &index in candidates {
            if !std::mem::take(&mut self.is_needed[index]) {
                continue;
            }
            let Node { operation, operands } = &self.nodes[index];
            let mut operands = &**operands;
            self.work += 1 + operands.len();
            open.push(index);
            key.push(index as i64);
            if let (Operation::Choice, Some(condition)) =
                (operation, operands.first().and_then(|&it| decided(bounds[it])))
            {
                key.push(condition);
                operands = &operands[2 - condition as usize..][..1];
            }
            operands.iter().for_each(|&it| self.is_needed[it] |= decided(bounds[it]).is_none());
            let known = operands.iter().filter_map(|&operand| decided(bounds[operand]));
            let start = key.len();
            match operation {
                Operation::All | Operation::Any | Operation::Lookup { .. } => continue,
                Operation::Sum { factors, .. } => {
                    let terms = operands
                        .iter()
                        .zip(factors)
                        .filter_map(|(&it, factor)| Some(decided(bounds[it])? * factor));
                    key.push(terms.sum());
                }
                Operation::Product => key.push(known.fold(1, i64::saturating_mul)),
                Operation::Ranked(0) => key.extend(known.min()),
                Operation::Ranked(rank) if rank + 1 == operands.len() => key.extend(known.max()),
                Operation::Ranked(_) | Operation::Distinct => {
                    key.extend(known);
                    key[start..].sort_unstable();
                }
                Operation::Accepts(machine) => {
                    let read = operands.iter().take_while(|&&it| decided(bounds[it]).is_some()).count();
                    let states = machine.states_after(operands[..read].iter().map(|&it| bounds[it]));
                    self.work += operands.len() * machine.move_count();
                    key.extend(states.into_iter().map(|state| state as i64).chain(known.skip(read)));
                }
                Operation::Obeys(_) => {
                    self.work += 20 * operands.len();
                    key.extend(known);
                }
                _ => key.extend(known),
            }
            key.push((key.len() - start) as i64);
        }
    }

    /// The digits in classes that the open lookups of a cell do not tell apart.
    fn classes(&self, residue: &Residue, cell: usize) -> Vec<Digits> {
        let mut classes = vec![Digits::up_to(self.size)];
        for &index in &residue.open {
            let Operation::Lookup { cell: own, table } = &self.nodes[index].operation else { continue };
            let mut at = 0;
            while *own == cell && at < classes.len() && classes.len() < self.size {
                let entry = |digit: u8| table[usize::from(digit) - 1];
                let first = classes[at].lowest().map(entry);
                let others: Digits =
                    classes[at].iter().filter(|&digit| Some(entry(digit)) != first).collect();
                classes[at] = classes[at] - others;
                classes.extend((!others.is_empty()).then_some(others));
                at += 1;
            }
        }
        classes
    }

    fn layers(&mut self, start: Residue, order: &[usize]) -> Option<Vec<Vec<Edge>>> {
        let (mut next, mut states, mut layers) = (start.clone(), vec![start], Vec::new());
        for (place, &cell) in order.iter().enumerate() {
            let (mut numbers, mut reached, mut edges) = (FxHashMap::default(), Vec::new(), Vec::new());
            // Layers mostly grow up to the middle, so one that is too dear for that distance shows a failure early.
            let most_work = self.work
                + self.most_work.saturating_sub(self.work) / (order.len() / 2).saturating_sub(place).max(1);
            for (from, state) in states.iter().enumerate() {
                next.bounds.copy_from_slice(&state.bounds);
                for digits in self.classes(state, cell) {
                    for &index in state.open.iter().rev() {
                        let Node { operation, operands } = &self.nodes[index];
                        self.work += 1 + operands.len();
                        next.bounds[index] = match operation {
                            Operation::Lookup { cell: own, table } if *own == cell => {
                                lookup_bounds(table, digits)
                            }
                            Operation::Lookup { .. } => continue,
                            _ => operation.bounds(operands, |operand| next.bounds[operand]),
                        };
                    }
                    if next.bounds[self.nodes.len() - 1] == FALSE {
                        continue;
                    }
                    self.summarise(&mut next, &state.open);
                    let to = numbers.get(&next.key).copied().unwrap_or_else(|| {
                        numbers.insert(next.key.clone(), reached.len());
                        reached.push(Residue {
                            bounds: next.bounds.clone(),
                            open: next.open.clone(),
                            key: Vec::new(),
                        });
                        self.work += self.nodes.len() / 4;
                        reached.len() - 1
                    });
                    edges.push(Edge { from, to, digits });
                }
                if reached.len() > MOST_STATES_IN_A_LAYER || self.work > most_work {
                    return None;
                }
            }
            layers.push(edges);
            states = reached;
        }
        Some(layers)
    }
}

/// Orders of the cells to try. Those that many nodes go by, such as an index, are best read first.
fn orders(formula: &Formula) -> Vec<Vec<usize>> {
    let mut uses = vec![0; formula.cells.len()];
    for &operand in formula.nodes.iter().flat_map(|node| &node.operands) {
        if let Operation::Lookup { cell, .. } = formula.nodes[operand].operation {
            uses[cell] += 1;
        }
    }
    let (mut as_read, mut by_uses) = (Vec::from_iter(0..uses.len()), Vec::from_iter(0..uses.len()));
    by_uses.sort_by_key(|&cell| Reverse(uses[cell]));
    let median = uses[by_uses[by_uses.len() / 2]];
    as_read.sort_by_key(|&cell| Reverse(if uses[cell] > 2 * median { uses[cell] } else { 0 }));
    let mut all = vec![as_read, by_uses];
    all.dedup();
    all
}

/// Builds the automata of one puzzle, within a limit on all the work.
#[derive(Default)]
pub(crate) struct Unfolder {
    /// Lines of one length mostly have the same formula.
    by_shape: FxHashMap<Vec<Node>, Option<Automaton>>,
    pairs: FxHashMap<Vec<Node>, Vec<Digits>>,
    work: usize,
    /// How many were too large.
    failures: u32,
}

impl Unfolder {
    /// For a formula of two cells: for each digit of the first, those that the second may have.
    pub(super) fn partners(&mut self, formula: &Formula, size: usize) -> Vec<Digits> {
        let digits = || 1..=size as u8;
        let partners = |a| digits().filter(|&b| formula.holds_with(|place| [a, b][place])).collect();
        self.pairs.entry(formula.nodes.clone()).or_insert_with(|| digits().map(partners).collect()).clone()
    }

    /// Its cells are the places of the formula's.
    fn unfolded(&mut self, formula: &Formula, order: Vec<usize>, size: usize) -> Option<Automaton> {
        // Where some formulas were too large, the others mostly are too.
        let (nodes, most_work) = (&*formula.nodes, MOST_WORK >> self.failures.saturating_sub(1).min(6));
        let mut unfolding =
            Unfolding { nodes, size, is_needed: vec![false; nodes.len()], work: 0, most_work };
        let mut start = Residue { bounds: Vec::new(), open: Vec::new(), key: Vec::new() };
        formula.evaluate(|_| Digits::up_to(size), &mut start.bounds);
        unfolding.summarise(&mut start, &Vec::from_iter((0..nodes.len()).rev()));
        let layers = unfolding.layers(start, &order);
        self.work += unfolding.work;
        self.failures += u32::from(layers.is_none());
        // After the last cell, the one state that can be left is that of a true formula.
        Some(Automaton::from_layers(order, layers?, vec![true])).filter(|it| it.edge_count() <= MOST_EDGES)
    }

    /// `None` if it would be too large. The formula has at least one cell.
    pub(super) fn automaton(&mut self, formula: &Formula, size: usize) -> Option<Automaton> {
        if !self.by_shape.contains_key(&formula.nodes) && self.work < MOST_WORK_IN_A_PUZZLE {
            let automaton = orders(formula).into_iter().find_map(|order| self.unfolded(formula, order, size));
            self.by_shape.insert(formula.nodes.clone(), automaton);
        }
        let mut automaton = self.by_shape.get(&formula.nodes)?.clone()?;
        automaton.cells.iter_mut().for_each(|cell| *cell = formula.cells[*cell]);
        Some(automaton)
    }
}
