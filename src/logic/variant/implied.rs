//! Innies and outies: the short sums that are left of some houses, once the sums of rules are taken away.

use std::cell::OnceCell;
use std::collections::HashSet;

use model::rules::{Combination, Equation, Topology};

use super::peers::Peers;
use super::propagator::Form;
use super::relation::Relation;
use crate::step::rule_evidence::Origin;

/// In a sum that a person would still work with.
pub(crate) const MOST_BLANKS: usize = 6;

/// The sum of a rule, and the rule's index.
pub(super) type Stated = (Equation, usize);

/// Which sums are taken from an area.
#[derive(Clone, Copy)]
enum Way {
    Inside,
    Touching,
    Shortening,
}

/// Those of one grid, by their number of blanks. Each is made a relation only when it is asked for.
pub(super) struct ImpliedSums {
    pub filled: Vec<u8>,
    origins: [Vec<Origin>; MOST_BLANKS + 1],
    relations: [OnceCell<Vec<Relation>>; MOST_BLANKS + 1],
}

impl ImpliedSums {
    /// `areas` has the smallest first, so that a sum is told by those.
    pub fn new(areas: &[(Vec<usize>, Combination)], stated: &[Stated], filled: &[u8]) -> Self {
        let is_blank = |cell: usize| filled[cell] == 0;
        let blank_terms = |(terms, _): &Equation| {
            let blanks = terms.iter().filter(|term| is_blank(term.0));
            let sign = blanks.clone().next().map_or(1, |term| term.1.signum());
            blanks.map(|&(cell, factor)| (cell, sign * factor)).collect::<Vec<_>>()
        };
        let mut known: HashSet<_> = stated.iter().map(|(equation, _)| blank_terms(equation)).collect();
        let mut origins: [Vec<Origin>; MOST_BLANKS + 1] = Default::default();
        for (houses, whole) in areas {
            let (mut inside, mut used_inside) = (whole.clone(), Vec::new());
            take(&mut inside, &mut used_inside, stated, Way::Inside, &is_blank);
            for way in [Way::Inside, Way::Touching, Way::Shortening] {
                let (mut rest, mut used) = (inside.clone(), used_inside.clone());
                if !matches!(way, Way::Inside) && !take(&mut rest, &mut used, stated, way, &is_blank) {
                    continue;
                }
                let count =
                    (0..filled.len()).filter(|&cell| rest.factors[cell] != 0 && is_blank(cell)).count();
                if used.is_empty() || !(1..=MOST_BLANKS).contains(&count) {
                    continue;
                }
                let equation = rest.equation();
                if known.insert(blank_terms(&equation)) {
                    origins[count].push(origin(houses, &used, stated, equation));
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
            let form = Form::of_sum(&(blanks, total - known), rules.shape.size(), peers);
            let mut relation = Relation::new(vec![origin.clone()], &cells, vec![form], peers);
            relation.counted = counted.iter().map(|term| term.0).collect();
            Some(relation)
        };
        self.relations[count].get_or_init(|| self.origins[count].iter().filter_map(relation).collect())
    }
}

/// Adds to `used` the index and the sign of each sum that it takes. Tells whether there was any.
fn take(
    rest: &mut Combination,
    used: &mut Vec<(usize, i32)>,
    stated: &[Stated],
    way: Way,
    is_blank: &impl Fn(usize) -> bool,
) -> bool {
    let before = used.len();
    for (index, (equation @ (terms, _), _)) in stated.iter().enumerate() {
        let is_in = |&(cell, _): &(usize, i32)| rest.factors[cell] > 0;
        let sign = match way {
            Way::Inside => (terms.iter().all(is_in) && is_plain(equation)).then_some(-1),
            Way::Touching => {
                (terms.iter().any(|term| is_in(term) && is_blank(term.0)) && is_plain(equation)).then_some(-1)
            }
            Way::Shortening => rest.shortening(equation, is_blank),
        };
        if let Some(sign) = sign {
            rest.add(equation, sign);
            used.push((index, sign));
        }
    }
    used.len() > before
}

fn is_plain((terms, _): &Equation) -> bool {
    terms.iter().all(|term| term.1 == 1)
}

fn origin(houses: &[usize], used: &[(usize, i32)], stated: &[Stated], equation: Equation) -> Origin {
    let plain_total = |&(index, sign): &(usize, i32)| {
        Some(stated[index].0.1).filter(|_| sign < 0 && is_plain(&stated[index].0))
    };
    let mut rules: Vec<_> = used.iter().map(|&(index, _)| stated[index].1).collect();
    rules.sort_unstable();
    rules.dedup();
    Origin::Area { houses: houses.to_vec(), rules, their_total: used.iter().map(plain_total).sum(), equation }
}
