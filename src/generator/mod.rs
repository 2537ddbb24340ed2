//! Makes puzzles: a random full grid, then clues are removed while the solution stays unique.

mod aim;
mod caging;
mod classic;
mod climbing;
pub(crate) mod clues;
mod digging;
mod draft;
mod motif;
mod narrowing;
mod obstacle;
mod order;
mod pattern;
mod pieces;
pub(crate) mod questions;
mod seeds;
mod slack;
mod symmetry;
#[cfg(test)]
mod tests;
mod tracing;
mod variant;

pub(crate) use motif::Motif;
pub(crate) use order::Order;
pub(crate) use pattern::Pattern;
pub(crate) use seeds::{fresh_seed, seed_in_series};
pub use symmetry::Symmetry;

use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::rules::Rules;
use crate::shape::Shape;

/// Makes puzzles that have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    shape: Shape,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
}

impl Generator {
    /// A generator of puzzles of this shape, with half-turn symmetry.
    pub fn new(shape: Shape) -> Self {
        Self { shape, symmetry: Symmetry::default(), difficulty: None }
    }

    /// Sets the symmetry of the clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes only puzzles of this difficulty. If none is found within the budget, the result is an error.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Makes a puzzle. Within one version, a seed gives the same puzzle on every machine.
    pub fn generate(&self, seed: u64, budget: &Budget) -> Result<Grid, Interrupted> {
        let order = Order::new(Rules::classic(self.shape), self.symmetry);
        Order { difficulty: self.difficulty, ..order }.generate(seed, budget)
    }
}
