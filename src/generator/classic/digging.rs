//! Ungraded puzzles: clues are taken out of a random full grid while its solution stays the only one.

use model::rules::Rules;
use model::{Budget, Digits, Grid, GridShape, Interrupted, Shape};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::batch;
use crate::symmetry::Symmetry;

/// Whether puzzles under these rules are made many at a time, by the vector engine.
pub(crate) fn are_made_together(rules: &Rules) -> bool {
    rules.is_classic() && rules.shape.box_shape() == Some(Shape::CLASSIC)
}

pub(crate) fn puzzle(
    rules: &Rules,
    symmetry: Symmetry,
    seed: u64,
    budget: &Budget,
) -> Result<Grid, Interrupted> {
    let mut orbits = symmetry.orbits(&rules.shape);
    if are_made_together(rules) {
        return Ok(batch::generate(&[seed], &orbits, budget)?.remove(0));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    // Under rules that no grid meets, no puzzle is found, however long the search.
    let solution = solver::random_solution(&Grid::blank(rules.clone()), rng.random(), budget)?
        .ok_or(Interrupted::Exhausted)?;
    orbits.shuffle(&mut rng);
    dig(solution, &orbits, &budget.with_steps(steps_for_each_proof(&rules.shape)))
}

/// The puzzle for each seed. Each has a budget of its own, unless one is enough to make them all together.
pub(crate) fn puzzles(
    rules: &Rules,
    symmetry: Symmetry,
    seeds: &[u64],
    budget: &dyn Fn() -> Budget,
) -> Vec<Result<Grid, Interrupted>> {
    let together =
        are_made_together(rules).then(|| batch::generate(seeds, &symmetry.orbits(&rules.shape), &budget()));
    match together {
        Some(Ok(puzzles)) => puzzles.into_iter().map(Ok).collect(),
        _ => seeds.iter().map(|&seed| puzzle(rules, symmetry, seed, &budget())).collect(),
    }
}

/// Up to 12x12 every proof ends long before its limit, so the puzzle is minimal. Larger minimal puzzles
/// are too slow to make, and to solve.
pub(crate) fn steps_for_each_proof(shape: &GridShape) -> u64 {
    match shape.digit_count() {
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
pub(crate) fn without_clues(
    puzzle: &Grid,
    cells: &[usize],
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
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
    use solver::Verdict;
    use testing::{any_rules, oracle, seeded, unlimited};

    use super::*;
    use crate::Generator;

    fn symmetries() -> impl Strategy<Value = Symmetry> {
        prop::sample::select(Symmetry::NAMED.map(|(_, symmetry)| symmetry).to_vec())
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_oracle_finds_one_solution(rules in any_rules(9), symmetry in symmetries(), seed: u64) {
            let puzzle = puzzle(&rules, symmetry, seed, &unlimited()).unwrap();
            prop_assert_eq!(puzzle.rules(), &rules);
            prop_assert_eq!(oracle(&puzzle, 2).len(), 1);
        }

        #[test]
        fn puzzles_are_symmetric_and_minimal(rules in any_rules(12), symmetry in symmetries(), seed: u64) {
            let (shape, puzzle) = (&rules.shape, puzzle(&rules, symmetry, seed, &unlimited()).unwrap());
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
        assert_eq!(puzzles(&Rules::classic(Shape::CLASSIC), Symmetry::default(), &seeds, &unlimited), alone);
    }

    #[test]
    fn every_size_gives_a_puzzle_with_one_solution() {
        for shape in Shape::usual() {
            let puzzle = Generator::new(shape).generate(1, &unlimited()).unwrap();
            assert!(puzzle.blanks().count() > puzzle.cells().len() / 3, "{puzzle:?}");
            assert!(matches!(solver::solve(&puzzle, &unlimited()), Ok(Verdict::Unique(_))), "{puzzle:?}");
        }
    }

    #[test]
    fn a_clue_stays_when_its_removal_cannot_be_proved_safe() {
        let full = solver::random_solution(&Grid::empty(Shape::CLASSIC), 3, &unlimited()).unwrap().unwrap();
        let orbits = Symmetry::None.orbits(&Shape::CLASSIC.into());
        assert_eq!(dig(full.clone(), &orbits, &unlimited().with_steps(0)), Ok(full));
    }

    #[test]
    fn running_out_of_time_gives_no_puzzle() {
        let result = Generator::new(Shape::CLASSIC).generate(1, &Budget::new(Duration::ZERO));
        assert_eq!(result, Err(Interrupted::Exhausted));
    }
}
