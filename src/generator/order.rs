//! Puzzles to order: ungraded ones are made, eased if they are too hard, and tested until one fits.

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::digging;
use super::symmetry::Symmetry;
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::logic::{self, Difficulty, Techniques};
use crate::rules::Rules;
use crate::solver;

/// With fewer clues a puzzle takes long to scan, however easy each step is.
const CLUES_OF_AN_EASY_PUZZLE_PER_HUNDRED: usize = 44;
/// Enough to meet every kind of 4x4, so that an order for one that does not exist ends early.
const MOST_TRIES_AT_4X4: usize = 3000;

/// What is asked of a new puzzle. The public `Generator` is one under the classic rules.
#[derive(Clone)]
pub(crate) struct Order {
    pub rules: Rules,
    pub symmetry: Symmetry,
    pub difficulty: Option<Difficulty>,
    /// Its path must use one of these.
    pub techniques: Option<Techniques>,
}

impl Order {
    pub fn new(rules: Rules, symmetry: Symmetry) -> Self {
        Self { rules, symmetry, difficulty: None, techniques: None }
    }

    fn takes_any_puzzle(&self) -> bool {
        self.difficulty.is_none() && self.techniques.is_none()
    }

    /// The puzzle for each seed, each with a right to a budget of its own.
    pub fn generate_each(
        &self,
        seeds: &[u64],
        budget: &dyn Fn() -> Budget,
    ) -> Vec<Result<Grid, Interrupted>> {
        match self.takes_any_puzzle() {
            true => digging::puzzles(&self.rules, self.symmetry, seeds, budget),
            false => seeds.iter().map(|&seed| self.generate(seed, &budget())).collect(),
        }
    }

    pub fn generate(&self, seed: u64, budget: &Budget) -> Result<Grid, Interrupted> {
        if self.takes_any_puzzle() {
            return digging::puzzle(&self.rules, self.symmetry, seed, budget);
        }
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let at_once = if digging::are_made_together(&self.rules) { 8 } else { 1 };
        for _ in 0..if self.rules.shape.size() == 4 { MOST_TRIES_AT_4X4 } else { usize::MAX } {
            let seeds: Vec<u64> = (0..at_once).map(|_| rng.random()).collect();
            for puzzle in digging::puzzles(&self.rules, self.symmetry, &seeds, &|| budget.clone()) {
                let Some(puzzle) = self.graded(puzzle?, &mut rng, budget)? else { continue };
                if self.techniques.map_or(Ok(true), |wanted| logic::path_uses(&puzzle, wanted, budget))? {
                    return Ok(puzzle);
                }
            }
        }
        Err(Interrupted::Exhausted)
    }

    /// Gives clues back where the solving gets stuck. `None` if the puzzle is, or becomes, too easy.
    fn graded(
        &self,
        mut puzzle: Grid,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Option<Grid>, Interrupted> {
        let Some(wanted) = self.difficulty else { return Ok(Some(puzzle)) };
        let Some(solution) = solver::first_solution(&puzzle, budget)? else { return Ok(None) };
        let fewest = if wanted == Difficulty::Easy {
            puzzle.cells().len() * CLUES_OF_AN_EASY_PUZZLE_PER_HUNDRED / 100
        } else {
            0
        };
        loop {
            let stuck = match puzzle.clue_count() < fewest {
                true => puzzle.clone(),
                false => match logic::difficulty_up_to(&puzzle, wanted, budget)? {
                    Ok(difficulty) => return Ok((difficulty == wanted).then_some(puzzle)),
                    Err(stuck) => stuck,
                },
            };
            let Some(cell) = stuck.blanks().choose(rng) else { return Ok(None) };
            self.symmetry
                .orbit(self.rules.shape, cell)
                .into_iter()
                .for_each(|cell| puzzle.set(cell, solution.cells()[cell]));
        }
    }

    /// Such as `diabolical 4x4 puzzle`.
    pub fn describe(&self) -> String {
        let difficulty = self.difficulty.map(|difficulty| format!("{difficulty} ")).unwrap_or_default();
        let technique = if self.techniques.is_some() { " that needs the technique" } else { "" };
        format!("{difficulty}{} puzzle{technique}", self.rules.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::Generator;
    use crate::logic::{Start, rate};
    use crate::shape::Shape;
    use crate::testing::{unlimited, variant};

    #[test]
    fn each_difficulty_is_met_with_its_symmetry() {
        let orders = Difficulty::ALL.map(|difficulty| (9, difficulty)).into_iter();
        let others = [
            (4, Difficulty::Easy),
            (6, Difficulty::Medium),
            (12, Difficulty::Hard),
            (16, Difficulty::Easy),
            (25, Difficulty::Medium),
        ];
        for ((size, difficulty), (_, symmetry)) in
            orders.chain(others).zip(Symmetry::NAMED.into_iter().cycle())
        {
            let shape = Shape::of_size(size).unwrap();
            let puzzle = Generator::new(shape)
                .symmetry(symmetry)
                .difficulty(difficulty)
                .generate(3, &unlimited())
                .unwrap();
            assert_eq!(rate(&puzzle, &unlimited()).unwrap().unwrap().difficulty(), difficulty, "{puzzle:?}");
            assert!(puzzle.blanks().all(|cell| puzzle.cells()[symmetry.image(shape, cell)] == 0));
            assert!(difficulty != Difficulty::Easy || puzzle.clue_count() * 100 >= 43 * size * size);
        }
    }

    #[test]
    fn the_path_uses_the_technique_that_was_ordered() {
        for wanted in ["x-wing", "uniqueness", "xy-chain"].map(|name| Techniques::named(name).unwrap()) {
            let order = Order { techniques: Some(wanted), ..Order::new(variant(9, ""), Symmetry::default()) };
            let puzzle = order.generate(1, &unlimited()).unwrap();
            let (steps, _) = logic::path(Start::of(&puzzle), Techniques::ALL, &unlimited());
            assert!(steps.iter().any(|step| wanted.contains(step.technique)));
        }
    }

    #[test]
    fn a_nishio_can_be_ordered_though_hints_seldom_need_one() {
        let techniques = Techniques::named("nishio").ok();
        let puzzle =
            Order { techniques, ..Order::new(variant(9, ""), Symmetry::default()) }.generate(1, &unlimited());
        assert!(rate(&puzzle.unwrap(), &unlimited()).unwrap().unwrap().value() >= 7.5);
    }

    #[test]
    fn an_order_that_cannot_be_met_is_refused() {
        let generator = Generator::new(Shape::of_size(4).unwrap()).difficulty(Difficulty::Diabolical);
        assert_eq!(generator.generate(1, &unlimited()), Err(Interrupted::Exhausted));
    }
}
