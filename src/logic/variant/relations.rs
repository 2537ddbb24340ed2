//! A puzzle's rules, cut into the relations that a person looks at one at a time.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use model::Digits;
use model::rules::{Cells, Combination, Demand, Equation, Rule, Topology, merged};

use super::implied::{ImpliedSums, Stated};
use super::peers::Peers;
use super::propagator::Form;
use super::relation::Relation;
use crate::step::Candidate;
use crate::step::rule_evidence::Origin;

pub(crate) struct Model {
    pub(super) peers: Peers,
    /// Each rule, or each pair or sum of one that has several.
    pub(super) parts: Vec<Relation>,
    /// The lines that were cut into parts.
    pub(super) lines: Vec<Relation>,
    pub(super) leftovers: Vec<Relation>,
    sums: Vec<Stated>,
    areas: Vec<(Vec<usize>, Combination)>,
    /// They change only when a cell is filled.
    implied: RefCell<Option<Rc<ImpliedSums>>>,
    pub(super) backlog: RefCell<Backlog>,
    /// Hashes of the exact looks that have found nothing. They would not later either, while their cells stay the same.
    pub(super) fruitless: RefCell<HashSet<u64>>,
}

/// What one solving has learnt from its searches for forcing steps.
#[derive(Default)]
pub(super) struct Backlog {
    pub searches: usize,
    /// Candidates that are known to fail, and may not have been eliminated yet.
    pub failing: Vec<Candidate>,
}

impl Model {
    pub fn new(rules: &Topology) -> Self {
        let (parts, lines, leftovers, sums, areas, implied, backlog, fruitless) = Default::default();
        let mut model = Self {
            peers: Peers::new(rules),
            parts,
            lines,
            leftovers,
            sums,
            areas,
            implied,
            backlog,
            fruitless,
        };
        for (index, rule) in rules.constraints.iter().enumerate() {
            model.add(index, rule, rules);
        }
        if !model.sums.is_empty() {
            let mut areas = rules.areas();
            areas.sort_by_key(Vec::len);
            model.areas = areas.into_iter().map(|area| (area.clone(), rules.sum_over(&area))).collect();
        }
        // Of two single houses, they say no more than an intersection does.
        for balance in rules.balances().into_iter().filter(|balance| balance.houses[0].len() > 1) {
            let (cells, form) = (balance.cells.concat(), Form::Balance(balance.cells.clone()));
            model.leftovers.push(Relation::new(
                vec![Origin::Leftovers(balance)],
                &cells,
                vec![form],
                &model.peers,
            ));
        }
        model
    }

    fn add(&mut self, index: usize, rule: &Rule, rules: &Topology) {
        let demands = rule.demands(&rules.setting);
        self.sums.extend(demands.iter().filter_map(equation_of).map(|equation| (equation, index)));
        let relation = |demands: &[Demand]| {
            let (forms, cells): (Vec<_>, Vec<_>) =
                demands.iter().filter_map(|it| Form::of(it.clone(), rules.shape.size(), &self.peers)).unzip();
            let mut relation = Relation::new(Vec::new(), &cells.concat(), forms, &self.peers);
            let is_sum = |demand: &Demand| matches!(demand, Demand::Sum { .. });
            let equations = demands.iter().filter(|it| is_sum(it)).filter_map(equation_of).collect();
            relation.origins.push(Origin::Rule { rule: index, cells: relation.cells.clone(), equations });
            relation
        };
        let is_divisible = |demand: &Demand| matches!(demand, Demand::Pair { .. } | Demand::Sum { .. });
        if demands.len() < 2 || rule.kind.rise.is_some() || !demands.iter().all(is_divisible) {
            return self.parts.extend((!demands.is_empty()).then(|| relation(&demands)));
        }
        // A mark on a cell is one thought, however many cells it speaks of.
        let is_same_mark = |a: &Demand, b: &Demand| match (a, b) {
            (Demand::Pair { cells: a, .. }, Demand::Pair { cells: b, .. }) => {
                rule.kind.cells == Cells::Set && a[0] == b[0]
            }
            _ => false,
        };
        self.parts.extend(demands.chunk_by(is_same_mark).map(relation));
        self.lines.extend(matches!(rule.kind.cells, Cells::Path(_)).then(|| relation(&demands)));
    }

    pub(super) fn implied_sums(&self, filled: &[u8]) -> Rc<ImpliedSums> {
        let mut latest = self.implied.borrow_mut();
        latest.take_if(|latest| latest.filled != filled);
        latest.get_or_insert_with(|| ImpliedSums::new(&self.areas, &self.sums, filled).into()).clone()
    }
}

/// Two cells with a fixed total count as a sum too.
fn equation_of(demand: &Demand) -> Option<Equation> {
    match demand {
        Demand::Sum { terms, total } => Some((merged(terms), *total)),
        Demand::Pair { cells, partners } => {
            let each = || (1..).zip(partners).filter(|(_, own)| !own.is_empty());
            let total = each().next().map(|(value, own)| value + own.sum())?;
            each()
                .all(|(value, &own)| own == Digits::within(total - value, total - value))
                .then(|| (merged(&cells.map(|cell| (cell, 1))), total))
        }
        _ => None,
    }
}
