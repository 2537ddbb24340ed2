//! Innies and outies: the short sums that are left of some houses, once the sums of rules are taken away.

use std::cell::OnceCell;
use std::collections::HashSet;

use model::DigitRange;
use model::constraints::{Area, Equation, Reduction};
use model::rules::Topology;

use super::peers::Peers;
use super::propagator::Propagator;
use super::relation::Relation;
use crate::step::rule_evidence::Origin;

/// In a sum that a person would still work with.
pub(crate) const MOST_BLANKS: usize = 6;

/// The sums that the rules state.
#[derive(Default)]
pub(super) struct StatedSums {
    pub equations: Vec<Equation>,
    /// The index of the rule that states each.
    pub rules: Vec<usize>,
}

/// Those of one grid, by their number of blanks. Each is made a relation only when it is asked for.
pub(super) struct ImpliedSums {
    pub filled: Vec<u8>,
    origins: [Vec<Origin>; MOST_BLANKS + 1],
    relations: [OnceCell<Vec<Relation>>; MOST_BLANKS + 1],
}

impl ImpliedSums {
    pub fn new(areas: &[Area], stated: &StatedSums, filled: &[u8], digits: DigitRange) -> Self {
        let is_blank = |cell: usize| filled[cell] == 0;
        let blank_terms = |(terms, _): &Equation| {
            let blanks = terms.iter().filter(|term| is_blank(term.0));
            let sign = blanks.clone().next().map_or(1, |term| term.1.signum());
            blanks.map(|&(cell, factor)| (cell, sign * factor)).collect::<Vec<_>>()
        };
        let mut known: HashSet<_> = stated.equations.iter().map(blank_terms).collect();
        let mut origins: [Vec<Origin>; MOST_BLANKS + 1] = Default::default();
        // The smallest come first, so that a sum is explained by those.
        let mut areas = Vec::from_iter(areas);
        areas.sort_by_key(|area| area.houses.len());
        for area in areas {
            let mut innies = area.sum.clone();
            innies.reduce(&stated.equations, Reduction::Inside, is_blank);
            for reduction in [Reduction::Inside, Reduction::Touching, Reduction::Shortening] {
                let mut rest = innies.clone();
                if reduction != Reduction::Inside && !rest.reduce(&stated.equations, reduction, is_blank) {
                    continue;
                }
                let count =
                    (0..filled.len()).filter(|&cell| rest.factors[cell] != 0 && is_blank(cell)).count();
                if rest.used.is_empty() || !(1..=MOST_BLANKS).contains(&count) {
                    continue;
                }
                let equation = rest.equation();
                if known.insert(blank_terms(&equation)) {
                    origins[count].push(origin(&area.houses, &rest.used, stated, equation, digits));
                }
            }
        }
        Self { filled: filled.to_vec(), origins, relations: Default::default() }
    }

    pub fn with_blanks(&self, count: usize, rules: &Topology, peers: &Peers) -> &[Relation] {
        let relation = |origin: &Origin| {
            let Origin::Area { equation: (terms, total), .. } = origin else { return None };
            let (blanks, counted): (Vec<_>, Vec<_>) = terms.iter().partition(|term| self.filled[term.0] == 0);
            let known: i32 =
                counted.iter().map(|&(cell, factor)| factor * i32::from(self.filled[cell])).sum();
            let cells: Vec<_> = blanks.iter().map(|term: &(usize, i32)| term.0).collect();
            let propagator = Propagator::of_sum(&(blanks, total - known), rules.shape.digit_count(), peers);
            let mut relation = Relation::new(vec![origin.clone()], &cells, vec![propagator], peers);
            relation.counted = counted.iter().map(|term| term.0).collect();
            Some(relation)
        };
        self.relations[count].get_or_init(|| self.origins[count].iter().filter_map(relation).collect())
    }
}

fn origin(
    houses: &[usize],
    used: &[(usize, i32)],
    stated: &StatedSums,
    equation: Equation,
    digits: DigitRange,
) -> Origin {
    let plain_total = |&(index, sign): &(usize, i32)| {
        let (terms, total) = &stated.equations[index];
        (sign < 0 && terms.iter().all(|&(_, factor)| factor == 1))
            .then(|| digits.digit_sum(*total, terms.len()))
    };
    let mut rules: Vec<_> = used.iter().map(|&(index, _)| stated.rules[index]).collect();
    rules.sort_unstable();
    rules.dedup();
    Origin::Area { houses: houses.to_vec(), rules, their_total: used.iter().map(plain_total).sum(), equation }
}
