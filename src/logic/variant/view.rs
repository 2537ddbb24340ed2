//! A position as relations see it. It has no parameter for the size, so the code that uses it is compiled once.

use std::cell::OnceCell;
use std::rc::Rc;

use model::Digits;
use model::rules::Topology;

use super::implied::ImpliedSums;
use super::peers::WideCellSet;
use super::relation::Relation;
use super::relations::RuleRelations;
use crate::position::Position;
use crate::step::{Candidate, Choice, Fact};

pub(crate) struct RuleView<'a> {
    pub(super) rules: &'a Topology,
    pub(super) rule_relations: &'a RuleRelations,
    /// 0 for a blank.
    pub(super) filled: &'a [u8],
    /// The candidates of a blank, or the value of a filled cell.
    pub(super) values: Vec<Digits>,
    pub(super) all: Digits,
    implied: OnceCell<Rc<ImpliedSums>>,
}

impl<'a> RuleView<'a> {
    pub fn of<const W: usize>(position: &'a Position<W>) -> Self {
        Self {
            rules: position.rules(),
            rule_relations: position.rule_relations(),
            filled: position.grid.cells(),
            values: position.values_by_cell(),
            all: Digits::up_to(position.size),
            implied: Default::default(),
        }
    }

    pub(super) fn is_blank(&self, cell: usize) -> bool {
        self.filled[cell] == 0
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.filled.len()).filter(|&cell| self.is_blank(cell))
    }

    pub(super) fn blanks_of<'r>(&'r self, relation: &'r Relation) -> impl Iterator<Item = usize> + Clone {
        relation.cells.iter().copied().filter(|&cell| self.is_blank(cell))
    }

    /// The blanks among the cells that have the value.
    pub(super) fn places<'c>(&'c self, cells: &'c [usize], value: u8) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(move |&cell| self.is_blank(cell) && self.values[cell].contains(value))
    }

    /// That none of the values is in any of the cells, as far as that is news.
    pub(super) fn without(&self, cells: WideCellSet, values: Digits) -> impl Iterator<Item = Fact> {
        let each = move |cell: usize| {
            (self.values[cell] & values).iter().map(move |value| Fact::is_not(cell, value))
        };
        cells.iter().filter(|&cell| self.is_blank(cell)).flat_map(each)
    }

    /// The places of each value in each house, and the values of each blank, where there are several.
    pub(super) fn choices(&self) -> impl Iterator<Item = (Choice, Vec<Candidate>)> {
        let in_house = move |house: usize, value: u8| {
            let places = self.places(&self.rules.houses[house].cells, value);
            (Choice::House { house, value }, places.map(|cell| Candidate { cell, value }).collect::<Vec<_>>())
        };
        let in_cell = |cell| {
            (Choice::Cell(cell), self.values[cell].iter().map(|value| Candidate { cell, value }).collect())
        };
        let houses = (0..self.rules.houses.len())
            .flat_map(move |house| self.all.iter().map(move |value| in_house(house, value)));
        houses.chain(self.blanks().map(in_cell)).filter(|(_, options)| options.len() > 1)
    }

    pub(super) fn implied_sums(&self, blanks: usize) -> &[Relation] {
        let all = self.implied.get_or_init(|| self.rule_relations.implied_sums(self.filled));
        all.with_blanks(blanks, &self.rule_relations.sums, self.rules, &self.rule_relations.peers)
    }

    /// The rules, whole and in parts, and the innies and outies of up to so many blanks, if they have a blank left.
    pub(super) fn relations(&self, most_blanks: usize) -> impl Iterator<Item = &Relation> {
        let implied = (2..=most_blanks).flat_map(|count| self.implied_sums(count));
        let stated = self.rule_relations.parts.iter().chain(&self.rule_relations.lines);
        stated.chain(implied).filter(|relation| self.blanks_of(relation).next().is_some())
    }
}
