//! Values that depend on digits, as a graph in which equal terms are one node and all that is known is folded away.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::DigitRange;
use crate::constraints::Formula;
use crate::constraints::operation::{Bounds, Node, Operation, decided, scaled};

/// The index of a node.
pub(super) type Term = usize;
pub(super) const NO: Term = 0;
pub(super) const YES: Term = 1;
/// Sums and differences of a few such numbers do not overflow.
pub(super) const LARGEST: i64 = 1_000_000_000_000_000_000;

#[derive(Clone)]
pub(super) struct Terms {
    pub range: DigitRange,
    pub nodes: Vec<Node>,
    bounds: Vec<Bounds>,
    known: FxHashMap<Node, Term>,
    /// The commonest terms, which are quicker to find so.
    constants: FxHashMap<i64, Term>,
    digits: FxHashMap<usize, Term>,
    /// A measure of the time taken, which is the same on every machine.
    pub work: usize,
    /// Whether a value has gone past [`LARGEST`]. Later terms then mean nothing.
    pub has_overflowed: bool,
}

/// The rows of a table with their values in the order of the sorted operands, and in order themselves.
fn reordered(rows: &[i64], operands: &[Term]) -> Arc<[i64]> {
    let mut order = Vec::from_iter(0..operands.len());
    order.sort_by_key(|&place| operands[place]);
    let moved =
        Vec::from_iter(rows.chunks(order.len()).flat_map(|row| order.iter().map(|&place| row[place])));
    let mut rows = Vec::from_iter(moved.chunks(order.len()));
    rows.sort_unstable();
    rows.concat().into()
}

impl Terms {
    pub fn new(range: DigitRange) -> Self {
        let (nodes, bounds, known, constants, digits) = Default::default();
        let mut terms =
            Self { range, nodes, bounds, known, constants, digits, work: 0, has_overflowed: false };
        terms.constant(0);
        terms.constant(1);
        terms
    }

    pub fn bounds(&self, term: Term) -> Bounds {
        self.bounds[term]
    }

    pub fn value(&self, term: Term) -> Option<i64> {
        decided(self.bounds[term])
    }

    pub fn is_truth(&self, term: Term) -> bool {
        self.bounds[term][0] >= 0 && self.bounds[term][1] <= 1
    }

