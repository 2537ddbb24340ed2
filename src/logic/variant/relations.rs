//! A puzzle's rules, cut into the relations that a person looks at one at a time.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::convert::Infallible;
use std::rc::Rc;

use model::constraints::{CompiledRules, Constraint, Equation};
use model::rules::{Cells, Rules};
use model::{DigitRange, Digits};

use super::implied::{ImpliedSums, StatedSums, SumFinder};
use super::layouts::Layouts;
use super::peers::Peers;
use super::propagator::Propagator;
use super::relation::Relation;
use super::tally::Survey;
use crate::step::Candidate;
use crate::step::rule_evidence::Origin;

/// A rule that ties a cell to more others than this would make too many triples.
const MOST_PAIRS_OF_A_CELL: usize = 12;

pub(crate) struct RuleRelations {
    pub(super) peers: Peers,
    /// Each rule, or each pair or sum of one that has several.
    pub(super) parts: Vec<Relation>,
    /// The lines that were cut into parts.
    pub(super) lines: Vec<Relation>,
    pub(super) leftovers: Vec<Relation>,
    compiled: Rc<CompiledRules>,
    pub(super) sums: StatedSums,
    triples: OnceCell<Vec<Relation>>,
    /// For each kind whose pairs all leave their cells the same values: the indices of those parts, and the values.
    pub(super) restricting_kinds: Vec<(Vec<usize>, Digits)>,
    digits: DigitRange,
    implied: RefCell<SumFinder>,
    /// For each measure, by what it makes of each value.
    pub(super) surveys: RefCell<HashMap<Vec<i32>, Survey>>,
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
            triples: OnceCell::new(),
            restricting_kinds: Vec::new(),
            digits: rules.shape.digits(),
            implied: RefCell::default(),
            surveys: RefCell::default(),
            backlog: RefCell::default(),
            fruitless: RefCell::default(),
        };
        for (index, constraints) in compiled.by_rule.iter().enumerate() {
            relations.add(index, constraints, rules);
        }
        relations.restricting_kinds = restricting_kinds(&relations.parts, rules);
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
        if let Some(layouts) = Layouts::of(rule, self.digits) {
            let mut relation = relation(constraints);
            relation.propagators = vec![Propagator::Layouts(layouts.into())];
            return self.parts.push(relation);
        }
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

    /// Two pairs that share their first cell, and whose other cells see each other or are a pair too.
    pub(super) fn triples(&self) -> &[Relation] {
        self.triples.get_or_init(|| {
            let mut pairs_of = BTreeMap::<usize, Vec<(usize, &Relation)>>::new();
            for part in
                self.parts.iter().filter(|part| matches!(*part.propagators, [Propagator::Pair { .. }]))
            {
                let [a, b] = *part.cells else { continue };
                pairs_of.entry(a).or_default().push((b, part));
                pairs_of.entry(b).or_default().push((a, part));
            }
            let mut all = Vec::new();
            for (&middle, pairs) in pairs_of.iter().filter(|(_, pairs)| pairs.len() <= MOST_PAIRS_OF_A_CELL) {
                for (at, &(b, second)) in pairs.iter().enumerate() {
                    for &(a, first) in pairs[..at].iter().filter(|pair| pair.0 != b) {
                        let third = pairs_of[&a].iter().find(|pair| pair.0 == b).map(|pair| pair.1);
                        if third.map_or(self.peers.see(a, b), |_| middle < a.min(b)) {
                            let start = Relation::new(Vec::new(), &[middle], Vec::new(), &self.peers);
                            let parts = [first, second].into_iter().chain(third);
                            all.push(parts.fold(start, |all, part| all.joined(part, &self.peers)));
                        }
                    }
                }
            }
            all
        })
    }

    pub(super) fn implied_sums(&self, filled: &[u8]) -> Rc<ImpliedSums> {
        let areas = if self.sums.equations.is_empty() { &[] } else { self.compiled.areas() };
        self.implied.borrow_mut().sums_in(filled, areas, &self.sums, self.digits)
    }
}

fn restricting_kinds(parts: &[Relation], rules: &Rules) -> Vec<(Vec<usize>, Digits)> {
    let mut kinds = BTreeMap::<_, Vec<usize>>::new();
    for (index, part) in parts.iter().enumerate() {
        let rule = &rules.variant_rules[part.origins[0].rules()[0]];
        if rule.kind.definition.is_none() && matches!(rule.kind.cells, Cells::Domino | Cells::Path(_)) {
            kinds.entry((rule.kind.key(), &rule.numbers)).or_default().push(index);
        }
    }
    let all = rules.shape.all_values();
    let left = |&index: &usize| {
        let [Propagator::Pair { partners, .. }] = &*parts[index].propagators else { return all };
        let firsts =
            all.iter().zip(partners).filter(|(_, own)| !own.is_empty()).map(|(value, _)| value).collect();
        if firsts == partners.iter().fold(Digits::NONE, |all, &own| all | own) { firsts } else { all }
    };
    let with_left = |own: Vec<usize>| {
        let first = left(&own[0]);
        (own.len() > 1 && first != all && own.iter().all(|index| left(index) == first))
            .then_some((own, first))
    };
    kinds.into_values().filter_map(with_left).collect()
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
