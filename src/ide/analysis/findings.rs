//! What searches have found out about a puzzle's givens. Diagnostics, the status and colours all ask here, so none
//! repeats another's search.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use generator::setter::clash::clash;
use generator::setter::clues::differing_cells;
use logic::Rating;
use model::equivalence::{CanonicalHash, ComparisonKey};
use model::{Budget, Grid};
use parking_lot::Mutex;
use solver::Wanted;
use syntax::Puzzle;

use crate::diagnostics::verdict::{Outcome, short_search};
use crate::status::deductions::Deductions;
use crate::status::insight::{Insight, MOST_SOLUTIONS_COUNTED};

/// A search that ran out of time may have met a busy machine. It is tried again after so many times its own length.
const REST: u32 = 5;

/// The analysis of an edited text takes these over wherever the givens and their rules are still the same.
pub struct Findings {
    pub givens: Grid,
    pub(crate) comparison_key: ComparisonKey,
    pub(crate) fingerprint: u64,
    canonical_hash: OnceLock<CanonicalHash>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    outcome: Option<Outcome>,
    /// Boxed, since most puzzles of a collection are never looked at.
    measures: Option<Box<Measures>>,
    notable_cells: Option<Arc<[usize]>>,
    insight: Option<Arc<Insight>>,
    deductions: Option<Arc<Deductions>>,
}

/// `None` where it does not apply, or the search ran out of time.
#[derive(Clone, Copy)]
pub(crate) struct Measures {
    /// Of a puzzle with several solutions: their number, and whether that is all of them.
    pub count: Option<(u64, bool)>,
    pub rating: Option<Rating>,
    /// When to search again by the budget's clock, if a search ran out of time.
    retry: Option<Duration>,
}

impl Findings {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let (givens, comparison_key) = (puzzle.givens().clone(), puzzle.comparison_key());
        Self {
            givens,
            comparison_key,
            fingerprint: comparison_key.fingerprint(),
            canonical_hash: OnceLock::new(),
            known: Mutex::default(),
        }
    }

    pub(crate) fn canonical_hash(&self, on_search: impl FnOnce()) -> CanonicalHash {
        *self.canonical_hash.get_or_init(|| {
            on_search();
            self.comparison_key.canonical_hash()
        })
    }

    /// `None` until a search has ended, or has had all its time.
    pub fn outcome(&self) -> Option<Outcome> {
        self.known.lock().outcome
    }

    fn record(&self, outcome: Outcome) {
        if outcome != Outcome::Undecided {
            self.known.lock().outcome = Some(outcome);
        }
    }

    /// Searches, unless the outcome is decided already.
    pub(crate) fn decide(&self, budget: &Budget) -> Outcome {
        let decided = self.outcome().filter(|&outcome| outcome != Outcome::Undecided);
        let outcome = decided.unwrap_or_else(|| Outcome::of(&self.givens, budget));
        self.record(outcome);
        outcome
    }

    /// Leaves it with an outcome even if the budget runs out, unless that is cancelled.
    pub fn search_to_the_end(&self, budget: &Budget) {
        if self.decide(budget) == Outcome::Undecided && !budget.is_cancelled() {
            self.known.lock().outcome.get_or_insert(Outcome::Undecided);
        }
    }

    /// For when searches are given another length of time.
    pub(crate) fn forget_timeouts(&self) {
        let mut known = self.known.lock();
        known.outcome.take_if(|outcome| *outcome == Outcome::Undecided);
        known.measures.take_if(|measures| measures.retry.is_some());
        known.insight.take_if(|insight| !insight.is_complete);
        known.deductions.take_if(|deductions| !deductions.is_complete);
    }

    /// What is in the slot, or else what the search finds. That is kept, unless the search was cancelled.
    fn remembered<T>(
        &self,
        slot: fn(&mut Known) -> &mut Option<Arc<T>>,
        budget: &Budget,
        search: impl FnOnce() -> T,
    ) -> Arc<T> {
        let known = slot(&mut self.known.lock()).clone();
        let found = known.unwrap_or_else(|| Arc::new(search()));
        if !budget.is_cancelled() {
            *slot(&mut self.known.lock()) = Some(found.clone());
        }
        found
    }

    pub(crate) fn insight(&self, budget: &Budget) -> Arc<Insight> {
        self.remembered(
            |known| &mut known.insight,
            budget,
            || Insight::of(&self.givens, self.outcome(), budget),
        )
    }

    pub(crate) fn deductions(&self, budget: &Budget) -> Arc<Deductions> {
        self.remembered(|known| &mut known.deductions, budget, || Deductions::of(&self.givens, budget))
    }

    pub(crate) fn known_measures(&self) -> Option<Measures> {
        self.known.lock().measures.as_deref().copied()
    }

    pub(crate) fn measures(&self, budget: &Budget) -> Measures {
        let start = budget.clock().now();
        let known = self.known_measures();
        if let Some(known) = known.filter(|known| known.retry.is_none_or(|retry| start < retry)) {
            return known;
        }
        let outcome = self.decide(budget);
        let mut measures = Measures { count: None, rating: None, retry: None };
        match outcome {
            Outcome::Unique => measures.rating = logic::rate_unique(&self.givens, budget).ok(),
            Outcome::Several => {
                let count = solver::count(&self.givens, MOST_SOLUTIONS_COUNTED, budget).ok();
                measures.count = count.map(|count| (count, count < MOST_SOLUTIONS_COUNTED));
            }
            Outcome::Unsolvable | Outcome::Undecided => {}
        }
        if budget.check().is_err() {
            let end = budget.clock().now();
            measures.retry = Some(end + (end - start) * REST);
        }
        if !budget.is_cancelled() {
            self.known.lock().measures = Some(Box::new(measures));
        }
        measures
    }

    /// The blanks where the solutions differ, or a few clues that leave none, as far as a short search finds them.
    /// `None` if the puzzle has one solution.
    pub(crate) fn notable_cells(&self, budget: &Budget) -> Option<Arc<[usize]>> {
        if let Some(known) = self.known.lock().notable_cells.clone() {
            return Some(known);
        }
        let budget = short_search(self.givens.grid_shape(), budget);
        let found = match self.decide(&budget) {
            Outcome::Unique => return None,
            Outcome::Several => differing_cells(&self.givens, &budget).ok(),
            Outcome::Unsolvable => {
                Some(clash(&self.givens, &budget).parts).filter(|it| it.is_complete).map(|it| it.clues())
            }
            Outcome::Undecided => None,
        };
        Some(
            found
                .map(|cells| self.known.lock().notable_cells.insert(cells.into()).clone())
                .unwrap_or_default(),
        )
    }
}

/// Gives an outcome to those of the puzzles that the budget is enough for.
pub fn settle(all: &[Arc<Findings>], budget: &Budget) {
    let grids: Vec<_> = all.iter().map(|findings| &findings.givens).collect();
    for (findings, verdict) in all.iter().zip(solver::solve_each(&grids, Wanted::Count, &|| budget.clone())) {
        findings.record(Outcome::from(&verdict));
    }
}

/// The same for one puzzle of any kind or a batch of classic 9x9 ones, in a time that nobody notices.
pub fn settle_quickly(all: &[Arc<Findings>], budget: &Budget) {
    match all {
        [only] => settle(all, &short_search(only.givens.grid_shape(), budget)),
        _ => settle(all, budget),
    }
}
