//! The evidence for what a relation has shown, with no more premises than it takes.

use model::Digits;
use model::constraints::SumPart;

use super::peers::WideCellSet;
use super::propagator::Propagator;
use super::relation::{Relation, Strictness};
use super::sum::{MOST_BLANKS_TRIED, Sum};
use super::tally::balance::Balance;
use super::tally::quantity::{Quantity, QuantityKind};
use super::view::RuleView;
use crate::step::Fact;
use crate::step::argument::Measure;
use crate::step::rule_evidence::{Deduction, Origin, Premises, Ways};

/// A player can check so many ways by eye.
const MOST_WAYS_LISTED: usize = 12;
/// In all those ways together.
const MOST_DIGITS_LISTED: usize = 30;
/// A short sum with no more is told by listing them.
const FEW_WAYS: usize = 4;
/// The work grows with the cube of the cells.
const MOST_CELLS_LOOSENED: usize = 40;

/// That a relation fails if these cells keep only these values.
pub(super) type Claim = Vec<(usize, Digits)>;

/// One for each cell that the facts are about. Those of a cell are together.
pub(super) fn claims_of(facts: &[Fact], all: Digits) -> Vec<Claim> {
    let denied = |fact: &Fact| {
        let only = Digits::only(fact.candidate.value);
        if fact.is_true { all - only } else { only }
    };
    let claim = |own: &[Fact]| {
        vec![(own[0].candidate.cell, own.iter().fold(Digits::NONE, |all, it| all | denied(it)))]
    };
    facts.chunk_by(|a, b| a.candidate.cell == b.candidate.cell).map(claim).collect()
}

/// That the value is among the cells.
pub(super) fn claim_of_need(value: u8, among: &[usize], all: Digits) -> Claim {
    among.iter().map(|&cell| (cell, all - Digits::only(value))).collect()
}

/// The view's values, with all given back to each of the cells that `holds` can do without.
pub(super) fn widened(view: &RuleView, cells: &[usize], holds: impl Fn(&[Digits]) -> bool) -> Vec<Digits> {
    let mut values = view.values.clone();
    for &cell in cells {
        let own = values[cell];
        let [lowest, highest] = [own.lowest(), own.highest()].map(|end| i32::from(end.unwrap_or(1)));
        for wider in [view.all, view.all & Digits::within(lowest, i32::MAX), Digits::within(1, highest), own]
        {
            values[cell] = wider;
            if wider == own || holds(&values) {
                break;
            }
        }
    }
    values
}

impl Relation {
    /// Its ways, if a player could check them by eye.
    pub(super) fn listed_ways(&self, values: &mut [Digits]) -> Option<Vec<Vec<u8>>> {
        let blanks = self.cells.iter().filter(|&&cell| values[cell].has_several()).count();
        self.ways(values, MOST_WAYS_LISTED.min(MOST_DIGITS_LISTED / blanks.max(1)))
    }
}

