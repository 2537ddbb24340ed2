//! The evidence for what a relation has shown, with no more premises than it takes.

use model::Digits;

use super::relation::{Relation, Strictness};
use super::sum::MOST_BLANKS_TRIED;
use super::view::RuleView;
use crate::step::Fact;
use crate::step::rule_evidence::{Deduction, Origin, Premises, Ways};

/// A player can check so many ways by eye.
const MOST_WAYS_LISTED: usize = 12;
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
        let left =
            relation.left(values, strictness).unwrap_or_else(|| vec![Digits::NONE; relation.cells.len()]);
        let left = relation.cells.iter().copied().zip(left).collect();
        Deduction {
            premises: self.premises(relation, values),
            left,
            ways: self.ways(relation, values, strictness),
            needs,
        }
        .into()
    }

    fn ways(&self, relation: &Relation, values: &mut [Digits], strictness: Strictness) -> Ways {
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
        relation.ways(values, MOST_WAYS_LISTED).map_or(otherwise, Ways::Listed)
    }
}
