//! Makes puzzles: a random full grid, then clues are removed while the solution stays unique.

mod classic;
pub(crate) mod clues;
mod order;
mod symmetry;

use std::hash::{BuildHasher, RandomState};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
pub use symmetry::Symmetry;

use crate::budget::{Budget, Interrupted};
use crate::grid::{Digits, Grid, Shape};
use crate::logic::{Difficulty, Techniques};
use crate::solver;

/// Makes puzzles that have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    shape: Shape,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
    techniques: Option<Techniques>,
}

impl Generator {
    /// A generator of puzzles of this shape, with half-turn symmetry.
    pub fn new(shape: Shape) -> Self {
        Self { shape, symmetry: Symmetry::default(), difficulty: None, techniques: None }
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

    /// Makes only puzzles whose path uses one of these.
    pub(crate) fn using(self, techniques: Techniques) -> Self {
        Self { techniques: Some(techniques), ..self }
    }

    fn is_plain(&self) -> bool {
        self.difficulty.is_none() && self.techniques.is_none()
    }

    /// Makes a puzzle. Within one version, a seed gives the same puzzle on every machine.
    pub fn generate(&self, seed: u64, budget: &Budget) -> Result<Grid, Interrupted> {
        if !self.is_plain() {
            return self.generate_to_order(seed, budget);
        } else if self.shape == Shape::CLASSIC {
            return Ok(classic::generate(&[seed], &self.symmetry.orbits(self.shape), budget)?.remove(0));
        }
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let solution = solver::random_solution(&Grid::empty(self.shape), rng.random(), budget)?
            .expect("an empty grid has a solution");
        let mut orbits = self.symmetry.orbits(self.shape);
        orbits.shuffle(&mut rng);
        dig(solution, &orbits, &budget.with_steps(steps_for_each_proof(self.shape)))
    }

    /// The puzzle for each seed, under a budget of its own. 9x9 puzzles first try to share one, and the lanes.
    pub(crate) fn generate_each(
        &self,
        seeds: &[u64],
        budget: &dyn Fn() -> Budget,
    ) -> Vec<Result<Grid, Interrupted>> {
        let together = (self.shape == Shape::CLASSIC && self.is_plain())
            .then(|| classic::generate(seeds, &self.symmetry.orbits(self.shape), &budget()));
        match together {
            Some(Ok(puzzles)) => puzzles.into_iter().map(Ok).collect(),
            _ => seeds.iter().map(|&seed| self.generate(seed, &budget())).collect(),
        }
    }
}

/// A seed that differs on every call.
pub(crate) fn fresh_seed() -> u64 {
    // The standard library keys these hashers from the system's randomness, and cannot fail to.
    RandomState::new().hash_one(())
}

/// The seed of the puzzle at `index` in the series that `seed` names, whichever thread makes it.
pub(crate) fn seed_in_series(seed: u64, index: u64) -> u64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng.random()
}

/// Up to 12x12 every proof ends long before its limit, so the puzzle is minimal. Larger minimal puzzles
/// are too slow to make, and to solve.
fn steps_for_each_proof(shape: Shape) -> u64 {
    match shape.size() {
        ..=12 => 10_000_000,
        13..=16 => 100,
        _ => 10,
    }
}

fn dig(mut puzzle: Grid, orbits: &[Vec<usize>], budget: &Budget) -> Result<Grid, Interrupted> {
    for orbit in orbits {
        match without_clues(&puzzle, orbit, budget) {
            Ok(Some(thinner)) => puzzle = thinner,
            Ok(None) => {}
            // Out of steps keeps the clue. Out of time ends the work, or the puzzle would depend on the machine.
            Err(_) => budget.check()?,
        }
    }
    Ok(puzzle)
}

/// The puzzle without these clues, if its solution is still the only one.
fn without_clues(puzzle: &Grid, cells: &[usize], budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    let mut thinner = puzzle.clone();
    for &cell in cells {
        // Any new solution differs in the cell that has just been cleared.
        thinner.set(cell, 0);
        if solver::solution_avoiding(&thinner, cell, Digits::only(puzzle.cells()[cell]), budget)?.is_some() {
            return Ok(None);
        }
    }
    Ok(Some(thinner))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::solver::Verdict;
    use crate::testing::{oracle, seeded, shapes, unlimited};

    fn symmetries() -> impl Strategy<Value = Symmetry> {
        prop::sample::select(Symmetry::NAMED.map(|(_, symmetry)| symmetry).to_vec())
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_oracle_finds_one_solution(shape in shapes(9), symmetry in symmetries(), seed: u64) {
            let puzzle = Generator::new(shape).symmetry(symmetry).generate(seed, &unlimited()).unwrap();
            prop_assert_eq!(oracle(&puzzle, 2).len(), 1);
        }

        #[test]
        fn puzzles_are_symmetric_and_minimal(shape in shapes(12), symmetry in symmetries(), seed: u64) {
            let puzzle = Generator::new(shape).symmetry(symmetry).generate(seed, &unlimited()).unwrap();
            for cell in puzzle.blanks() {
                prop_assert_eq!(puzzle.cells()[symmetry.image(shape, cell)], 0);
            }
            for orbit in symmetry.orbits(shape).iter().filter(|orbit| puzzle.cells()[orbit[0]] != 0) {
                let thinner = orbit.iter().fold(puzzle.clone(), |grid, &cell| grid.with(cell, 0));
                prop_assert_eq!(solver::count(&thinner, 2, &unlimited()), Ok(2));
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_puzzle_alone_and_in_a_batch() {
        let (generator, seeds) = (Generator::new(Shape::CLASSIC), Vec::from_iter(0..50));
        let alone: Vec<_> = seeds.iter().map(|&seed| generator.generate(seed, &unlimited())).collect();
        assert_eq!(generator.generate_each(&seeds, &unlimited), alone);
    }

    #[test]
    fn every_size_gives_a_puzzle_with_one_solution() {
        for shape in Shape::usual() {
            let puzzle = Generator::new(shape).generate(1, &unlimited()).unwrap();
            assert!(puzzle.blanks().count() > shape.cell_count() / 3, "{puzzle:?}");
            assert!(matches!(solver::solve(&puzzle, &unlimited()), Ok(Verdict::Unique(_))), "{puzzle:?}");
        }
    }

    #[test]
    fn a_clue_stays_when_its_removal_cannot_be_proved_safe() {
        let full = solver::random_solution(&Grid::empty(Shape::CLASSIC), 3, &unlimited()).unwrap().unwrap();
        let orbits = Symmetry::None.orbits(Shape::CLASSIC);
        assert_eq!(dig(full.clone(), &orbits, &unlimited().with_steps(0)), Ok(full));
    }

    #[test]
    fn running_out_of_time_gives_no_puzzle() {
        let result = Generator::new(Shape::CLASSIC).generate(1, &Budget::new(Duration::ZERO));
        assert_eq!(result, Err(Interrupted::Exhausted));
    }
}