impl RuleView<'_> {
    /// Gives each cell back what the claims can do without: first what the position still has, and then the rest. The
    /// digits of a sum stay, since a player counts them anyway.
    pub(super) fn loosen(&self, relation: &Relation, values: &mut [Digits], claims: &[Claim]) {
        if relation.cells.len() > MOST_CELLS_LOOSENED {
            return;
        }
        let keeps_digits = !matches!(&relation.origins[0], origin @ Origin::Rule { .. } if !origin.is_sum());
        let mut widen = |cell: usize, more: Digits| {
            let own = values[cell];
            values[cell] |= more;
            let holds = values[cell] == own
                || claims.iter().all(|it| relation.fails_with(values, it, Strictness::Plain));
            values[cell] = if holds { values[cell] } else { own };
            holds
        };
        for is_wide in [false, true] {
            let widest = |cell: usize| if is_wide { self.all } else { self.values[cell] };
            let loose = relation.cells.iter().copied().filter(|&cell| self.is_blank(cell) || !keeps_digits);
            let needed: Vec<_> = loose.filter(|&cell| !widen(cell, widest(cell))).collect();
            for cell in needed.into_iter().filter(|&cell| self.is_blank(cell)) {
                widest(cell).iter().for_each(|value| _ = widen(cell, Digits::only(value)));
            }
        }
    }

    pub(super) fn premises(&self, relation: &Relation, values: &[Digits]) -> Premises {
        let held =
            relation.cells.iter().chain(&relation.counted).map(|&cell| (cell, values[cell] & self.all));
        Premises { origins: relation.origins.clone(), held: held.collect() }
    }

    /// The ways of an exact one are fewest with all that is known, so it is not loosened.
    pub(super) fn deduction(
        &self,
        relation: &Relation,
        values: &[Digits],
        claims: &[Claim],
        strictness: Strictness,
        needs: Option<(Digits, Vec<usize>)>,
    ) -> Box<Deduction> {
        let values = &mut values.to_vec();
        if strictness == Strictness::Plain {
            self.loosen(relation, values, claims);
        }
        let left = relation.aside(values, |values| {
            let holds = relation.narrow_as(values, strictness);
            relation
                .cells
                .iter()
                .map(|&cell| (cell, if holds { values[cell] } else { Digits::NONE }))
                .collect()
        });
        Deduction {
            premises: self.premises(relation, values),
            left,
            ways: self
                .extremes(relation, values, claims)
                .unwrap_or_else(|| self.ways(relation, values, strictness)),
            needs,
        }
        .into()
    }

    /// The least or the most of a sum, or both, if that shows all that is claimed and its ways are not few.
    fn extremes(&self, relation: &Relation, values: &mut [Digits], claims: &[Claim]) -> Option<Ways> {
        let [Propagator::Sum(Sum { split, .. })] = &*relation.propagators else { return None };
        let blanks = relation.cells.iter().filter(|&&cell| values[cell].has_several()).count();
        if blanks <= 2 || (blanks <= MOST_BLANKS_TRIED && relation.ways(values, FEW_WAYS).is_some()) {
            return None;
        }
        let factors = split.parts.iter().flat_map(|part| part.cells.iter().map(|&cell| (cell, part.factor)));
        let sum = Quantity {
            factors: factors.collect(),
            kind: QuantityKind::Equation { rule: 0, total: split.total },
        };
        let mut open: Vec<Fact> = Vec::new();
        for claim in claims {
            let [(cell, denied)] = **claim else { return None };
            open.extend(self.without(WideCellSet::only(cell), denied & values[cell]));
        }
        let (values, mut parts) = (&mut values.to_vec(), Vec::new());
        for SumPart { cells, factor } in &split.parts {
            let (blanks, known): (Vec<usize>, Vec<_>) =
                cells.iter().partition(|&&cell| values[cell].has_several());
            let taken = known.iter().fold(Digits::NONE, |all, &cell| all | values[cell]);
            blanks.iter().for_each(|&cell| values[cell] = values[cell] - taken);
            parts.extend(known.into_iter().map(|cell| (vec![cell], *factor)));
            parts.extend((!blanks.is_empty()).then_some((blanks, *factor)));
        }
        parts.iter_mut().for_each(|(cells, _)| cells.sort_unstable());
        parts.sort_unstable();
        let mut tallies = Vec::new();
        for sign in [1, -1] {
            let part = |(cells, factor): &(Vec<usize>, i32)| {
                (Quantity::plain(cells.clone(), QuantityKind::Cells), sign * factor)
            };
            let terms = parts.iter().map(part).chain([(sum.clone(), -sign)]).collect();
            let balance = Balance { measure: Measure::Sum, terms };
            let (findings, before) = (balance.findings(self, values, false), open.len());
            open.retain(|fact| !findings.facts.contains(fact));
            if open.len() < before {
                tallies.push(balance.tally(values, findings));
            }
        }
        (open.is_empty() && !tallies.is_empty()).then_some(Ways::Extremes(tallies))
    }

    fn ways(&self, relation: &Relation, values: &mut [Digits], strictness: Strictness) -> Ways {
        if let [Propagator::Layouts(layouts)] = &*relation.propagators {
            return Ways::Layouts(layouts.fitting(values).cloned().collect());
        }
        let (known, blanks): (Vec<usize>, Vec<_>) =
            relation.cells.iter().partition(|&&cell| !values[cell].has_several());
        if strictness == Strictness::Plain {
            let taken = known.iter().fold(Digits::NONE, |all, &cell| all | values[cell]);
            let sets = |values: &[Digits]| {
                Some(relation.propagators[0].fitting_sets(values)?.map(|set| set - taken).collect::<Vec<_>>())
            };
            let mut unknown = values.to_vec();
            blanks.iter().for_each(|&cell| unknown[cell] = self.all);
            match sets(&unknown).zip(sets(values)) {
                _ if blanks.len() < 2 => return Ways::Untold,
                Some((at_first, left)) if left.len() <= MOST_WAYS_LISTED => {
                    return Ways::Sets { at_first, left };
                }
                None if relation.origins[0].is_sum() && blanks.len() <= MOST_BLANKS_TRIED => {}
                _ => return Ways::Untold,
            }
        }
        let otherwise = if strictness == Strictness::Exact { Ways::Many } else { Ways::Untold };
        // Each value of one of two cells plainly has its partner.
        let is_plain_pair = blanks.len() == 2 && strictness == Strictness::Plain;
        let ways = if is_plain_pair { relation.ways(values, FEW_WAYS) } else { relation.listed_ways(values) };
        ways.map_or(otherwise, Ways::Listed)
    }
}
