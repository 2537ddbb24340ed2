//! Puzzles to order: they are made and tested until one fits. A classic one is made ungraded, and eased if it is too hard.

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::motif::Motif;
use super::symmetry::Symmetry;
use super::{digging, variant};
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::logic::{self, Difficulty, Techniques};
use crate::rules::Rules;
use crate::shape::Shape;
use crate::solver;

/// With fewer clues a puzzle takes long to scan, however easy each step is.
const CLUES_OF_AN_EASY_PUZZLE_PER_HUNDRED: usize = 44;
/// Enough to meet every kind of 4x4, so that an order for one that does not exist ends early.
const MOST_TRIES_AT_4X4: usize = 3000;
const UNFIT_TECHNIQUE: &str = "that technique does not hold under these rules";
const STEPS_TO_REFUTE_RULES: u64 = 10_000;

/// What is asked of a new puzzle. The public `Generator` is one under the classic rules.
#[derive(Clone)]
pub(crate) struct Order {
    pub rules: Rules,
    /// What is to be drawn, beside those.
    pub motifs: Vec<Motif>,
    pub symmetry: Symmetry,
    pub difficulty: Option<Difficulty>,
    /// Its path must use one of these.
    pub techniques: Option<Techniques>,
}

impl Order {
    pub fn new(rules: Rules, symmetry: Symmetry) -> Self {
        Self { rules, motifs: Vec::new(), symmetry, difficulty: None, techniques: None }
    }

    fn takes_any_puzzle(&self) -> bool {
        self.difficulty.is_none() && self.techniques.is_none() && self.motifs.is_empty()
    }

    fn is_classic(&self) -> bool {
        self.rules.is_classic() && self.motifs.is_empty()
    }

    /// Why no puzzle can meet it, as far as a quick look tells.
    pub fn obstacle(&self, budget: &Budget) -> Option<String> {
        let (blank, quick_look) = (Grid::blank(self.rules.clone()), budget.with_steps(STEPS_TO_REFUTE_RULES));
        let is_jigsaw = self.motifs.contains(&Motif::Jigsaw);
        if is_jigsaw && self.rules.constraints.shape_within(Shape::CLASSIC) != Shape::CLASSIC {
            return Some("a jigsaw draws its own regions, so it cannot have others, or none".into());
        } else if !self.motifs.is_empty() {
            let is_classic_only = |wanted: Techniques| wanted.without_uniqueness().is_empty();
            return self.techniques.is_some_and(is_classic_only).then(|| UNFIT_TECHNIQUE.into());
        } else if self.techniques.is_some_and(|wanted| wanted.sound_under(&self.rules).is_empty()) {
            return Some(UNFIT_TECHNIQUE.into());
        } else if self.is_classic() {
            return None;
        } else if solver::count(&blank, 1, &quick_look) == Ok(0) {
            return Some(format!("no grid meets the rules of {}", self.rules.name()));
        }
        let alone = self.easier_difficulty(&blank, budget).ok()??;
        Some(format!("these rules are {alone} with no givens, and givens cannot make them harder"))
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
        for _ in 0..if self.rules.shape.size() == 4 { MOST_TRIES_AT_4X4 } else { usize::MAX } {
            budget.check()?;
            let found = match self.is_classic() {
                true => self.try_classics(&mut rng, budget)?,
                false => self.try_variant(&mut rng, budget)?,
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
        Err(Interrupted::Exhausted)
    }

    /// That of the puzzle, if it is below the one that was asked for.
    fn easier_difficulty(&self, puzzle: &Grid, budget: &Budget) -> Result<Option<Difficulty>, Interrupted> {
        let below = Difficulty::ALL.into_iter().rfind(|&below| Some(below) < self.difficulty);
        below.map_or(Ok(None), |below| Ok(logic::difficulty_up_to(puzzle, below, budget)?.ok()))
    }

    fn uses_technique(&self, puzzle: &Grid, budget: &Budget) -> Result<bool, Interrupted> {
        self.techniques.map_or(Ok(true), |wanted| logic::path_uses(puzzle, wanted, budget))
    }

    fn try_classics(&self, rng: &mut ChaCha8Rng, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
        let at_once = if digging::are_made_together(&self.rules) { 8 } else { 1 };
        let seeds: Vec<u64> = (0..at_once).map(|_| rng.random()).collect();
        for puzzle in digging::puzzles(&self.rules, self.symmetry, &seeds, &|| budget.clone()) {
            let Some(puzzle) = self.graded(puzzle?, rng, budget)? else { continue };
            if self.uses_technique(&puzzle, budget)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    fn try_variant(&self, rng: &mut ChaCha8Rng, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
        // With all that it can spare gone, a variant is seldom one that a person would enjoy.
        let unasked = self
            .techniques
            .map_or(Difficulty::Hard, |wanted| Difficulty::reaching(wanted).max(Difficulty::Hard));
        let most = self.difficulty.unwrap_or(unasked);
        let Some(puzzle) = variant::puzzle(&self.rules, &self.motifs, self.symmetry, most, rng, budget)?
        else {
            return Ok(None);
        };
        let is_fit =
            self.easier_difficulty(&puzzle, budget)?.is_none() && self.uses_technique(&puzzle, budget)?;
        Ok(is_fit.then_some(puzzle))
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
        let motifs: String = self.motifs.iter().map(|motif| format!(" {}", motif.name())).collect();
        format!("{difficulty}{}{motifs} puzzle{technique}", self.rules.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::Generator;
    use crate::logic::{Start, rate};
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
