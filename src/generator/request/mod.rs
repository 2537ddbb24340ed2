//! Puzzles with a given difficulty, rating, technique or pattern. They are made and tested until one fits. A classic one
//! gets more clues if it is too hard, and what chance seldom gives is found by local search.

mod impossible;
pub(crate) mod target;

use logic::{Attainable, Difficulty, RatingRange, RuleClass, Standing, Techniques};
use model::rules::Rules;
use model::{Budget, Grid, Interrupted};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::target::Target;
use crate::classic::digging;
use crate::local_search::{Climb, Freedom, uniqueness};
use crate::pattern::Pattern;
use crate::symmetry::Symmetry;
use crate::variant;
use crate::variant::drawn_variant::DrawnVariant;

/// With fewer clues a puzzle takes long to scan, however easy each step is.
const CLUES_OF_AN_EASY_PUZZLE_PER_HUNDRED: usize = 44;
/// Enough to meet every kind of 4x4, so that a request for one that does not exist ends early.
const MOST_TRIES_AT_4X4: usize = 3000;
/// Of a classic 9x9, before the first climb. Any other puzzle costs far more to draw than to change.
const TRIES_LEFT_TO_CHANCE: usize = 128;

/// What is asked of a new puzzle. The public `Generator` is one under the classic rules.
#[derive(Clone)]
pub struct Request {
    pub rules: Rules,
    /// What is to be drawn, beside those.
    pub drawn_variants: Vec<DrawnVariant>,
    pub symmetry: Symmetry,
    /// Where its clues go, whatever the symmetry.
    pub pattern: Option<Pattern>,
    pub difficulty: Option<Difficulty>,
    pub ratings: Option<RatingRange>,
    /// Its path must use one of these.
    pub techniques: Option<Techniques>,
}

impl Request {
    pub fn new(rules: Rules, symmetry: Symmetry) -> Self {
        Self {
            rules,
            drawn_variants: Vec::new(),
            symmetry,
            pattern: None,
            difficulty: None,
            ratings: None,
            techniques: None,
        }
    }

    fn takes_any_puzzle(&self) -> bool {
        self.difficulty.is_none()
            && self.drawn_variants.is_empty()
            && self.pattern.is_none()
            && !self.may_be_rare()
    }

    pub(crate) fn may_be_rare(&self) -> bool {
        self.ratings.is_some() || self.techniques.is_some()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.rules.is_classic() && self.drawn_variants.is_empty()
    }

    /// `None` if the ratings are outside the difficulty.
    pub(crate) fn target(&self) -> Option<Target> {
        let band = self.difficulty.map_or(RatingRange::ALL, RatingRange::from);
        let ratings = band.shared_with(self.ratings.unwrap_or(band))?;
        let implied =
            self.techniques.and_then(|wanted| self.attainable().ratings_with(wanted).shared_with(ratings));
        Some(Target::new(
            ratings,
            self.techniques,
            implied.unwrap_or(ratings),
            digging::are_made_together(&self.rules) && self.is_classic(),
        ))
    }

