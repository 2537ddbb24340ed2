//! A short case split: on a cell, on a digit's places in a house, or on a rule's sets of digits.
//!
//! Each case is followed once. A proof's length is estimated from that log, and only the shortest are worked out.

use std::cmp::Reverse;

use model::Interrupted;

use super::digit_classes::halves;
use super::proof::inferences_for;
use super::support::{Outcome, Support};
use super::trial::Trial;
use super::view::RuleView;
use crate::prelude::*;
use crate::search::Length;
use crate::step::case_split::{Case, CaseSplit, Split};

const MOST_CASES: usize = 5;
/// Of those that seem too long.
const PROOFS_TRIED: usize = 10;
const PLANS_WEIGHED: usize = 200;
/// A split up to this length rates like an XYZ-Wing, which is one. Each further move adds so many tenths, which makes
/// the longest rate like a chain.
const SHORTEST: usize = 3;
const ADDED_FOR_A_MOVE: usize = 3;

impl Length {
    /// Moves and dead ends, in one case and in all together.
    fn most_moves(self) -> [usize; 2] {
        match self {
            Self::Short => [4, 5],
            Self::Long => [6, 12],
        }
    }

    fn longest_log(self) -> usize {
        match self {
            Self::Short => 150,
            Self::Long => 400,
        }
    }
}

fn rating_of(length: usize) -> u8 {
    Technique::CaseSplit.rating() + (length.saturating_sub(SHORTEST) * ADDED_FOR_A_MOVE) as u8
}

/// Some cells have only some values.
type Assumption = (Vec<usize>, Digits);

/// A split that shows something, by the estimates.
struct Plan {
    split: Split,
    /// Each with whether it fails.
    cases: Vec<(Assumption, bool)>,
    victims: Vec<Candidate>,
    length: usize,
    longest_case: usize,
}

struct Splitter<'a> {
    trial: Trial<'a>,
    length: Length,
    plans: Vec<Plan>,
    scratch: Vec<Support>,
}

pub(super) fn find(view: &RuleView, found: &mut Collector, length: Length) -> Searched {
    let mut splitter = Splitter { trial: Trial::new(view), length, plans: Vec::new(), scratch: Vec::new() };
    splitter.plan_choices(found)?;
    splitter.plan_classes(found)?;
    splitter.plan_sets(found)?;
    let mut plans = std::mem::take(&mut splitter.plans);
    plans.sort_by_key(|plan| plan.length);
    let (mut tried, [most_each, most]) = (0, length.most_moves());
    if found.goal == Goal::Easiest {
        // A solver looks for the split that leads somewhere, or the path would be a long row of small ones.
        plans.truncate(PLANS_WEIGHED);
        plans.sort_by_cached_key(|plan| Reverse(100 * splitter.gain_of(plan) / (plan.length + 1)));
    }
    for plan in plans {
        let facts: Vec<_> =
            plan.victims.iter().map(|&candidate| Fact { candidate, is_true: false }).collect();
        if !facts.iter().any(|&fact| found.wants_for(fact, Cost::of(0))) {
            continue;
        }
        let length = plan.length;
        let is_short = length <= most && plan.longest_case <= most_each;
        if is_short && matches!(found.goal, Goal::UpTo(rating) if rating_of(plan.length) <= rating) {
            found.offer(Technique::CaseSplit, Cost::of(rating_of(plan.length)), facts, || {
                unreachable!("a rating keeps no evidence")
            });
        } else if is_short || tried < PROOFS_TRIED {
            tried += 1;
            splitter.offer(plan, found)?;
        }
        let is_enough = match found.goal {
            Goal::Easiest => true,
            Goal::UpTo(rating) => tried >= PROOFS_TRIED && rating_of(length) > rating,
            Goal::Each => false,
        };
        if is_enough && found.best.is_some() {
            break;
        }
    }
    Ok(())
}

