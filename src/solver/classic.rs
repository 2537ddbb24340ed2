//! Searches a classic grid by singles and guesses, and hands what is hard to the engine that learns.
//!
//! Most questions of the generator, and most solutions of a count, take less time than it takes to set that engine up.

use model::rules::Rules;
use model::{Digits, Grid, Interrupted, Meter};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::engine::Progress;
use crate::guess::guess_among_fewest;
use crate::learning::LearningSearch;
use crate::singles::Singles;

/// In a row. They take about as long as setting the other engine up.
const MOST_DEAD_ENDS: u32 = 8;
/// With fewer left in the budget, that would not pay.
const FEWEST_STEPS_FOR_LEARNING: u64 = 200;

/// Yields each solution of a grid once.
pub(crate) struct ClassicSearch<'a> {
    rules: &'a Rules,
    singles: Singles<'a>,
    /// The candidates of disjoint branches, which between them hold every solution not yet found. The last is the next.
    branches: Vec<Digits>,
    /// For each branch, the cell in which it differs from the position where singles were last taken.
    changed: Vec<usize>,
    /// The branch that is being searched for its first solution, and how many lie below it.
    root: (Vec<Digits>, usize),
    dead_ends: u32,
    learner: Option<Box<LearningSearch<'a>>>,
    seed: Option<u64>,
    rng: Option<ChaCha8Rng>,
}

impl<'a> ClassicSearch<'a> {
    /// With a seed, digits are tried in the random order that it gives.
    pub fn new(rules: &'a Rules, candidates: Vec<Digits>, seed: Option<u64>) -> Self {
        Self {
            rules,
            singles: Singles::new(rules),
            branches: candidates,
            changed: vec![0],
            root: (Vec::new(), usize::MAX),
            dead_ends: 0,
            learner: None,
            seed,
            rng: seed.map(ChaCha8Rng::seed_from_u64),
        }
    }

    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Interrupted> {
        if let Some(learner) = &mut self.learner {
            match learner.advance(meter)? {
                Progress::Over => self.learner = None,
                progress => return Ok(progress),
            }
        }
        let Some(changed) = self.changed.pop() else { return Ok(Progress::Over) };
        meter.step()?;
        let (below, count) = (self.changed.len(), self.rules.shape.cell_count());
        let start = below * count;
        let candidates = &mut self.branches[start..];
        self.singles.note_change(changed);
        if !self.singles.take(candidates) {
            self.branches.truncate(start);
            self.dead_ends += 1;
            if self.dead_ends >= MOST_DEAD_ENDS
                && below > self.root.1
                && meter.left() >= FEWEST_STEPS_FOR_LEARNING
            {
                self.hand_over();
            }
            return Ok(Progress::Searching);
        }
        let Some((cell, digit)) =
            guess_among_fewest(candidates.iter().map(|digits| digits.bits()), &mut self.rng)
        else {
            let solution = Grid::from_fn(self.rules, |cell| candidates[cell].lowest().unwrap_or(0));
            self.branches.truncate(start);
            (self.root.1, self.dead_ends) = (usize::MAX, 0);
            return Ok(Progress::Found(solution));
        };
        if below <= self.root.1 {
            candidates.clone_into(&mut self.root.0);
            self.root.1 = below;
        }
        let guess = Digits::from_bits(1 << digit);
        self.branches.extend_from_within(start..);
        self.branches[start + cell] = self.branches[start + cell] - guess;
        self.branches[start + count + cell] = guess;
        self.changed.extend([cell; 2]);
        Ok(Progress::Searching)
    }

    /// No solution has come from the root, so none will come twice.
    fn hand_over(&mut self) {
        let (candidates, below) = &self.root;
        self.learner = Some(LearningSearch::new(self.rules, candidates, None, self.seed).into());
        self.changed.truncate(*below);
        self.branches.truncate(below * candidates.len());
        (self.root.1, self.dead_ends) = (usize::MAX, 0);
    }
}
