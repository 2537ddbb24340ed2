//! The weak links that rules add: two candidates that cannot both be true, though they differ in cell or in value.

use model::{Digits, Interrupted};

use super::relation::Relation;
use super::sum::MOST_BLANKS_TRIED;
use super::view::RuleView;
use crate::search::collector::Collector;
use crate::step::{Candidate, WeakLink};

pub(crate) struct WeakLinks<'a> {
    view: &'a RuleView<'a>,
    /// For each candidate: those that it rules out, in order, and by what.
    partners: Vec<Vec<(Candidate, &'a Relation)>>,
}

impl<'a> WeakLinks<'a> {
    pub fn new(view: &'a RuleView<'a>, found: &mut Collector) -> Result<Self, Interrupted> {
        let mut weak_links = Self { view, partners: vec![Vec::new(); view.values.len() * view.all.len()] };
        let mut values = view.values.clone();
        for relation in view.relations(MOST_BLANKS_TRIED).chain(&view.rule_relations.leftovers) {
            let saved = relation.values_in(&values);
            for cell in view.blanks_of(relation) {
                found.tick()?;
                for value in view.values[cell].iter() {
                    values[cell] = Digits::only(value);
                    if relation.narrow(&mut values) {
                        weak_links.add(Candidate { cell, value }, relation, &values);
                    }
                    relation.restore(&mut values, &saved);
                }
            }
        }
        for partners in &mut weak_links.partners {
            partners.sort_by_key(|&(other, relation)| (other, relation.cells.len() + relation.counted.len()));
            partners.dedup_by_key(|&mut (other, _)| other);
        }
        Ok(weak_links)
    }

    fn slot(&self, Candidate { cell, value }: Candidate) -> usize {
        cell * self.view.all.len() + usize::from(value) - 1
    }

    fn add(&mut self, own: Candidate, relation: &'a Relation, left: &[Digits]) {
        for &cell in relation.cells.iter().filter(|&&cell| cell != own.cell) {
            let seen =
                Digits::only(if self.view.rule_relations.peers.see(own.cell, cell) { own.value } else { 0 });
            for other in
                (self.view.values[cell] - left[cell] - seen).iter().map(|value| Candidate { cell, value })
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
    pub fn weak_link(&self, own: Candidate, other: Candidate) -> Option<WeakLink> {
        let (relation, mut values) = (self.relation(own, other)?, self.view.values.clone());
        let both = [own, other].map(|end| (end.cell, Digits::only(end.value)));
        self.view.loosen(relation, &mut values, &[both.into()]);
        Some(WeakLink { ends: [own, other], premises: self.view.premises(relation, &values) })
    }
}
