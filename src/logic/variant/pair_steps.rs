//! Steps from several rules on pairs of cells, such as dots and the stretches of a whisper.

use super::evidence::widened;
use super::peers::WideCellSet;
use super::propagator::Propagator;
use super::relation::Relation;
use super::relation_steps::RelationSearch;
use crate::prelude::*;
use crate::step::rule_evidence::{Deduction, Premises, Ways};

impl RelationSearch<'_, '_> {
    /// What no cell of any pair of a kind can be, such as 5 on a whisper.
    pub(super) fn whole_kinds(&mut self) {
        let view = self.view;
        for (parts, left) in &view.rule_relations.restricting_kinds {
            let parts = || parts.iter().map(|&part| &view.rule_relations.parts[part]);
            let cells: WideCellSet = parts().flat_map(|part| part.cells.iter().copied()).collect();
            let facts = view.without(cells, view.all - *left).collect();
            self.found.offer(Technique::RuleLimit, Cost::of(self.rating), facts, || {
                let origins = parts().map(|part| part.origins[0].clone()).collect();
                let premises = Premises { origins, held: Vec::new() };
                let left = cells.iter().map(|cell| (cell, *left)).collect();
                Evidence::Rule(Deduction { premises, left, ways: Ways::EveryPair, needs: None }.into())
            });
        }
    }

    /// A value that would leave two neighbours of its cell, which see each other, the same digit.
    pub(super) fn neighbours(&mut self) -> Searched {
        let view = self.view;
        for triple in view.rule_relations.triples().iter().filter(|it| view.blanks_of(it).count() == 3) {
            self.found.tick()?;
            let middle = triple.cells[0];
            let gone = view.values[middle]
                .iter()
                .filter_map(|value| Some([value, needed_twice(triple, value, &view.values)?]));
            let clashes: Vec<_> = gone.collect();
            let facts: Vec<_> = clashes.iter().map(|&[value, _]| Fact::is_not(middle, value)).collect();
            self.found.offer(Technique::SharedNeighbour, Cost::of(self.rating), facts, || {
                let holds = |values: &[Digits]| {
                    clashes.iter().all(|&[own, theirs]| needed_twice(triple, own, values) == Some(theirs))
                };
                let premises = view.premises(triple, &widened(view, &triple.cells, holds));
                let left = vec![(middle, view.all - clashes.iter().map(|&[value, _]| value).collect())];
                let ways = Ways::Neighbours(clashes);
                Evidence::Rule(Deduction { premises, left, ways, needs: None }.into())
            });
        }
        Ok(())
    }
}

/// The one value that both outer cells would need, if the middle one had this.
fn needed_twice(triple: &Relation, value: u8, values: &[Digits]) -> Option<u8> {
    let left = |propagator: &Propagator| match propagator {
        Propagator::Pair { cells: [a, b], partners } if *a == triple.cells[0] => {
            partners[usize::from(value) - 1] & values[*b]
        }
        Propagator::Pair { cells: [a, _], partners } => {
            values[*a].iter().filter(|&own| partners[usize::from(own) - 1].contains(value)).collect()
        }
        _ => Digits::NONE,
    };
    let [first, second] = &*triple.propagators else { return None };
    left(first).only_value().filter(|_| left(first) == left(second))
}
