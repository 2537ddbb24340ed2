//! Offers the steps that a relation gives.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::evidence::{claim_of_need, claims_of};
use super::peers::WideCellSet;
use super::relation::{Relation, Strictness};
use super::view::RuleView;
use crate::prelude::*;
use crate::step::rule_evidence::Origin;

pub(super) struct RelationSearch<'a, 'b> {
    pub view: &'a RuleView<'a>,
    pub found: &'a mut Collector<'b>,
    /// What the search goes by.
    pub values: Vec<Digits>,
    /// What the latest relation has left to its cells.
    pub left: Vec<Digits>,
    pub rating: u8,
    /// Whether a step that goes way by way must be able to list them.
    pub lists_ways: bool,
}

impl RelationSearch<'_, '_> {
    /// A step that places a digit comes first, and then the one about the fewest blanks.
    fn cost(&self, relation: &Relation, places: bool) -> Cost {
        let size = self.view.blanks_of(relation).count() + if places { 0 } else { MAX_SIZE };
        Cost { rating: self.rating, size }
    }

    /// Offers all that one relation says, or two together.
    pub fn work_through(
        &mut self,
        relations: &[&Relation],
        technique: Technique,
        strictness: Strictness,
    ) -> Searched {
        self.found.tick()?;
        if let (&[only], Strictness::Plain) = (relations, strictness) {
            if self.found.wants(self.cost(only, true)) && !self.narrow(only, Some(technique), strictness) {
                self.needs(only, technique, strictness);
            }
            return Ok(());
        }
        let (rule_relations, mut hasher) = (self.view.rule_relations, DefaultHasher::new());
        for relation in relations {
            relation.cells.iter().for_each(|&cell| (cell, self.values[cell]).hash(&mut hasher));
            relation.origins.iter().flat_map(Origin::rules).for_each(|rule| rule.hash(&mut hasher));
        }
        if rule_relations.fruitless.borrow().contains(&hasher.finish()) {
            return Ok(());
        }
        let joined = relations.get(1).map(|second| relations[0].joined(second, &rule_relations.peers));
        let relation = joined.as_ref().unwrap_or(relations[0]);
        if self.lists_ways && relation.listed_ways(&mut self.values).is_none() {
            return Ok(());
        }
        if self.found.wants(self.cost(relation, true))
            && !self.narrow(relation, Some(technique), strictness)
            && !self.needs(relation, technique, strictness)
        {
            rule_relations.fruitless.borrow_mut().insert(hasher.finish());
        }
        Ok(())
    }

    /// Offers what the relation says of its own cells, and tells whether that is anything.
    pub fn narrow(
        &mut self,
        relation: &Relation,
        technique: Option<Technique>,
        strictness: Strictness,
    ) -> bool {
        let view = self.view;
        relation.cells.iter().for_each(|&cell| self.left[cell] = self.values[cell]);
        if !relation.narrow_as(&mut self.left, strictness) {
            return false;
        }
        let each = || view.blanks_of(relation).map(|cell| (cell, self.left[cell]));
        let is_decided =
            |&(cell, own): &(usize, Digits)| self.values[cell] != own && view.values[cell].meets(own);
        let mut facts: Vec<_> = each()
            .filter(is_decided)
            .filter_map(|(cell, own)| Some(Fact::is(cell, own.only_value()?)))
            .collect();
        let places = !facts.is_empty();
        if !places {
            for (cell, own) in each() {
                (view.values[cell] - own).iter().for_each(|value| facts.push(Fact::is_not(cell, value)));
            }
        }
        if facts.is_empty() {
            return false;
        }
        let (technique, cost) = match technique {
            None if places && each().count() == 1 && self.values[facts[0].candidate.cell] == view.all => {
                (Technique::RuleSingle, Cost::of(Technique::RuleSingle.rating()))
            }
            _ => (technique.unwrap_or(relation.technique()), self.cost(relation, places)),
        };
        let (values, claims) = (&self.values, claims_of(&facts, view.all));
        self.found.offer(technique, cost, facts, || {
            Evidence::Rule(view.deduction(relation, values, &claims, strictness, None))
        });
        true
    }

    /// The same for what follows from a value that the relation needs. A plain look only asks whether it needs the
    /// value at all, and an exact one also whether it needs it among the cells that another cell sees.
    pub fn needs(&mut self, relation: &Relation, technique: Technique, strictness: Strictness) -> bool {
        let (view, peers) = (self.view, &self.view.rule_relations.peers);
        let sides = match &relation.origins[0] {
            Origin::Leftovers(leftover) => &leftover.cells[..],
            _ => std::slice::from_ref(&relation.cells),
        };
        let is_alone = strictness == Strictness::Plain && relation.propagators.len() == 1;
        let likely = is_alone.then(|| relation.needed(&mut self.values)).flatten().unwrap_or(view.all);
        let mut needed: Vec<(Digits, Vec<usize>)> = Vec::new();
        for (value, side) in likely.iter().flat_map(|value| sides.iter().map(move |side| (value, side))) {
            let (places, only): (WideCellSet, _) = (view.places(side, value).collect(), Digits::only(value));
            let around = match strictness {
                _ if places.len() < 2 => continue,
                Strictness::Plain => peers.of_all(places.iter()),
                Strictness::Exact => {
                    places.iter().fold(WideCellSet::NONE, |all, place| all | peers.of(place))
                }
            };
            let mut seen: Vec<_> =
                view.without(around, only).map(|it| places & peers.of(it.candidate.cell)).collect();
            seen.retain(|among| among.len() > 1);
            seen.sort_by_key(|among| Reverse(among.len()));
            while let Some(&among) = seen.first() {
                let cells = among.to_vec();
                if !relation.fails_with(&mut self.values, &claim_of_need(value, &cells, view.all), strictness)
                {
                    seen.retain(|other| !other.is_within(among));
                    continue;
                }
                seen.retain(|&other| other != among);
                match needed.iter_mut().find(|(_, own)| *own == cells) {
                    Some((values, _)) => *values |= only,
                    None => needed.push((only, cells)),
                }
            }
        }
        let has_any = !needed.is_empty();
        for (digits, among) in needed {
            let facts = view.without(peers.of_all(among.iter().copied()), digits).collect();
            let (values, cost) = (&self.values, self.cost(relation, false));
            self.found.offer(technique, cost, facts, || {
                let claims: Vec<_> =
                    digits.iter().map(|value| claim_of_need(value, &among, view.all)).collect();
                Evidence::Rule(view.deduction(relation, values, &claims, strictness, Some((digits, among))))
            });
        }
        has_any
    }
}
