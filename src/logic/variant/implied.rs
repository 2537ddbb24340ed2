//! Innies and outies: the short sums that are left of some houses, once the sums of rules are taken away.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use model::DigitRange;
use model::constraints::{Area, Equation, Reduction, Remainder};
use model::rules::Topology;

use super::peers::{Peers, WideCellSet};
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

/// What is left of an area, once the sums within it are taken away.
struct Innies {
    /// Its index among the areas.
    area: usize,
    rest: Remainder,
    /// The stated sums that could still go into it, in order, and all the cells of those and of itself.
    sums: Vec<usize>,
    reach: WideCellSet,
    /// Its short sums with their numbers of blanks, as they were when the cells of its reach last changed.
    short_sums: Vec<(usize, Rc<Origin>)>,
}

impl Innies {
    fn new(area: usize, whole: &Remainder, stated: &StatedSums) -> Self {
        let mut rest = whole.clone();
        rest.reduce(&stated.equations, Reduction::Inside, |_| true);
        let mut reach: WideCellSet =
            (0..rest.factors.len()).filter(|&cell| rest.factors[cell] != 0).collect();
        // A reduction goes through the sums once, and each that it takes can bring in the cells of later ones.
        let mut sums = Vec::new();
        for (index, (terms, _)) in stated.equations.iter().enumerate() {
            if terms.iter().any(|term| reach.contains(term.0)) {
                terms.iter().for_each(|term| reach.insert(term.0));
                sums.push(index);
            }
        }
        Self { area, rest, sums, reach, short_sums: Vec::new() }
    }

    fn update(&mut self, houses: &[usize], stated: &StatedSums, filled: &[u8], digits: DigitRange) {
        let is_blank = |cell: usize| filled[cell] == 0;
        self.short_sums.clear();
        for reduction in [Reduction::Inside, Reduction::Touching, Reduction::Shortening] {
            let mut rest = self.rest.clone();
            if reduction != Reduction::Inside {
                // It is quicker to give it only the sums that can matter, but then it does not know their indices.
                for &index in &self.sums {
                    if rest.reduce(&stated.equations[index..=index], reduction, is_blank)
                        && let Some(used) = rest.used.last_mut()
                    {
                        used.0 = index;
                    }
                }
                if rest.used.len() == self.rest.used.len() {
                    continue;
                }
            }
            let blanks =
                rest.factors.iter().zip(filled).map(|(&factor, &own)| u32::from((factor != 0) & (own == 0)));
            let count = blanks.sum::<u32>() as usize;
            if !rest.used.is_empty() && (1..=MOST_BLANKS).contains(&count) {
                self.short_sums
                    .push((count, origin(houses, &rest.used, stated, rest.equation(), digits).into()));
            }
        }
    }
}

/// Finds the sums of one grid after another. A new digit changes those of few areas.
#[derive(Default)]
pub(super) struct SumFinder {
    /// The smallest areas come first, so that a sum is explained by those.
    innies: Vec<Innies>,
    latest: Option<Rc<ImpliedSums>>,
}

impl SumFinder {
    pub fn sums_in(
        &mut self,
        filled: &[u8],
        areas: &[Area],
        stated: &StatedSums,
        digits: DigitRange,
    ) -> Rc<ImpliedSums> {
        let changed: Option<WideCellSet> = match &self.latest {
            Some(latest) if latest.filled == filled => return latest.clone(),
            Some(latest) => {
                Some((0..filled.len()).filter(|&cell| latest.filled[cell] != filled[cell]).collect())
            }
            None => {
                self.innies = (0..).zip(areas).map(|(at, area)| Innies::new(at, &area.sum, stated)).collect();
                self.innies.sort_by_key(|innies| areas[innies.area].houses.len());
                None
            }
        };
        let mut origins: [Vec<Rc<Origin>>; MOST_BLANKS + 1] = Default::default();
        for innies in &mut self.innies {
            if changed.is_none_or(|changed| changed.meets(innies.reach)) {
                innies.update(&areas[innies.area].houses, stated, filled, digits);
            }
            innies.short_sums.iter().for_each(|(count, origin)| origins[*count].push(origin.clone()));
        }
        self.latest
            .insert(ImpliedSums { filled: filled.to_vec(), origins, relations: Default::default() }.into())
            .clone()
    }
}

/// Those of one grid, by their number of blanks. Each is made a relation only when it is asked for.
pub(super) struct ImpliedSums {
    filled: Vec<u8>,
    /// Several may say the same.
    origins: [Vec<Rc<Origin>>; MOST_BLANKS + 1],
    relations: [OnceCell<Vec<Relation>>; MOST_BLANKS + 1],
}

impl ImpliedSums {
    pub fn with_blanks(
        &self,
        count: usize,
        stated: &StatedSums,
        rules: &Topology,
        peers: &Peers,
    ) -> &[Relation] {
        self.relations[count].get_or_init(|| self.relations_with(count, stated, rules, peers))
    }

    fn relations_with(
        &self,
        count: usize,
        stated: &StatedSums,
        rules: &Topology,
        peers: &Peers,
    ) -> Vec<Relation> {
        let is_blank = |term: &&(usize, i32)| self.filled[term.0] == 0;
        let blank_terms = |terms: &[(usize, i32)]| {
            let blanks = terms.iter().filter(is_blank);
            let sign = blanks.clone().next().map_or(1, |term| term.1.signum());
            blanks.map(|&(cell, factor)| (cell, sign * factor)).collect::<Vec<_>>()
        };
        let as_long =
            stated.equations.iter().filter(|(terms, _)| terms.iter().filter(is_blank).count() == count);
        let mut known: BTreeSet<_> = as_long.map(|(terms, _)| blank_terms(terms)).collect();
        let relation = |origin: &Origin| {
            let Origin::Area { equation: (terms, total), .. } = origin else { return None };
            known.insert(blank_terms(terms)).then_some(())?;
            let (blanks, counted): (Vec<_>, Vec<_>) = terms.iter().partition(|term| self.filled[term.0] == 0);
            let known: i32 =
                counted.iter().map(|&(cell, factor)| factor * i32::from(self.filled[cell])).sum();
            let cells: Vec<_> = blanks.iter().map(|term: &(usize, i32)| term.0).collect();
            let propagator = Propagator::of_sum(&(blanks, total - known), rules.shape.digit_count(), peers);
            let mut relation = Relation::new(vec![origin.clone()], &cells, vec![propagator], peers);
            relation.counted = counted.iter().map(|term| term.0).collect();
            Some(relation)
        };
        self.origins[count].iter().map(Rc::as_ref).filter_map(relation).collect()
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
