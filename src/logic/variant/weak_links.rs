//! The weak links that rules add: two candidates that cannot both be true, though they differ in cell or in value.

use model::{Digits, Interrupted};

use super::relation::Relation;
use super::sum::MOST_BLANKS_TRIED;
use super::view::RuleView;
use crate::search::collector::{Collector, Searched};
use crate::step::{Candidate, WeakLink};

pub(crate) struct WeakLinks<'a> {
    view: &'a RuleView<'a>,
    /// For each cell, in the order of the other cells, and then with the smallest relation first.
    ties: Vec<Vec<Tie<'a>>>,
    /// For each tie and each value of its own cell, the values of the other cell that are ruled out.
    ruled_out: Vec<Digits>,
}

/// What one relation says of a cell and one other.
#[derive(Clone)]
struct Tie<'a> {
    other: usize,
    relation: &'a Relation,
    /// In [`WeakLinks::ruled_out`].
    start: usize,
}

impl<'a> WeakLinks<'a> {
    pub fn new(view: &'a RuleView<'a>, found: &mut Collector) -> Result<Self, Interrupted> {
        let mut weak_links = Self { view, ties: vec![Vec::new(); view.values.len()], ruled_out: Vec::new() };
        let mut values = view.values.clone();
        for relation in view.relations(MOST_BLANKS_TRIED).chain(&view.rule_relations.leftovers) {
            weak_links.add(relation, &mut values, found)?;
        }
        for ties in &mut weak_links.ties {
            ties.sort_by_key(|tie| (tie.other, tie.relation.cells.len() + tie.relation.counted.len()));
        }
        Ok(weak_links)
    }

    fn add(&mut self, relation: &'a Relation, values: &mut [Digits], found: &mut Collector) -> Searched {
        let (view, size) = (self.view, self.view.all.len());
        let blanks: Vec<_> = view.blanks_of(relation).collect();
        let mut table = vec![Digits::NONE; blanks.len() * blanks.len() * size];
        let start = |own: usize, other: usize| (own * blanks.len() + other) * size;
        for (at, &cell) in blanks.iter().enumerate() {
            found.tick()?;
            for value in view.values[cell].iter() {
                values[cell] = Digits::only(value);
                let holds = relation.narrow(values);
                for (theirs, &other) in blanks.iter().enumerate().filter(|it| holds && it.0 != at) {
                    let seen =
                        Digits::only(if view.rule_relations.peers.see(cell, other) { value } else { 0 });
                    let gone = view.values[other] - values[other] - seen;
                    table[start(at, theirs) + usize::from(value) - 1] |= gone;
                    for other in gone.iter() {
                        table[start(theirs, at) + usize::from(other) - 1] |= Digits::only(value);
                    }
                }
                relation.cells.iter().for_each(|&cell| values[cell] = view.values[cell]);
            }
        }
        for (at, own) in table.chunks(size).enumerate().filter(|(_, own)| own.iter().any(|it| !it.is_empty()))
        {
            let tie = Tie { other: blanks[at % blanks.len()], relation, start: self.ruled_out.len() };
            self.ties[blanks[at / blanks.len()]].push(tie);
            self.ruled_out.extend(own);
        }
        Ok(())
    }

    fn ruled_out_by(&self, tie: &Tie, value: u8) -> Digits {
        self.ruled_out[tie.start + usize::from(value) - 1]
    }

    /// Those that it rules out, in order.
    pub fn of(&self, own: Candidate) -> impl Iterator<Item = Candidate> {
        self.ties[own.cell].chunk_by(|a, b| a.other == b.other).flat_map(move |ties| {
            let values = ties.iter().fold(Digits::NONE, |all, tie| all | self.ruled_out_by(tie, own.value));
            values.iter().map(|value| Candidate { cell: ties[0].other, value })
        })
    }

    fn relation(&self, own: Candidate, other: Candidate) -> Option<&Relation> {
        let joins =
            |tie: &&Tie| tie.other == other.cell && self.ruled_out_by(tie, own.value).contains(other.value);
        self.ties[own.cell].iter().find(joins).map(|tie| tie.relation)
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
