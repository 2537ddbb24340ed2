//! Estimates how many moves each fact of a trial rests on, in one pass over its log.

use std::ops::BitOr;

use super::trial::{Pattern, Trial, TrialCause};
use crate::prelude::*;

/// A set of a trial's moves. All beyond the last bit count as every move.
#[derive(Clone, Copy, Default)]
pub(super) struct Support(u128);

impl Support {
    fn of_move(number: u32) -> Self {
        Self(1_u128.checked_shl(number).unwrap_or(u128::MAX))
    }

    pub fn length(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

impl BitOr for Support {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

const SIEVE_WORDS: usize = 16;

/// In the order of candidates.
fn number_of(candidate: Candidate) -> usize {
    candidate.cell * MAX_SIZE + usize::from(candidate.value)
}

/// What follows from an assumption in few moves.
#[derive(Clone)]
pub(super) struct Outcome {
    /// In order.
    gone: Vec<(Candidate, Support)>,
    /// Has a bit for each of those, which other candidates may share. Most look-ups end here.
    sieve: [u64; SIEVE_WORDS],
    pub failure: Option<Support>,
}

impl Outcome {
    /// `scratch` saves clearing a support for every candidate each time.
    pub fn of(trial: &Trial, fails: bool, most_moves: usize, scratch: &mut Vec<Support>) -> Self {
        let supports = supports(trial, scratch);
        let facts = || trial.log.iter().map(|(fact, _)| *fact).zip(supports.iter().copied());
        let is_short = |support: &Support| support.length() <= most_moves;
        let mut gone: Vec<_> =
            facts().filter(|it| !it.0.is_true && is_short(&it.1)).map(|it| (it.0.candidate, it.1)).collect();
        gone.sort_unstable_by_key(|&(candidate, _)| number_of(candidate));
        let mut sieve = [0; SIEVE_WORDS];
        gone.iter()
            .map(|it| number_of(it.0))
            .for_each(|number| sieve[number / 64 % SIEVE_WORDS] |= 1 << (number % 64));
        let end = trial.log.last().filter(|_| fails).map(|(fact, _)| fact.candidate);
        let failure = facts().filter(|it| Some(it.0.candidate) == end).map(|it| it.1).reduce(Support::bitor);
        Self { gone, sieve, failure: failure.filter(is_short) }
    }

    pub fn ruled_out(&self) -> impl Iterator<Item = Candidate> {
        self.gone.iter().map(|&(candidate, _)| candidate)
    }

    pub fn support_of(&self, victim: Candidate) -> Option<Support> {
        let number = number_of(victim);
        if self.sieve[number / 64 % SIEVE_WORDS] >> (number % 64) & 1 == 0 {
            return None;
        }
        self.gone.binary_search_by_key(&number, |it| number_of(it.0)).ok().map(|at| self.gone[at].1)
    }

    /// The shorter way to be rid of the candidate, and whether that is by failing.
    pub fn proof_against(&self, victim: Candidate) -> Option<(Support, bool)> {
        let both = [self.support_of(victim).map(|it| (it, false)), self.failure.map(|it| (it, true))];
        both.into_iter().flatten().min_by_key(|(support, _)| support.length())
    }
}

/// For each entry of the log. `of_candidate` has only empty supports, before and after.
fn supports(trial: &Trial, of_candidate: &mut Vec<Support>) -> Vec<Support> {
    let (view, size) = (trial.view, trial.view.all.len());
    let slot = |cell: usize, value: u8| cell * size + usize::from(value) - 1;
    of_candidate.resize(view.values.len() * size, Support::default());
    // For each cell: all that it has lost, its digit, and the rule and the move that last took from it.
    let mut lost = vec![Support::default(); view.values.len()];
    let mut set = lost.clone();
    let mut last_look: Vec<Option<(usize, u32)>> = vec![None; view.values.len()];
    let (mut all, mut moves) = (Vec::<Support>::with_capacity(trial.log.len()), 0);
    let mut look = (usize::MAX, Support::default(), 0);
    for (Fact { candidate: Candidate { cell, value }, is_true }, why) in &trial.log {
        let of_cells = |cells: &[usize]| cells.iter().fold(Support::default(), |all, &it| all | lost[it]);
        let of_places = |house: usize| {
            let places = view.rules.houses[house].cells.iter().map(|&it| of_candidate[slot(it, *value)]);
            places.fold(Support::default(), Support::bitor)
        };
        let mut new_move = || {
            moves += 1;
            moves - 1
        };
        let mut rule = None;
        let support = match why {
            TrialCause::Assumed | TrialCause::Refuted(_) => Support::default(),
            TrialCause::Sees(other) => set[other.cell],
            TrialCause::LastOf(Choice::Cell(_)) if last_look[*cell].is_some() => lost[*cell],
            TrialCause::LastOf(Choice::Cell(_)) => lost[*cell] | Support::of_move(new_move()),
            TrialCause::LastOf(Choice::House { house, .. }) => {
                of_places(*house) | Support::of_move(new_move())
            }
            TrialCause::Pattern { since, pattern } => {
                rule = Some(trial.rule_of(pattern).unwrap_or(usize::MAX));
                if look.0 != *since {
                    let cells = trial.cells_of(pattern);
                    let along =
                        |it: &usize| last_look[*it].filter(|own| Some(own.0) == trial.rule_of(pattern));
                    let number = cells.iter().find_map(along).map_or_else(new_move, |own| own.1);
                    let premises = match pattern {
                        Pattern::Pointed { house } => of_places(*house),
                        _ => of_cells(cells),
                    };
                    look = (*since, premises | Support::of_move(number), number);
                }
                look.1
            }
        };
        if *is_true {
            set[*cell] = support;
        } else {
            of_candidate[slot(*cell, *value)] = support;
            lost[*cell] = lost[*cell] | support;
            last_look[*cell] = rule.map(|rule| (rule, look.2));
        }
        all.push(support);
    }
    for (Fact { candidate, .. }, _) in &trial.log {
        of_candidate[slot(candidate.cell, candidate.value)] = Support::default();
    }
    all
}
