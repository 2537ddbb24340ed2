//! What it has cost so far to try each candidate: about what share of the search was left afterwards.

use super::batch::HIGHEST_COST;

/// In sixteenths of a bit, by how much the space has to shrink to halve the work. Most of a space is never searched.
const HALVING: i32 = 104;
/// About how many of the latest tries count.
const MEMORY: i32 = 10;
/// Even a dead end takes a lane, so a guess with fewer options is better.
const COST_OF_A_DEAD_END: i32 = HIGHEST_COST / 25;

pub(super) struct Costs {
    /// By digit, then by cell. Never 0.
    pub all: Vec<i32>,
    tries: Vec<i32>,
}

impl Costs {
    /// A candidate that has not been tried passes for a fairly good one.
    pub fn new(count: usize) -> Self {
        Self { all: vec![HIGHEST_COST / 3; count], tries: vec![0; count] }
    }

    /// `gain` is by how much the space shrank, or `None` after a dead end.
    pub fn learn(&mut self, candidate: usize, gain: Option<i32>) {
        let left = |gain: i32| {
            let upper = HIGHEST_COST >> (gain / HALVING).min(30);
            upper - upper * (gain % HALVING) / (2 * HALVING)
        };
        let cost = gain.map_or(0, |gain| left(gain.max(0))).max(COST_OF_A_DEAD_END);
        self.tries[candidate] = (self.tries[candidate] + 1).min(MEMORY);
        self.all[candidate] += (cost - self.all[candidate]) / self.tries[candidate];
    }
}
