//! Searches a variant on the lanes, and gives turns to the engine that learns while those are getting nowhere.
//!
//! The lanes are many times as fast on most puzzles. But they meet a dead end again under every guess that has nothing
//! to do with it, so a few clues that clash can keep them busy for hours.

use model::rules::Rules;
use model::{Budget, Digits, Grid, Interrupted, Meter};
use rustc_hash::FxHashSet;

use crate::engine::{Progress, first_found};
use crate::learning::LearningSearch;
use crate::singles::Singles;
use crate::variant::{ExplainedPropagators, VariantSearch};

/// In steps. Most puzzles are settled within it.
const FIRST_TURN: u64 = 10_000;
/// The same where the digits are interchangeable, since the next thing to try is then cheap.
const STEPS_BEFORE_RENAMING: u64 = 500;
/// Of what the lanes had left to search before their turn.
const SHARE_KEPT_WHEN_STUCK: f32 = 0.98;
/// Beyond so many solutions, the engine that has found the latest goes on alone.
const MOST_REMEMBERED: usize = 1000;

/// Yields each solution of a grid once.
pub(crate) struct Portfolio<'a> {
    rules: &'a Rules,
    budget: &'a Budget,
    seed: Option<u64>,
    lanes: VariantSearch<'a>,
    learner: Option<LearningSearch<'a>>,
    is_learning: bool,
    /// In steps, of a turn of the lanes.
    turn_length: u64,
    turn_end: u64,
    /// The share of their search that the lanes had left when their turn began.
    share_before: f32,
    /// Then any solution can be renamed to one with its first house in order.
    has_interchangeable_digits: bool,
    yielded: FxHashSet<Vec<u8>>,
    /// Whether anything but the lanes has searched, so that a solution can be found twice.
    may_repeat: bool,
}

impl<'a> Portfolio<'a> {
    pub fn new(
        rules: &'a Rules,
        candidates: &[Digits],
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<Self, Interrupted> {
        let is_blank = candidates.iter().all(|&digits| digits == rules.shape.all_values());
        let has_interchangeable_digits = is_blank && !rules.houses.is_empty() && rules.has_only_groups();
        Ok(Self {
            rules,
            budget,
            seed,
            lanes: VariantSearch::new(rules, candidates, seed, budget)?,
            learner: None,
            is_learning: false,
            turn_length: FIRST_TURN,
            turn_end: if has_interchangeable_digits { STEPS_BEFORE_RENAMING } else { FIRST_TURN },
            share_before: 1.0,
            has_interchangeable_digits,
            yielded: FxHashSet::default(),
            may_repeat: false,
        })
    }

    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Interrupted> {
        let progress = if meter.taken() < self.turn_end || self.yielded.len() == MOST_REMEMBERED {
            match &mut self.learner {
                Some(learner) if self.is_learning => learner.advance(meter)?,
                _ => self.lanes.advance(meter)?,
            }
        } else if std::mem::take(&mut self.has_interchangeable_digits) && self.yielded.is_empty() {
            self.may_repeat = true;
            self.solution_in_order(meter)?.map_or(Progress::Over, Progress::Found)
        } else {
            self.change_turns(meter.taken())?
        };
        if let Progress::Found(solution) = &progress {
            self.turn_end = meter.taken() + self.turn_length;
            if self.may_repeat && self.yielded.contains(solution.cells()) {
                return Ok(Progress::Searching);
            } else if self.yielded.len() < MOST_REMEMBERED {
                self.yielded.insert(solution.cells().to_vec());
            }
        }
        Ok(progress)
    }

    fn change_turns(&mut self, now: u64) -> Result<Progress, Interrupted> {
        let share_left = self.lanes.share_left();
        self.is_learning = !self.is_learning && share_left >= self.share_before * SHARE_KEPT_WHEN_STUCK;
        self.share_before = share_left;
        if self.is_learning && self.learner.is_none() {
            let mut root = self.lanes.root();
            if !Singles::new(self.rules).take(&mut root) {
                return Ok(Progress::Over);
            }
            self.may_repeat = true;
            let propagators = Box::new(ExplainedPropagators::new(self.rules, self.budget)?);
            self.learner = Some(LearningSearch::new(self.rules, &root, Some(propagators), self.seed));
        }
        if self.is_learning {
            self.turn_end = now + self.turn_length / 3;
        } else {
            self.turn_length += self.turn_length / 2;
            self.turn_end = now + self.turn_length;
        }
        Ok(Progress::Searching)
    }

    /// Showing that a layout of regions has no solution would else be done again for each way to name the digits.
    fn solution_in_order(&self, meter: &mut Meter) -> Result<Option<Grid>, Interrupted> {
        let mut candidates = self.lanes.root();
        for (value, &cell) in (1..).zip(&self.rules.houses[0].cells) {
            candidates[cell] = candidates[cell] & Digits::only(value);
        }
        let mut search = Self::new(self.rules, &candidates, self.seed, self.budget)?;
        search.turn_end += meter.taken();
        first_found(|| search.advance(meter))
    }
}

#[cfg(test)]
mod tests {
    use testing::{unlimited, variant};

    use super::*;
    use crate::engine::candidates_of;

    /// Of a blank grid, with turns so short that both engines yield some.
    fn count_in_short_turns(size: usize, words: &str) -> usize {
        let (blank, budget) = (Grid::blank(variant(size, words)), unlimited());
        let mut search = Portfolio::new(blank.rules(), &candidates_of(&blank), None, &budget).unwrap();
        let mut meter = budget.meter();
        search.turn_end = 0;
        let mut advance = || {
            (search.turn_length, search.share_before) = (9, 0.0);
            search.advance(&mut meter)
        };
        let found = Vec::from_iter(std::iter::from_fn(|| first_found(&mut advance).unwrap()));
        assert!(found.is_empty() || search.learner.is_some());
        assert_eq!(found.iter().collect::<FxHashSet<_>>().len(), found.len());
        found.len()
    }

    /// The published numbers.
    #[test]
    fn engines_that_take_turns_yield_each_solution_once() {
        assert_eq!(count_in_short_turns(4, "anti-king"), 0);
        assert_eq!(count_in_short_turns(6, "diagonal"), 8640);
    }
}
