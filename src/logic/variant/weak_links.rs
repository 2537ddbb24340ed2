//! The weak links that rules add: two candidates that cannot both be true, though they differ in cell or in value.

use model::{Digits, Interrupted};

use super::relation::Relation;
use super::sum::MOST_BLANKS_TRIED;
use super::view::Scene;
use crate::search::collector::Collector;
use crate::step::{Bond, Candidate};

pub(crate) struct Bonds<'a> {
    scene: &'a Scene<'a>,
    /// For each candidate: those that it rules out, in order, and by what.
    partners: Vec<Vec<(Candidate, &'a Relation)>>,
}

impl<'a> Bonds<'a> {
    pub fn new(scene: &'a Scene<'a>, found: &mut Collector) -> Result<Self, Interrupted> {
        let mut bonds = Self { scene, partners: vec![Vec::new(); scene.values.len() * scene.all.len()] };
        let mut values = scene.values.clone();
        for relation in scene.relations(MOST_BLANKS_TRIED).chain(&scene.model.leftovers) {
            let saved = relation.values_in(&values);
            for cell in scene.blanks_of(relation) {
                found.tick()?;
                for value in scene.values[cell].iter() {
                    values[cell] = Digits::only(value);
                    if relation.narrow(&mut values) {
                        bonds.add(Candidate { cell, value }, relation, &values);
                    }
                    relation.restore(&mut values, &saved);
                }
            }
        }
        for partners in &mut bonds.partners {
            partners.sort_by_key(|&(other, relation)| (other, relation.cells.len() + relation.counted.len()));
            partners.dedup_by_key(|&mut (other, _)| other);
        }
        Ok(bonds)
    }

    fn slot(&self, Candidate { cell, value }: Candidate) -> usize {
        cell * self.scene.all.len() + usize::from(value) - 1
    }

    fn add(&mut self, own: Candidate, relation: &'a Relation, left: &[Digits]) {
        for &cell in relation.cells.iter().filter(|&&cell| cell != own.cell) {
            let seen = Digits::only(if self.scene.model.peers.see(own.cell, cell) { own.value } else { 0 });
            for other in
                (self.scene.values[cell] - left[cell] - seen).iter().map(|value| Candidate { cell, value })
            {
                for (from, to) in [(own, other), (other, own)] {
                    let slot = self.slot(from);
                    self.partners[slot].push((to, relation));
                }
            }
        }
    }

    pub fn of(&self, own: Candidate) -> impl Iterator<Item = Candidate> {
        self.partners[self.slot(own)].iter().map(|&(other, _)| other)
    }

    fn relation(&self, own: Candidate, other: Candidate) -> Option<&Relation> {
        let partners = &self.partners[self.slot(own)];
        partners.binary_search_by_key(&other, |&(partner, _)| partner).ok().map(|at| partners[at].1)
    }

    pub fn join(&self, own: Candidate, other: Candidate) -> bool {
        self.relation(own, other).is_some()
    }

    /// The evidence for one, if there is one.
    pub fn bond(&self, own: Candidate, other: Candidate) -> Option<Bond> {
        let (relation, mut values) = (self.relation(own, other)?, self.scene.values.clone());
        let both = [own, other].map(|end| (end.cell, Digits::only(end.value)));
        self.scene.loosen(relation, &mut values, &[both.into()]);
        Some(Bond { ends: [own, other], grounds: self.scene.grounds(relation, &values) })
    }
}