impl Splitter<'_> {
    fn follow(&mut self, (cells, values): &Assumption) -> bool {
        self.trial.take_back(0);
        self.trial.restrict(cells, *values, self.length.longest_log()).is_err()
    }

    /// How much follows simply from its conclusions.
    fn gain_of(&mut self, plan: &Plan) -> usize {
        self.trial.take_back(0);
        _ = self.trial.eliminate(&plan.victims, self.length.longest_log());
        self.trial.log.len()
    }

    fn outcome(&mut self, assumption: &Assumption, found: &mut Collector) -> Result<Outcome, Interrupted> {
        found.tick()?;
        let fails = self.follow(assumption);
        // An estimate counts all that a rule could have used, so it is often too high.
        Ok(Outcome::of(&self.trial, fails, self.length.most_moves()[0] * 3 / 2, &mut self.scratch))
    }

    fn plan_choices(&mut self, found: &mut Collector) -> Searched {
        let view = self.trial.view;
        let assumption = |it: Candidate| (vec![it.cell], Digits::only(it.value));
        let mut outcomes = vec![Vec::new(); view.values.len()];
        for cell in view.blanks() {
            for value in view.values[cell].iter() {
                let own = assumption(Candidate { cell, value });
                let outcome = self.outcome(&own, found)?;
                self.plan_supposition(own, &outcome);
                outcomes[cell].push((value, outcome));
            }
        }
        let case = |it: Candidate| {
            let (_, outcome) = outcomes[it.cell].iter().find(|(value, _)| *value == it.value)?;
            Some((assumption(it), outcome))
        };
        for (choice, options) in view.choices().filter(|(_, options)| options.len() <= MOST_CASES) {
            self.plan(Split::Choice(choice), &Vec::from_iter(options.into_iter().filter_map(case)));
        }
        Ok(())
    }

    /// Low or high and odd or even for a cell of a pair, and below or above any value for a cell of a sum.
    fn plan_classes(&mut self, found: &mut Collector) -> Searched {
        let view = self.trial.view;
        for cell in view.blanks().filter(|&cell| view.values[cell].len() > 2) {
            let own = view.values[cell];
            let parts = || view.rule_relations.parts.iter().filter(|part| part.cells.contains(&cell));
            let classes = halves(view.rules.shape.digits()).into_iter();
            for class in classes.filter(|_| parts().any(|part| part.cells.len() == 2)) {
                let sides = [own & class.values, own - class.values].map(|values| (vec![cell], values));
                if sides.iter().all(|(_, values)| !values.is_empty()) {
                    self.plan_cases(Split::Class { cell, class }, sides.into(), found)?;
                }
            }
            if parts().all(|part| part.cells.len() == 2) {
                continue;
            }
            for is_low in [true, false] {
                for count in 2..own.len() {
                    let skipped = if is_low { 0 } else { own.len() - count };
                    let assumption = (vec![cell], own.iter().skip(skipped).take(count).collect());
                    let outcome = self.outcome(&assumption, found)?;
                    if !self.plan_supposition(assumption, &outcome) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn plan_sets(&mut self, found: &mut Collector) -> Searched {
        let view = self.trial.view;
        for relation in view.relations(4).filter(|it| it.propagators.len() == 1) {
            let blanks: Vec<_> = view.blanks_of(relation).collect();
            let known = relation.cells.iter().filter(|cell| !blanks.contains(cell));
            let known = known.fold(Digits::NONE, |all, &cell| all | view.values[cell]);
            let sets = relation.propagators[0].fitting_sets(&view.values).into_iter().flatten();
            let cases: Vec<_> = sets.map(|set| (blanks.clone(), set - known)).collect();
            if blanks.len() > 1 && (2..=MOST_CASES).contains(&cases.len()) {
                self.plan_cases(Split::Sets(view.premises(relation, &view.values)), cases, found)?;
            }
        }
        Ok(())
    }

    fn plan_cases(&mut self, split: Split, assumptions: Vec<Assumption>, found: &mut Collector) -> Searched {
        let outcomes = assumptions.iter().map(|it| self.outcome(it, found)).collect::<Result<Vec<_>, _>>()?;
        self.plan(split, &Vec::from_iter(assumptions.into_iter().zip(&outcomes)));
        Ok(())
    }

    /// Tells whether the assumption, which is about one cell, fails.
    fn plan_supposition(&mut self, assumption: Assumption, outcome: &Outcome) -> bool {
        let Some(length) = outcome.failure.map(Support::length) else { return false };
        let victims = assumption.1.iter().map(|value| Candidate { cell: assumption.0[0], value }).collect();
        let cases = vec![(assumption, true)];
        self.plans.push(Plan { split: Split::Supposition, cases, victims, length, longest_case: length });
        true
    }

    /// The candidate that the cases rule out soonest, with all that the same moves rule out.
    fn plan(&mut self, split: Split, cases: &[(Assumption, &Outcome)]) {
        let Some((_, first)) = cases.iter().find(|(_, outcome)| outcome.failure.is_none()) else { return };
        let proofs = |victim| cases.iter().map(move |(_, outcome)| outcome.proof_against(victim));
        let length = |victim| proofs(victim).map(|proof| Some(proof?.0.length())).sum::<Option<usize>>();
        let lengths = first.ruled_out().filter_map(|victim| Some((length(victim)?, victim)));
        let Some((length, best)) = lengths.min() else { return };
        if length == 0 || length > self.length.most_moves()[1] * 3 / 2 {
            return;
        }
        let chosen: Vec<_> = proofs(best).flatten().collect();
        // Then a supposition says the same more simply.
        if matches!(split, Split::Choice(_))
            && chosen.iter().filter(|proof| proof.0.length() > 0).map(|proof| proof.1).eq([true])
        {
            return;
        }
        let is_shown = |victim: &Candidate| {
            let mut each = cases.iter().zip(&chosen);
            each.all(|((_, outcome), (used, fails))| {
                *fails || outcome.support_of(*victim).is_some_and(|it| it.is_within(*used))
            })
        };
        self.plans.push(Plan {
            split,
            cases: cases
                .iter()
                .zip(&chosen)
                .map(|((assumption, _), proof)| (assumption.clone(), proof.1))
                .collect(),
            victims: first.ruled_out().filter(is_shown).collect(),
            length,
            longest_case: chosen.iter().map(|proof| proof.0.length()).max().unwrap_or_default(),
        });
    }

    fn offer(&mut self, plan: Plan, found: &mut Collector) -> Searched {
        let facts: Vec<_> =
            plan.victims.iter().map(|&candidate| Fact { candidate, is_true: false }).collect();
        let mut cases = Vec::new();
        for (assumption, fails) in plan.cases {
            self.follow(&assumption);
            let goals = if fails { None } else { Some(&facts[..]) };
            let inferences = inferences_for(&self.trial, goals, found)?;
            cases.push(Case { cells: assumption.0, values: assumption.1, inferences, fails });
        }
        let (lengths, [most_each, most]) =
            (Vec::from_iter(cases.iter().map(Case::length)), self.length.most_moves());
        let length = lengths.iter().sum();
        if length <= most && lengths.iter().all(|&own| own <= most_each) {
            let cost = Cost { rating: rating_of(length), size: length };
            let split = plan.split;
            found.offer(Technique::CaseSplit, cost, facts, || {
                Evidence::CaseSplit(CaseSplit { split, cases }.into())
            });
        }
        Ok(())
    }
}
