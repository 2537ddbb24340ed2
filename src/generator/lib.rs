//! Makes puzzles: a random full grid, then clues are removed while the solution stays unique.

mod classic;
mod lessons;
mod local_search;
mod pattern;
mod practice;
mod request;
mod seeds;
pub mod setter;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

pub use logic::Difficulty;
use model::rules::Rules;
use model::{Budget, Grid, Interrupted, Shape};

pub use self::lessons::Lesson;
pub use self::pattern::Pattern;
pub use self::practice::Practice;
pub use self::request::Request;
pub use self::seeds::seed_in_series;
pub use self::symmetry::Symmetry;
pub use self::variant::drawn_variant::DrawnVariant;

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
        let request = Request::new(Rules::classic(self.shape), self.symmetry);
        Request { difficulty: self.difficulty, ..request }.generate(seed, budget)
    }
}