    fn intern(&mut self, node: Node, bounds: Bounds) -> Term {
        self.work += 1 + node.operands.len();
        if bounds[0] < -LARGEST || bounds[1] > LARGEST {
            self.has_overflowed = true;
            return NO;
        }
        *self.known.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.bounds.push(bounds);
            self.nodes.len() - 1
        })
    }

    pub fn constant(&mut self, value: i64) -> Term {
        if let Some(&known) = self.constants.get(&value) {
            return known;
        }
        let term =
            self.intern(Node { operation: Operation::Constant(value), operands: [].into() }, [value; 2]);
        self.constants.insert(value, term);
        term
    }

    pub fn digit(&mut self, cell: usize) -> Term {
        if let Some(&known) = self.digits.get(&cell) {
            return known;
        }
        let term = self
            .apply(Operation::Lookup { cell, table: self.range.iter().map(i64::from).collect() }, Vec::new());
        self.digits.insert(cell, term);
        term
    }

    /// The cell, if the term is just its digit.
    pub fn as_cell(&self, term: Term) -> Option<usize> {
        let (cell, table) = self.as_lookup(term)?;
        table.iter().copied().eq(self.range.iter().map(i64::from)).then_some(cell)
    }

    pub fn as_lookup(&self, term: Term) -> Option<(usize, &[i64])> {
        let Operation::Lookup { cell, table } = &self.nodes[term].operation else { return None };
        Some((*cell, table))
    }

    /// Folds it to a constant or to a lookup, if it can.
    pub fn apply(&mut self, mut operation: Operation, mut operands: Vec<Term>) -> Term {
        let bounds = operation.bounds(&operands, |operand| self.bounds[operand]);
        if let Some(value) = decided(bounds) {
            return self.constant(value);
        }
        let mut open = operands.iter().filter(|&&operand| self.value(operand).is_none());
        let cell_of = |operand: &Term| Some(self.as_lookup(*operand)?.0);
        let only_cell =
            open.next().and_then(cell_of).filter(|&cell| open.all(|it| cell_of(it) == Some(cell)));
        if let Some(cell) = only_cell {
            let at = |digit: usize, operand| {
                self.as_lookup(operand).map_or(self.bounds[operand], |it| [it.1[digit]; 2])
            };
            let table: Arc<[i64]> = (0..self.range.count())
                .map(|digit| operation.bounds(&operands, |it| at(digit, it))[0])
                .collect();
            self.work += operands.len();
            return self.apply(Operation::Lookup { cell, table }, Vec::new());
        }
        if let (Operation::Among(rows), false) = (&mut operation, operands.is_sorted()) {
            *rows = reordered(rows, &operands);
            operands.sort_unstable();
        } else if operation.commutes() {
            operands.sort_unstable();
        }
        self.intern(Node { operation, operands: operands.into() }, bounds)
    }

    /// Each term counts by its factor.
    pub fn sum(&mut self, parts: impl IntoIterator<Item = (Term, i64)>, mut constant: i64) -> Term {
        let (mut flat, mut extent) = (Vec::new(), constant.saturating_abs());
        for (term, factor) in parts {
            let Node { operation, operands } = &self.nodes[term];
            let own = match operation {
                Operation::Constant(own) => *own,
                Operation::Sum { factors, constant } => {
                    flat.extend(
                        operands.iter().zip(factors).map(|(&it, own)| (it, own.saturating_mul(factor))),
                    );
                    *constant
                }
                _ => {
                    flat.push((term, factor));
                    0
                }
            };
            constant = constant.saturating_add(own.saturating_mul(factor));
            extent = extent.saturating_add(own.saturating_mul(factor).saturating_abs());
        }
        for &(term, factor) in &flat {
            let [low, high] = scaled(self.bounds[term], factor);
            extent = extent.saturating_add(high.max(low.saturating_neg()));
        }
        self.work += flat.len();
        if extent > LARGEST {
            self.has_overflowed = true;
            return NO;
        }
        if flat.is_empty() {
            return self.constant(constant);
        }
        flat.sort_unstable();
        let merged = flat
            .chunk_by(|a, b| a.0 == b.0)
            .map(|alike| (alike[0].0, alike.iter().map(|it| it.1).sum::<i64>()));
        let (operands, factors): (Vec<Term>, Vec<i64>) = merged.filter(|&(_, factor)| factor != 0).unzip();
        match (&*operands, &*factors, constant) {
            ([], ..) => self.constant(constant),
            (&[only], [1], 0) => only,
            _ => self.apply(Operation::Sum { factors: factors.into(), constant }, operands),
        }
    }

    pub fn difference(&mut self, a: Term, b: Term) -> Term {
        self.sum([(a, 1), (b, -1)], 0)
    }

    pub fn product(&mut self, factors: Vec<Term>) -> Term {
        let (mut open, mut constant) = (Vec::new(), 1_i64);
        for factor in self.flattened(factors, &Operation::Product) {
            match self.value(factor) {
                Some(value) => constant = constant.saturating_mul(value),
                None => open.push(factor),
            }
        }
        let product = if let [only] = *open { only } else { self.apply(Operation::Product, open) };
        self.sum([(product, constant)], 0)
    }

    fn flattened(&mut self, terms: Vec<Term>, operation: &Operation) -> Vec<Term> {
        let mut all = Vec::with_capacity(terms.len());
        for term in terms {
            match &self.nodes[term] {
                // Long ones stay whole, so that a chain of them does not grow with its square.
                node if node.operation == *operation && node.operands.len() <= 1000 => {
                    all.extend(&node.operands)
                }
                _ => all.push(term),
            }
        }
        self.work += all.len();
        all
    }

    /// `a - b` and `b - a` are then one term.
    fn up_to_sign(&mut self, term: Term) -> Term {
        match &self.nodes[term].operation {
            Operation::Sum { factors, .. } if factors[0] < 0 => self.sum([(term, -1)], 0),
            _ => term,
        }
    }

    pub fn abs(&mut self, term: Term) -> Term {
        let term = self.up_to_sign(term);
        self.apply(Operation::Abs, vec![term])
    }

    /// Also whether a number is zero.
    pub fn not(&mut self, term: Term) -> Term {
        let term = self.up_to_sign(term);
        match &self.nodes[term] {
            Node { operation: Operation::IsZero, operands } if self.is_truth(operands[0]) => operands[0],
            _ => self.apply(Operation::IsZero, vec![term]),
        }
    }

    pub fn truth(&mut self, term: Term) -> Term {
        if self.is_truth(term) {
            return term;
        }
        let is_zero = self.not(term);
        self.not(is_zero)
    }

    pub fn equal(&mut self, a: Term, b: Term) -> Term {
        let difference = self.difference(a, b);
        self.not(difference)
    }

    /// Whether `a` is above `b` by at least `margin`.
    pub fn exceeds(&mut self, a: Term, b: Term, margin: i64) -> Term {
        let surplus = self.sum([(a, 1), (b, -1)], 1 - margin);
        self.apply(Operation::IsPositive, vec![surplus])
    }

    fn junction(&mut self, operation: Operation, mut truths: Vec<Term>, neutral: Term) -> Term {
        truths.retain(|&truth| truth != neutral);
        if truths.len() < 2 {
            return truths.pop().unwrap_or(neutral);
        }
        let mut all = self.flattened(truths, &operation);
        all.sort_unstable();
        all.dedup();
        match *all {
            [only] => only,
            _ => self.apply(operation, all),
        }
    }

    pub fn all(&mut self, truths: impl Into<Vec<Term>>) -> Term {
        self.junction(Operation::All, truths.into(), YES)
    }

    pub fn any(&mut self, truths: impl Into<Vec<Term>>) -> Term {
        self.junction(Operation::Any, truths.into(), NO)
    }

    pub fn implies(&mut self, condition: Term, consequence: Term) -> Term {
        if condition == YES {
            return consequence;
        }
        let otherwise = self.not(condition);
        self.any([otherwise, consequence])
    }

    pub fn choice(&mut self, condition: Term, then: Term, otherwise: Term) -> Term {
        match (condition, then, otherwise) {
            (NO, ..) => otherwise,
            _ if condition == YES || then == otherwise => then,
            (_, _, NO) if self.is_truth(then) => self.all([condition, then]),
            (_, _, YES) if self.is_truth(then) => self.implies(condition, then),
            (_, YES, _) if self.is_truth(otherwise) => self.any([condition, otherwise]),
            _ => self.apply(Operation::Choice, vec![condition, then, otherwise]),
        }
    }

    /// Those that a term is made of, itself last.
    fn parts_of(&self, term: Term) -> Vec<Term> {
        let mut waiting = std::collections::BinaryHeap::from([term]);
        let mut all = Vec::new();
        while let Some(next) = waiting.pop() {
            if all.last() != Some(&next) {
                all.push(next);
                waiting.extend(&self.nodes[next].operands);
            }
        }
        all.reverse();
        all
    }

    /// Its cells are in the order in which they were first read.
    pub fn formula(&self, term: Term) -> Formula {
        let (parts, mut cells) = (self.parts_of(term), Vec::new());
        let node = |&part: &Term| {
            let mut node = self.nodes[part].clone();
            node.operands.iter_mut().for_each(|operand| *operand = parts.partition_point(|it| it < operand));
            if let Operation::Lookup { cell, .. } = &mut node.operation {
                *cell = cells.iter().position(|own| own == cell).unwrap_or_else(|| {
                    cells.push(*cell);
                    cells.len() - 1
                });
            }
            node
        };
        let nodes = parts.iter().map(node).collect();
        Formula { cells, nodes }
    }

    /// The term of a formula, with each cell's image in its place.
    pub fn moved(&mut self, formula: &Formula, image: &dyn Fn(usize) -> usize) -> Term {
        let mut images = Vec::new();
        for Node { operation, operands } in formula.nodes.iter().cloned() {
            let operands: Vec<Term> = operands.iter().map(|&operand| images[operand]).collect();
            images.push(match operation {
                Operation::Lookup { cell, table } => {
                    self.apply(Operation::Lookup { cell: image(formula.cells[cell]), table }, operands)
                }
                Operation::Sum { factors, constant } => self.sum(operands.into_iter().zip(factors), constant),
                Operation::IsZero => self.not(operands[0]),
                Operation::Abs => self.abs(operands[0]),
                operation => self.apply(operation, operands),
            });
        }
        images[images.len() - 1]
    }
}
