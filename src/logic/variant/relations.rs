//! A puzzle's rules, cut into the relations that a person looks at one at a time.

use std::cell::RefCell;
use std::collections::HashSet;
use std::convert::Infallible;
use std::rc::Rc;

use model::constraints::{CompiledRules, Constraint, Equation};
use model::rules::{Cells, Rules};
use model::{DigitRange, Digits};

use super::implied::{ImpliedSums, StatedSums};
use super::peers::Peers;
use super::propagator::Propagator;
use super::relation::Relation;
use crate::step::Candidate;
use crate::step::rule_evidence::Origin;

pub(crate) struct RuleRelations {
    pub(super) peers: Peers,
    /// Each rule, or each pair or sum of one that has several.
    pub(super) parts: Vec<Relation>,
    /// The lines that were cut into parts.
    pub(super) lines: Vec<Relation>,
    pub(super) leftovers: Vec<Relation>,
    compiled: Rc<CompiledRules>,
    sums: StatedSums,
    digits: DigitRange,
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

impl RuleRelations {
    pub fn new(rules: &Rules) -> Self {
        let Ok(compiled) = CompiledRules::of(rules, || Ok::<_, Infallible>(()));
        let mut relations = Self {
            peers: Peers::new(rules),
            parts: Vec::new(),
            lines: Vec::new(),
            leftovers: Vec::new(),
            compiled: compiled.clone(),
            sums: StatedSums::default(),
            digits: rules.shape.digits(),
            implied: RefCell::default(),
            backlog: RefCell::default(),
            fruitless: RefCell::default(),
        };
        for (index, constraints) in compiled.by_rule.iter().enumerate() {
            relations.add(index, constraints, rules);
        }
        // Of two single houses, they say no more than an intersection does.
        for leftover in compiled.leftovers.iter().filter(|leftover| leftover.houses[0].len() > 1) {
            let origins = vec![Origin::Leftovers(leftover.clone())];
            let propagators = vec![Propagator::Leftover(leftover.cells.clone())];
            relations.leftovers.push(Relation::new(
                origins,
                &leftover.cells.concat(),
                propagators,
                &relations.peers,
            ));
        }
        relations
    }

    fn add(&mut self, index: usize, constraints: &[Constraint], rules: &Rules) {
        let rule = &rules.variant_rules[index];
        for equation in constraints.iter().filter_map(equation_of) {
            self.sums.equations.push(equation);
            self.sums.rules.push(index);
        }
        let relation = |constraints: &[Constraint]| {
            let (propagators, cells): (Vec<_>, Vec<_>) = constraints
                .iter()
                .filter_map(|it| Propagator::of(it, rules.shape.digit_count(), &self.peers))
                .unzip();
            let mut relation = Relation::new(Vec::new(), &cells.concat(), propagators, &self.peers);
            let is_sum = |constraint: &Constraint| matches!(constraint, Constraint::Sum(_));
            let equations = constraints.iter().filter(|it| is_sum(it)).filter_map(equation_of).collect();
            relation.origins.push(Origin::Rule { rule: index, cells: relation.cells.clone(), equations });
            relation
        };
        let is_divisible =
            |constraint: &Constraint| matches!(constraint, Constraint::Pair { .. } | Constraint::Sum(_));
        let is_one_thought = rule.kind.definition.is_none() && !constraints.iter().all(is_divisible);
        if constraints.len() < 2 || rule.kind.rise.is_some() || is_one_thought {
            return self.parts.extend((!constraints.is_empty()).then(|| relation(constraints)));
        }
        // A mark on a cell is one thought, however many cells it speaks of.
        let is_same_mark = |a: &Constraint, b: &Constraint| match (a, b) {
            (Constraint::Pair { cells: a, .. }, Constraint::Pair { cells: b, .. }) => {
                rule.kind.cells == Cells::Set && rule.kind.definition.is_none() && a[0] == b[0]
            }
            _ => false,
        };
        self.parts.extend(constraints.chunk_by(is_same_mark).map(relation));
        if matches!(rule.kind.cells, Cells::Path(_)) {
            self.lines.push(relation(constraints));
        }
    }

    pub(super) fn implied_sums(&self, filled: &[u8]) -> Rc<ImpliedSums> {
        let mut latest = self.implied.borrow_mut();
        latest.take_if(|latest| latest.filled != filled);
        let areas = if self.sums.equations.is_empty() { &[] } else { self.compiled.areas() };
        latest.get_or_insert_with(|| ImpliedSums::new(areas, &self.sums, filled, self.digits).into()).clone()
    }
}

/// Two cells with a fixed total count as a sum too.
fn equation_of(constraint: &Constraint) -> Option<Equation> {
    match constraint {
        Constraint::Sum(equation) => Some(equation.clone()),
        Constraint::Pair { cells, partners } => {
            let mut possible = (1..).zip(partners).filter(|(_, own)| !own.is_empty()).peekable();
            let total = possible.peek().map(|(value, own)| value + own.sum())?;
            if !possible.all(|(value, &own)| own == Digits::within(total - value, total - value)) {
                return None;
            }
            equation_of(&Constraint::sum(cells.map(|cell| (cell, 1)), total))
        }
        _ => None,
    }
}
