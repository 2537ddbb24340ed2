//! Quantities that cancel cell by cell, and what their bounds then rule out. All of it is in whole numbers, so a step
//! never rests on the search's rounding.

use model::Digits;

use super::quantity::{Quantity, QuantityKind};
use crate::step::Fact;
use crate::step::argument::{Argument, ArgumentForm, Measure, Tally, TallyTerm, TermSource};
use crate::step::rule_evidence::{Origin, Premises};
use crate::variant::evidence::widened;
use crate::variant::peers::WideCellSet;
use crate::variant::view::RuleView;

pub(in crate::variant) struct Balance<'a> {
    pub measure: Measure,
    /// Each with how often it is added.
    pub terms: Vec<(Quantity<'a>, i32)>,
}

/// What a balance shows.
#[derive(Default)]
pub(in crate::variant) struct Findings {
    pub facts: Vec<Fact>,
    needs: Vec<(Digits, Vec<usize>)>,
}

impl<'a> Balance<'a> {
    /// Adds single cells until all cancels. One that sees the cells of another term joins those, which is tighter.
    pub fn new(measure: Measure, mut terms: Vec<(Quantity<'a>, i32)>, view: &RuleView) -> Self {
        let mut left = vec![0; view.values.len()];
        for (quantity, times) in &terms {
            quantity.factors.iter().for_each(|&(cell, factor)| left[cell] -= times * factor);
        }
        let is_open = |cell: usize| measure == Measure::Sum && view.is_blank(cell);
        for (cell, times) in left.into_iter().enumerate().filter(|&(_, times)| times != 0) {
            let can_join = |(quantity, own): &&mut (Quantity, i32)| {
                let sees = |other| is_open(other) && view.rule_relations.peers.see(cell, other);
                matches!(quantity.kind, QuantityKind::Cells) && *own == times && quantity.cells().all(sees)
            };
            match terms.iter_mut().find(can_join).filter(|_| is_open(cell)) {
                Some((quantity, _)) => quantity.factors.push((cell, 1)),
                None => terms.push((Quantity::plain([cell], QuantityKind::Cells), times)),
            }
        }
        terms
            .iter_mut()
            .filter(|it| matches!(it.0.kind, QuantityKind::Cells))
            .for_each(|it| it.0.factors.sort());
        Self { measure, terms }
    }

    /// A count must come out exactly, and take each part once. A sum must have little to spare, and no cell on both sides.
    pub fn is_easy_to_follow(&self, view: &RuleView) -> bool {
        let is_cells = |term: &&(Quantity, i32)| matches!(term.0.kind, QuantityKind::Cells);
        let side = |sign: i32| -> WideCellSet {
            self.terms
                .iter()
                .filter(is_cells)
                .filter(|it| it.1.signum() == sign)
                .flat_map(|it| it.0.cells())
                .collect()
        };
        match (self.measure, self.spare(&view.values)) {
            (Measure::Sum, Some(spare)) => spare < view.all.len() as i32 && !side(1).meets(side(-1)),
            (_, spare) => {
                let is_counted_once = |term: &(Quantity, i32)| {
                    let is_nothing = self.bound(term, &view.values) == Some(0);
                    let is_difference = term.0.factors.iter().any(|&(_, factor)| factor < 0);
                    if is_nothing {
                        is_cells(&term) || term.1.abs() == 1
                    } else {
                        term.1.abs() == 1 && !is_difference
                    }
                };
                spare == Some(0) && self.terms.iter().all(is_counted_once)
            }
        }
    }

    fn bound(&self, (quantity, times): &(Quantity, i32), values: &[Digits]) -> Option<i32> {
        Some(quantity.range(self.measure, values)?[usize::from(*times < 0)])
    }

    fn spare(&self, values: &[Digits]) -> Option<i32> {
        self.terms.iter().map(|term| Some(-term.1 * self.bound(term, values)?)).sum()
    }

    /// The blanks of its terms lose the values that would use up more than there is to spare.
    pub fn findings(&self, view: &RuleView, values: &[Digits], looks_outside: bool) -> Findings {
        let (mut findings, mut tried) = (Findings::default(), values.to_vec());
        let Some(spare) = self.spare(values).filter(|&spare| spare >= 0) else { return findings };
        let open = self.terms.iter().filter(|term| !term.0.reach().is_empty());
        let is_known =
            |(quantity, _): &&(Quantity, i32)| quantity.reach().iter().all(|&cell| !view.is_blank(cell));
        // With one blank left, a sum is exact.
        let is_exact = self.measure == Measure::Sum
            && open.clone().filter(|term| !is_known(term)).map(|term| term.0.reach().len()).eq([1])
            && open.clone().all(|term| matches!(term.0.kind, QuantityKind::Cells));
        for term @ (quantity, times) in open {
            let (Some(bound), reach) = (self.bound(term, values), quantity.reach()) else { continue };
            let is_distinct = matches!(quantity.kind, QuantityKind::Cells);
            // With the value in that cell, or in none.
            let mut fails = |chosen: Option<usize>, value: u8| {
                for &cell in &reach {
                    tried[cell] = match chosen {
                        Some(own) if own == cell => Digits::only(value),
                        Some(_) if !is_distinct => values[cell],
                        _ => values[cell] - Digits::only(value),
                    };
                }
                self.bound(term, &tried).is_none_or(|new| {
                    if is_exact { times * (new - bound) != spare } else { times * (new - bound) > spare }
                })
            };
            for cell in quantity.cells().filter(|&cell| view.is_blank(cell)) {
                let gone = view.values[cell].iter().filter(|&value| fails(Some(cell), value));
                findings.facts.extend(gone.map(|value| Fact::is_not(cell, value)));
            }
            if !looks_outside || reach.len() < 2 {
                continue;
            }
            // What a naked subset will show needs no telling here.
            let is_left = |&(cell, value): &(usize, u8)| !findings.facts.contains(&Fact::is_not(cell, value));
            let each =
                reach.iter().flat_map(|&cell| view.values[cell].iter().map(move |value| (cell, value)));
            let left = || each.filter(is_left).map(|(_, value)| value).collect::<Digits>();
            if is_distinct && reach.len() <= 4 && left().len() == reach.len() {
                continue;
            }
            let mut needed = Digits::NONE;
            for value in view.all.iter() {
                let places = reach.iter().copied().filter(|&cell| values[cell].contains(value));
                let seeing = view.rule_relations.peers.of_all(places);
                let facts: Vec<_> = view.without(seeing, Digits::only(value)).collect();
                if !facts.is_empty() && fails(None, value) {
                    needed |= Digits::only(value);
                    findings.facts.extend(facts);
                }
            }
            let need = (needed, reach);
            if !needed.is_empty() && !findings.needs.contains(&need) {
                findings.needs.push(need);
            }
        }
        findings.facts.sort_unstable();
        findings.facts.dedup();
        findings
    }

    pub fn tally(&self, values: &[Digits], findings: Findings) -> Tally {
        let term = |term @ (quantity, times): &(Quantity, i32)| TallyTerm {
            source: quantity.source(self.measure, values, *times > 0),
            factors: quantity.factors.clone(),
            times: *times,
            bound: self.bound(term, values).unwrap_or_default(),
        };
        Tally {
            measure: self.measure,
            terms: self.terms.iter().map(term).collect(),
            spare: self.spare(values).unwrap_or_default(),
            needs: findings.needs,
        }
    }

    /// With no more known of the cells than it takes to keep every bound and every conclusion.
    pub fn argument(&self, view: &RuleView, facts: &[Fact]) -> Box<Argument> {
        let mut reach: Vec<_> = self.terms.iter().flat_map(|term| term.0.reach()).collect();
        reach.sort_unstable();
        reach.dedup();
        let spare = self.spare(&view.values);
        let is_open = |cell: &usize| self.measure != Measure::Sum || view.is_blank(*cell);
        let values = widened(view, &Vec::from_iter(reach.iter().copied().filter(is_open)), |values| {
            self.terms.iter().all(|term| term.0.suits(values))
                && self.spare(values) == spare
                && self.findings(view, values, true).facts == facts
        });
        let tally = self.tally(&values, self.findings(view, &values, true));
        let origin = |term: &TallyTerm| match &term.source {
            TermSource::Equation(rule) => {
                let cells = term.factors.iter().map(|&(cell, _)| cell).collect();
                vec![Origin::Rule { rule: *rule, cells, equations: Vec::new() }]
            }
            TermSource::Rules(origins) => origins.clone(),
            _ => Vec::new(),
        };
        let is_shown = |term: &&TallyTerm| match term.source {
            TermSource::House(_) => false,
            TermSource::Cells(_) => self.measure == Measure::Sum || term.bound != 0,
            _ => true,
        };
        let cells =
            tally.terms.iter().filter(is_shown).flat_map(|term| &term.factors).map(|it| it.0).collect();
        let held = reach.into_iter().map(|cell| (cell, values[cell])).collect();
        let premises = Premises { origins: tally.terms.iter().flat_map(origin).collect(), held };
        Argument { premises, cells, form: ArgumentForm::Tally(tally) }.into()
    }
}
