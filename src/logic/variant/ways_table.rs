//! Every way to fill a small relation, kept for as long as its cells only lose candidates.

use std::rc::Rc;

use model::Digits;

use super::relation::Relation;
use super::view::RuleView;
use crate::step::rule_evidence::Origin;

/// Four cells with nine candidates each. A longer line has a table only if it rises, which leaves few ways.
const MOST_COMBINATIONS: usize = 6561;
const MOST_WAYS: usize = 3000;

pub(super) struct WaysTable {
    pub cells: Vec<usize>,
    /// The values of each cell that it was made for.
    domains: Vec<Digits>,
    /// One way after another, each with a value for every cell.
    ways: Vec<u8>,
}

impl WaysTable {
    fn new(relation: &Relation, values: &[Digits]) -> Option<Self> {
        let mut ways = Vec::new();
        let is_whole = relation.each_way(&mut values.to_vec(), &mut { 3 * MOST_WAYS }, &mut |way| {
            ways.extend(relation.cells.iter().filter_map(|&cell| way[cell].lowest()));
            ways.len() <= MOST_WAYS * relation.cells.len()
        });
        is_whole.then(|| Self { cells: relation.cells.clone(), domains: relation.values_in(values), ways })
    }

    /// Whether it has all the ways that these values allow.
    pub fn covers(&self, values: &[Digits]) -> bool {
        self.cells.iter().zip(&self.domains).all(|(&cell, &domain)| (values[cell] - domain).is_empty())
    }

    pub fn ways_in<'a>(&'a self, values: &'a [Digits]) -> impl Iterator<Item = &'a [u8]> + Clone {
        let fit_all =
            self.cells.iter().zip(&self.domains).all(|(&cell, &own)| (own - values[cell]).is_empty());
        let fits = move |way: &&[u8]| {
            fit_all || way.iter().zip(&self.cells).all(|(&value, &cell)| values[cell].contains(value))
        };
        self.ways.chunks(self.cells.len()).filter(fits)
    }

    /// The same for just these values, which is quicker to go through.
    pub fn narrowed(&self, values: &[Digits]) -> Self {
        let domains = self.cells.iter().map(|&cell| values[cell]).collect();
        Self { cells: self.cells.clone(), domains, ways: self.ways_in(values).flatten().copied().collect() }
    }
}

impl RuleView<'_> {
    /// `None` if it has too many ways. That of a pair holds whatever the candidates are.
    pub(super) fn table_of(&self, relation: &Relation) -> Option<Rc<WaysTable>> {
        let mut kept = relation.table.borrow_mut();
        if kept.as_ref().is_some_and(|table| table.covers(&self.values)) {
            return kept.clone();
        }
        let combinations =
            relation.cells.iter().fold(1, |all: usize, &cell| all.saturating_mul(self.values[cell].len()));
        *kept = match relation.cells.len() {
            0 => None,
            1 | 2 => WaysTable::new(relation, &vec![self.all; self.values.len()]),
            _ if combinations <= MOST_COMBINATIONS || self.is_rising(relation) => {
                WaysTable::new(relation, &self.values)
            }
            _ => None,
        }
        .map(Rc::new);
        kept.clone()
    }

    pub(super) fn is_rising(&self, relation: &Relation) -> bool {
        matches!(relation.origins[0], Origin::Rule { rule, .. } if self.rules.variant_rules[rule].kind.rise.is_some())
    }
}
