//! An engine for a square grid of any size, with any groups: propagation over bit sets, with guesses led by past
//! failures, and restarts.

mod branch;

use model::rules::Rules;
use model::{Budget, Digits, Grid, Interrupted, Meter};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::branch::{Branch, DeadEnd};
use crate::learning::Learner;
use crate::pigeonhole::crowded_digits;

/// The seed of searches whose order does not matter, so that they answer alike on every run.
pub(crate) const FIXED_ORDER: u64 = 0;
const FAILURES_BEFORE_FIRST_RESTART: u64 = 64;
/// About what it costs to state the rules to the learner.
const FAILURES_BEFORE_LEARNING: u64 = 1000;
const MOST_HANDED_OVER: usize = 1000;

/// Yields each solution of a grid once.
pub(crate) struct GeneralSearch<'a> {
    rules: &'a Rules,
    /// Disjoint branches that between them hold every solution not yet yielded.
    open: Vec<Branch<'a>>,
    /// For each house, one more than the dead ends met in it.
    weights: Vec<u64>,
    rng: ChaCha8Rng,
    meter: Meter<'a>,
    start: Branch<'a>,
    /// The solutions so far, while there are few enough to hand over to the learner.
    yielded: Vec<Grid>,
    /// Dead ends since the last solution.
    failures: u64,
    learner: Option<Box<Learner<'a>>>,
}

impl<'a> GeneralSearch<'a> {
    /// The seed decides the order in which values are tried.
    pub fn new(grid: &'a Grid, seed: u64, budget: &'a Budget) -> Self {
        let (rules, start) = (grid.rules(), Branch::new(grid));
        Self {
            rules,
            open: vec![start.clone()],
            start,
            yielded: Vec::new(),
            failures: 0,
            learner: None,
            weights: vec![1; rules.houses.len()],
            rng: ChaCha8Rng::seed_from_u64(seed),
            meter: budget.meter(),
        }
    }

    /// Leaves out the solutions that have one of `digits` in `cell`.
    pub fn exclude(&mut self, cell: usize, digits: Digits) {
        self.open.iter_mut().chain([&mut self.start]).for_each(|branch| branch.remove(cell, digits));
    }

    pub fn next_solution(&mut self) -> Result<Option<Grid>, Interrupted> {
        while let Some(branch) = self.open.pop() {
            if let Some(solved) = self.solve(branch)? {
                let solution = solved.to_grid(self.rules);
                if self.yielded.len() < MOST_HANDED_OVER {
                    self.yielded.push(solution.clone());
                }
                self.failures = 0;
                return Ok(Some(solution));
            }
        }
        self.learner.as_mut().map_or(Ok(None), |learner| learner.next_solution())
    }

    pub(crate) fn hand_over(&mut self) {
        self.open.clear();
        if self.start.propagate().is_ok() {
            let mut learner = Learner::new(self.rules, &self.start.candidates, self.meter.clone());
            self.yielded.iter().for_each(|solution| learner.forbid(solution));
            self.learner = Some(Box::new(learner));
        }
    }

    /// Finds one solution of `root`, and adds the branches that it did not take to `open`.
    ///
    /// A restart forgets only branches of `root`, where no solution has been found yet, so none comes twice.
    fn solve(&mut self, mut root: Branch<'a>) -> Result<Option<Branch<'a>>, Interrupted> {
        let floor = self.open.len();
        let mut branch = root.clone();
        let (mut failures, mut patience) = (0, FAILURES_BEFORE_FIRST_RESTART);
        loop {
            self.meter.step()?;
            let Err(DeadEnd(house)) = branch.propagate() else {
                let Some((cell, guess)) = self.choose_guess(&branch) else { return Ok(Some(branch)) };
                let mut otherwise = branch.clone();
                otherwise.remove(cell, guess);
                self.open.push(otherwise);
                branch.keep(cell, guess);
                continue;
            };
            self.weights[house] += 1;
            let Some(otherwise) = (self.open.len() > floor).then(|| self.open.pop()).flatten() else {
                return Ok(None);
            };
            branch = otherwise;
            if self.open.len() == floor {
                root = branch.clone();
            }
            (failures, self.failures) = (failures + 1, self.failures + 1);
            if self.failures > FAILURES_BEFORE_LEARNING && self.yielded.len() < MOST_HANDED_OVER {
                self.hand_over();
                return Ok(None);
            }
            if failures == patience {
                (failures, patience) = (0, patience + patience / 2);
                self.open.truncate(floor);
                if root.propagate().is_err() || self.is_crowded(&root) {
                    return Ok(None);
                }
                branch = root.clone();
            }
        }
    }

    fn is_crowded(&self, branch: &Branch) -> bool {
        self.rules.houses.iter().any(|house| crowded_digits(house, &branch.candidates).is_some())
    }

    /// A random value for the cell with the fewest candidates per failure around it.
    fn choose_guess(&mut self, branch: &Branch) -> Option<(usize, Digits)> {
        let open_cells = branch.candidates.iter().enumerate().filter(|(_, digits)| digits.has_several());
        let (cell, count, _) = open_cells
            .map(|(cell, digits)| {
                let weight: u64 = self.rules.houses_of(cell).iter().map(|&house| self.weights[house]).sum();
                (cell, digits.len() as u64, weight)
            })
            .min_by(|(_, count, weight), (_, other_count, other_weight)| {
                (count * other_weight).cmp(&(other_count * weight))
            })?;
        let value = branch.candidates[cell].iter().nth(self.rng.random_range(0..count) as usize)?;
        Some((cell, Digits::only(value)))
    }
}
