//! Offers the steps that a relation gives.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::evidence::{claim_of_need, claims_of};
use super::peers::Cells;
use super::relation::{Care, Relation};
use super::view::Scene;
use crate::prelude::*;
use crate::step::rule_evidence::Origin;

pub(super) struct Look<'a, 'b> {
    pub scene: &'a Scene<'a>,
    pub found: &'a mut Collector<'b>,
    /// What the search goes by.
    pub values: Vec<Digits>,
    pub rating: u8,
}

impl Look<'_, '_> {
    /// A step that places a digit comes first, and then the one about the fewest blanks.
    fn cost(&self, relation: &Relation, places: bool) -> Cost {
        let size = self.scene.blanks_of(relation).count() + if places { 0 } else { MAX_SIZE };
        Cost { rating: self.rating, size }
    }

    /// Offers all that one relation says, or two together.
    pub fn work_through(&mut self, relations: &[&Relation], technique: Technique, care: Care) -> Searched {
        self.found.tick()?;
        let (model, mut hasher) = (self.scene.model, DefaultHasher::new());
        for relation in relations {
            relation.cells.iter().for_each(|&cell| (cell, self.values[cell]).hash(&mut hasher));
            relation.origins.iter().flat_map(Origin::rules).for_each(|rule| rule.hash(&mut hasher));
        }
        if model.fruitless.borrow().contains(&hasher.finish()) {
            return Ok(());
        }
        let joined = relations.get(1).map(|second| relations[0].joined(second, &model.peers));
        let relation = joined.as_ref().unwrap_or(relations[0]);
        if self.found.wants(self.cost(relation, true))
            && !self.narrow(relation, Some(technique), care)
            && !self.needs(relation, technique, care)
            && care == Care::Exact
        {
            model.fruitless.borrow_mut().insert(hasher.finish());
        }
        Ok(())
    }

    /// Offers what the relation says of its own cells, and tells whether that is anything.
    pub fn narrow(&mut self, relation: &Relation, technique: Option<Technique>, care: Care) -> bool {
        let scene = self.scene;
        let Some(left) = relation.left(&mut self.values, care) else { return false };
        let each =
            || relation.cells.iter().copied().zip(left.iter().copied()).filter(|it| scene.is_blank(it.0));
        let is_decided =
            |&(cell, own): &(usize, Digits)| self.values[cell] != own && scene.values[cell].meets(own);
        let mut facts: Vec<_> = each()
            .filter(is_decided)
            .filter_map(|(cell, own)| Some(Fact::is(cell, own.only_value()?)))
            .collect();
        let places = !facts.is_empty();
        if !places {
            facts.extend(each().flat_map(|(cell, own)| scene.without(Cells::only(cell), scene.all - own)));
        }
        if facts.is_empty() {
            return false;
        }
        let (technique, cost) = match technique {
            None if places && each().count() == 1 && self.values[facts[0].candidate.cell] == scene.all => {
                (Technique::RuleSingle, Cost::of(Technique::RuleSingle.rating()))
            }
            _ => (technique.unwrap_or(relation.technique()), self.cost(relation, places)),
        };
        let (values, claims) = (&self.values, claims_of(&facts, scene.all));
        self.found.offer(technique, cost, facts, || {
            Evidence::Rule(scene.deduction(relation, values, &claims, care, None))
        });
        true
    }

    /// The same for what follows from a value that the relation needs. A plain look only asks whether it needs the
    /// value at all, and an exact one also whether it needs it among the cells that another cell sees.
    pub fn needs(&mut self, relation: &Relation, technique: Technique, care: Care) -> bool {
        let (scene, peers) = (self.scene, &self.scene.model.peers);
        let sides = match &relation.origins[0] {
            Origin::Leftovers(balance) => balance.cells.iter().collect(),
            _ => vec![&relation.cells],
        };
        let mut needed: Vec<(Digits, Vec<usize>)> = Vec::new();
        for (value, side) in scene.all.iter().flat_map(|value| sides.iter().map(move |side| (value, side))) {
            let (places, only): (Cells, _) = (scene.places(side, value).collect(), Digits::only(value));
            let around = match care {
                _ if places.len() < 2 => continue,
                Care::Plain => peers.of_all(places.iter()),
                Care::Exact => places.iter().fold(Cells::NONE, |all, place| all | peers.of(place)),
            };
            let mut seen: Vec<_> =
                scene.without(around, only).map(|it| places & peers.of(it.candidate.cell)).collect();
            seen.retain(|among| among.len() > 1);
            seen.sort_by_key(|among| Reverse(among.len()));
            while let Some(&among) = seen.first() {
                let cells = among.to_vec();
                if !relation.fails_with(&mut self.values, &claim_of_need(value, &cells, scene.all), care) {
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
            let facts = scene.without(peers.of_all(among.iter().copied()), digits).collect();
            let (values, cost) = (&self.values, self.cost(relation, false));
            self.found.offer(technique, cost, facts, || {
                let claims: Vec<_> =
                    digits.iter().map(|value| claim_of_need(value, &among, scene.all)).collect();
                Evidence::Rule(scene.deduction(relation, values, &claims, care, Some((digits, among))))
            });
        }
        has_any
    }
}
