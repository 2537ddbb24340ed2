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
const FIRST_TURN: u64 = 2000;
/// Of what the lanes had left to search before their turn.
const SHARE_KEPT_WHEN_STUCK: f32 = 0.95;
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
    /// Both engines find every solution.
    yielded: FxHashSet<Vec<u8>>,
}

impl<'a> Portfolio<'a> {
    pub fn new(
        rules: &'a Rules,
        candidates: &[Digits],
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<Self, Interrupted> {
        let is_blank = candidates.iter().all(|&digits| digits == rules.shape.all_values());
        Ok(Self {
            rules,
            budget,
            seed,
            lanes: VariantSearch::new(rules, candidates, seed, budget)?,
            learner: None,
            is_learning: false,
            turn_length: FIRST_TURN,
            turn_end: FIRST_TURN,
            share_before: 1.0,
            has_interchangeable_digits: is_blank && !rules.houses.is_empty() && rules.has_only_groups(),
            yielded: FxHashSet::default(),
        })
    }

    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Interrupted> {
        let progress = if meter.taken() < self.turn_end || self.yielded.len() == MOST_REMEMBERED {
            match &mut self.learner {
                Some(learner) if self.is_learning => learner.advance(meter)?,
                _ => self.lanes.advance(meter)?,
            }
        } else if std::mem::take(&mut self.has_interchangeable_digits) && self.yielded.is_empty() {
            self.solution_in_order(meter)?.map_or(Progress::Over, Progress::Found)
        } else {
            self.change_turns(meter.taken())?
        };
        if let Progress::Found(solution) = &progress {
            self.turn_end = meter.taken() + self.turn_length;
            if self.yielded.contains(solution.cells()) {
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