    pub(crate) fn attainable(&self) -> Attainable<'_> {
        let drawn = self.drawn_variants.iter().map(|&drawn_variant| {
            if drawn_variant == DrawnVariant::Jigsaw { RuleClass::Houses } else { RuleClass::Other }
        });
        Attainable {
            shape: &self.rules.shape,
            rule_class: drawn.fold(RuleClass::of(&self.rules), RuleClass::max),
        }
    }

    /// The puzzle for each seed, each with a right to a budget of its own.
    pub fn generate_each(
        &self,
        seeds: &[u64],
        budget: &dyn Fn() -> Budget,
    ) -> Vec<Result<Grid, Interrupted>> {
        if self.takes_any_puzzle() {
            digging::puzzles(&self.rules, self.symmetry, seeds, budget)
        } else {
            seeds.iter().map(|&seed| self.generate(seed, &budget())).collect()
        }
    }

    pub fn generate(&self, seed: u64, budget: &Budget) -> Result<Grid, Interrupted> {
        if self.takes_any_puzzle() {
            return digging::puzzle(&self.rules, self.symmetry, seed, budget);
        }
        let (target, mut rng) =
            (self.target().ok_or(Interrupted::Exhausted)?, ChaCha8Rng::seed_from_u64(seed));
        if let Some(pattern) = &self.pattern
            && let Some(puzzle) = pattern.mended(target, budget)?
        {
            return Ok(puzzle);
        }
        for tries in 0..if self.rules.shape.cell_count() == 16 { MOST_TRIES_AT_4X4 } else { usize::MAX } {
            budget.check()?;
            let found = match &self.pattern {
                Some(pattern) => self.try_pattern(pattern, target, tries, &mut rng, budget)?,
                None => self.try_drawing(target, tries, &mut rng, budget)?,
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
        Err(Interrupted::Exhausted)
    }

    fn try_pattern(
        &self,
        pattern: &Pattern,
        target: Target,
        tries: usize,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Option<Grid>, Interrupted> {
        let Some(start) = pattern.solvable(&self.rules, tries, rng, budget)? else { return Ok(None) };
        let Some(unique) = uniqueness::to_one_solution(start, rng, budget)? else { return Ok(None) };
        let found = Climb { target, freedom: Freedom::Digits, rng, budget }.from(unique)?;
        found.map(|puzzle| pattern.with_own_digits(puzzle, target, budget)).transpose()
    }

    fn try_drawing(
        &self,
        target: Target,
        tries: usize,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Option<Grid>, Interrupted> {
        if target.is_beyond_chance() {
            let start = digging::puzzle(&self.rules, self.symmetry, rng.random(), budget)?;
            return Climb { target, freedom: Freedom::Places(self.symmetry), rng, budget }.from(start);
        }
        let at_once = if digging::are_made_together(&self.rules) && self.is_classic() { 8 } else { 1 };
        let mut missed = None;
        if self.drawn_variants.is_empty() && self.rules.variant_rules.is_empty() {
            let seeds: Vec<u64> = (0..at_once).map(|_| rng.random()).collect();
            for puzzle in digging::puzzles(&self.rules, self.symmetry, &seeds, &|| budget.clone()) {
                match self.eased(puzzle?, target.ratings, rng, budget)? {
                    (puzzle, true) if target.has_technique_in(&puzzle, budget)? => return Ok(Some(puzzle)),
                    (puzzle, _) => missed = Some(puzzle),
                }
            }
        } else if let Some(puzzle) = variant::puzzle(
            &self.rules,
            &self.drawn_variants,
            self.symmetry,
            self.ratings_of_a_draft(target),
            rng,
            budget,
        )? {
            if target.is_met_by(&puzzle, budget)? {
                return Ok(Some(puzzle));
            }
            // Drawn rules are fitted to their givens, and with others some would add nothing.
            missed = self
                .drawn_variants
                .iter()
                .all(|&drawn_variant| drawn_variant == DrawnVariant::Jigsaw)
                .then_some(puzzle);
        }
        let climbs = self.may_be_rare() && (at_once == 1 || tries >= TRIES_LEFT_TO_CHANCE);
        let mut climb = Climb { target, freedom: Freedom::Places(self.symmetry), rng, budget };
        missed.filter(|_| climbs).map_or(Ok(None), |puzzle| climb.from(puzzle))
    }

    /// With all that it can spare gone, a variant is seldom one that a person would enjoy.
    fn ratings_of_a_draft(&self, target: Target) -> RatingRange {
        if target.ratings.has_ceiling() {
            return target.ratings;
        }
        let for_technique = self.techniques.map_or(Difficulty::Easy, Difficulty::reaching);
        Difficulty::Hard.max(for_technique).max(target.ratings.easiest()).into()
    }

    /// Gives clues back where the solving gets stuck. Tells whether the puzzle then has one of the ratings.
    fn eased(
        &self,
        mut puzzle: Grid,
        ratings: RatingRange,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<(Grid, bool), Interrupted> {
        if ratings == RatingRange::ALL {
            return Ok((puzzle, true));
        }
        let Some(solution) = solver::first_solution(&puzzle, budget)? else { return Ok((puzzle, false)) };
        let fewest = if ratings.hardest() == Difficulty::Easy {
            puzzle.cells().len() * CLUES_OF_AN_EASY_PUZZLE_PER_HUNDRED / 100
        } else {
            0
        };
        loop {
            let stuck = if puzzle.clue_count() < fewest {
                puzzle.clone()
            } else {
                match ratings.standing_of(&puzzle, budget)? {
                    Standing::Above(stuck) => stuck,
                    standing => return Ok((puzzle, standing == Standing::Within)),
                }
            };
            let Some(cell) = stuck.blanks().choose(rng) else { return Ok((puzzle, false)) };
            self.symmetry
                .orbit(&self.rules.shape, cell)
                .into_iter()
                .for_each(|cell| puzzle.set(cell, solution.cells()[cell]));
        }
    }

    /// Such as `no diabolical 4x4 puzzle was found in time`.
    pub fn failure(&self) -> String {
        let difficulty = self.difficulty.map(|difficulty| format!("{difficulty} ")).unwrap_or_default();
        let drawn_variants: String =
            self.drawn_variants.iter().map(|drawn_variant| format!(" {}", drawn_variant.name())).collect();
        let ratings = self.ratings.map(|ratings| format!(" rated {ratings}")).unwrap_or_default();
        let pattern = if self.pattern.is_some() { " with this pattern of clues" } else { "" };
        let technique = if self.techniques.is_some() { " that needs the technique" } else { "" };
        let doubt = if self.pattern.is_some() { "; not every pattern has one" } else { "" };
        format!(
            "no {difficulty}{}{drawn_variants} puzzle{ratings}{pattern}{technique} was found in time{doubt}",
            self.rules.name()
        )
    }
}

#[cfg(test)]
mod tests {
    use logic::{Start, rate};
    use model::Shape;
    use testing::{unlimited, variant};

    use super::*;
    use crate::Generator;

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
            assert!(puzzle.blanks().all(|cell| puzzle.cells()[symmetry.image(&shape.into(), cell)] == 0));
            assert!(difficulty != Difficulty::Easy || puzzle.clue_count() * 100 >= 43 * size * size);
        }
    }

    #[test]
    fn the_path_uses_the_technique_that_was_ordered() {
        for wanted in ["x-wing", "uniqueness", "xy-chain"].map(|name| Techniques::named(name).unwrap()) {
            let request =
                Request { techniques: Some(wanted), ..Request::new(variant(9, ""), Symmetry::default()) };
            let puzzle = request.generate(1, &unlimited()).unwrap();
            let (steps, _) = logic::path(Start::of(&puzzle), Techniques::ALL, &unlimited());
            assert!(steps.iter().any(|step| wanted.contains(step.technique)));
        }
    }

    #[test]
    fn an_order_that_cannot_be_met_is_refused() {
        let generator = Generator::new(Shape::of_size(4).unwrap()).difficulty(Difficulty::Diabolical);
        assert_eq!(generator.generate(1, &unlimited()), Err(Interrupted::Exhausted));
    }
}
