use std::collections::HashSet;
use std::time::Duration;

use fearless_simd::Level;
use model::Shape;
use proptest::prelude::*;
use testing::{
    documented_variants, grid, oracle, rules_of, seeded, solvable_variants, unlimited, variant_in,
};

use crate::engine::first_found;
use crate::learning::LearningSearch;
use crate::variant::{ExplainedPropagators, VariantSearch};
use crate::*;

const LIMIT: usize = 30;

/// Grids with none, one and many solutions: part of a full grid, sometimes with stray values.
fn any_grids() -> impl Strategy<Value = Grid> {
    let strays = prop::collection::vec(any::<(usize, usize, bool)>(), 0..3);
    (solvable_variants(9, 0.3..0.7), strays).prop_map(|(mut grid, strays)| {
        for (cell, pick, may_clash) in strays {
            let cell = cell % grid.cells().len();
            let values = if may_clash {
                Digits::up_to(grid.grid_shape().digit_count())
            } else {
                grid.candidates(cell)
            };
            grid.set(cell, values.iter().nth(pick % values.len().max(1)).unwrap_or(0));
        }
        grid
    })
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps_clues =
        puzzle.cells().iter().zip(solution.cells()).all(|(&clue, &value)| clue == 0 || clue == value);
    keeps_clues && solution.blanks().next().is_none() && !solution.has_conflicts()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_engine_agrees_with_the_oracle(grid in any_grids()) {
        let expected = oracle(&grid, LIMIT);
        prop_assert_eq!(count(&grid, LIMIT as u64, &unlimited()), Ok(expected.len() as u64));
        let verdict = solve(&grid, &unlimited()).unwrap();
        prop_assert_eq!(verdict.solution().cloned(), first_solution(&grid, &unlimited()).unwrap());
        match verdict {
            Verdict::None => prop_assert!(expected.is_empty()),
            Verdict::Unique(solution) => prop_assert_eq!(vec![solution], expected),
            Verdict::Several(solution) => prop_assert!(expected.len() > 1 && solves(&solution, &grid)),
        }
    }

    #[test]
    fn true_candidates_are_the_values_that_the_oracle_can_complete(grid in any_grids(), pick: usize) {
        let cell = pick % grid.cells().len();
        let grid = grid.with(cell, 0);
        let completes = |&value: &u8| !oracle(&grid.with(cell, value), 1).is_empty();
        let expected: Digits = grid.candidates(cell).iter().filter(completes).collect();
        prop_assert_eq!(true_candidates(&grid, cell, &unlimited()), Ok(expected));
    }

    #[test]
    fn only_unsolvable_grids_have_obstacles(grid in any_grids()) {
        let blocked = visible_obstacle(&grid).is_some() || blocked_after_singles(&grid).is_some();
        prop_assert!(!blocked || oracle(&grid, 1).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// These grids are hard enough for the search to restart between solutions.
    #[test]
    fn solutions_of_large_grids_are_right_and_come_once(grid in solvable_variants(16, 0.3..0.45)) {
        prop_assume!(grid.grid_shape().is_standard());
        let budget = unlimited();
        let all_found = |seed| {
            let mut search = Engine::new(&grid, Some(seed), &budget).unwrap();
            std::iter::from_fn(|| search.next_solution().unwrap()).take(500).collect::<Vec<_>>()
        };
        let (found, found_in_another_order) = (all_found(1), all_found(2));
        prop_assert!(!found.is_empty() && found.iter().all(|solution| solves(solution, &grid)));
        prop_assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
        prop_assert_eq!(found_in_another_order.len(), found.len());
    }
}

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let levels = [Level::new(), Level::baseline(), Level::fallback()].into_iter();
    #[cfg(target_arch = "x86_64")]
    let levels = levels
        .chain(Level::new().as_sse4_2().map(Level::Sse4_2))
        .chain(Level::new().as_avx2().map(Level::Avx2));
    levels.collect()
}

fn classic_grids() -> impl Strategy<Value = Grid> {
    (any::<u64>(), 0..4_usize, any::<(usize, u8)>()).prop_map(|(seed, change, (pick, value))| {
        let puzzle = generator::Generator::new(Shape::CLASSIC).generate(seed, &unlimited()).unwrap();
        let clue = (0..81).filter(|&cell| puzzle.cells()[cell] != 0).nth(pick % 17).unwrap();
        match change {
            0 => puzzle,
            1 => puzzle.with(clue, 0),
            2 => puzzle.with(clue, value % 9 + 1),
            _ => puzzle.with(pick % 81, value % 9 + 1),
        }
    })
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn every_instruction_set_agrees_with_the_oracle_in_a_batch_and_alone(grids in prop::collection::vec(classic_grids(), 1..40)) {
        let alone: Vec<_> = grids.iter().map(|grid| solve(grid, &unlimited()).unwrap()).collect();
        for (grid, verdict) in grids.iter().zip(&alone) {
            let expected = oracle(grid, 2);
            prop_assert_eq!(matches!(verdict, Verdict::Several(_)), expected.len() == 2);
            prop_assert_eq!(verdict.solution().map(|solution| solves(solution, grid)), expected.first().map(|_| true));
        }
        let cells: Vec<ClassicCells> = grids.iter().map(|grid| *grid.as_classic().unwrap()).collect();
        for level in levels() {
            let together = batch::solve_all_at(level, &cells, Wanted::Verdict, &unlimited()).unwrap();
            prop_assert_eq!(&together.iter().map(Solved::verdict).collect::<Vec<_>>(), &alone);
        }
    }
}

/// Without the lanes, which would settle nearly every test before it had a turn.
fn learnt_solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let (budget, rules) = (unlimited(), grid.rules());
    let mut root = VariantSearch::new(rules, &engine::candidates_of(grid), None, &budget).unwrap().root();
    if !singles::Singles::new(rules).take(&mut root) {
        return Vec::new();
    }
    let propagators = Box::new(ExplainedPropagators::new(rules, &budget).unwrap());
    let (mut search, mut meter) =
        (LearningSearch::new(rules, &root, Some(propagators), None), budget.meter());
    std::iter::from_fn(|| first_found(|| search.advance(&mut meter)).unwrap()).take(limit).collect()
}

fn are_different_solutions(found: &[Grid], grid: &Grid) -> bool {
    let is_right = |solution: &Grid| solves(solution, grid) && solution.breaches().is_empty();
    found.iter().all(is_right) && found.iter().collect::<HashSet<_>>().len() == found.len()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_engine_that_learns_agrees_with_the_oracle(grid in any_grids()) {
        let found = learnt_solutions(&grid, LIMIT);
        prop_assert!(are_different_solutions(&found, &grid));
        prop_assert_eq!(found.len(), oracle(&grid, LIMIT).len());
    }
}

/// A wrong reason loses solutions. With few givens there are many conflicts between them.
#[test]
fn reasons_from_every_kind_of_rule_lose_no_solution() {
    for text in documented_variants() {
        let mut grid = first_solution(&variant_in(&text), &unlimited()).unwrap().unwrap();
        for cell in 0..grid.cells().len() {
            if count(&grid.with(cell, 0), 300, &unlimited()).unwrap() < 300 {
                grid.set(cell, 0);
            }
        }
        let found = learnt_solutions(&grid, 300);
        assert!(are_different_solutions(&found, &grid), "{text}");
        assert_eq!(count(&grid, 300, &unlimited()), Ok(found.len() as u64), "{text}");
    }
}

#[test]
fn a_few_outside_clues_on_an_empty_grid_take_few_steps_however_they_are_stated() {
    let verdict =
        |headers: &str, steps| count(&Grid::blank(rules_of(9, headers)), 2, &unlimited().with_steps(steps));
    // Both would have to start with an 8.
    assert_eq!(verdict("# x-sum: 43 c8; 44 c2; 16 r4", 10), Ok(0));
    let defined = "# define: counted(total, cells) = sum(cells[:cells[0]]) == total\n# counted:";
    assert_eq!(verdict(&format!("{defined} 43 r1-9c8; 44 r1-9c2; 16 r4c1-9"), 100_000), Ok(0));
    assert_eq!(
        verdict(&format!("{defined} 29 r2c1-9; 31 r4c1-9; 33 r6c1-9; 35 r8c1-9"), 100_000),
        verdict("# x-sum: 29 r2; 31 r4; 33 r6; 35 r8", 1000)
    );
}

#[test]
fn every_instruction_set_gives_a_variant_the_same_solutions_in_the_same_order() {
    let budget = unlimited();
    for text in documented_variants() {
        let blank = Grid::blank(variant_in(&text).rules().clone());
        let first_few = |level| {
            let candidates = engine::candidates_of(&blank);
            let mut search = VariantSearch::at(level, blank.rules(), &candidates, None, &budget).unwrap();
            let mut meter = budget.meter();
            std::iter::from_fn(|| first_found(|| search.advance(&mut meter)).unwrap())
                .take(20)
                .collect::<Vec<_>>()
        };
        let all: Vec<_> = levels().into_iter().map(first_few).collect();
        assert!(!all[0].is_empty() && all.iter().all(|own| *own == all[0]), "{text}");
    }
}

/// The published number.
#[test]
fn the_two_chess_rules_without_consecutive_neighbours_leave_72_grids() {
    let blank = Grid::blank(rules_of(9, "# variant: anti-knight, anti-king, non-consecutive"));
    assert_eq!(count(&blank, 1000, &unlimited()), Ok(72));
    assert_eq!(count(&blank, 1000, &unlimited().with_steps(50)), Err(Interrupted::Exhausted));
}

#[test]
fn sums_that_contradict_their_house_take_no_guess() {
    let blank = Grid::blank(rules_of(9, "# cage: 15 r1c1-3; 15 r1c4-6; 16 r1c7-9"));
    assert_eq!(solve(&blank, &unlimited().with_steps(2)), Ok(Verdict::None));
}

#[test]
fn a_sparse_trap_is_handed_to_the_engine_that_learns() {
    // Row 1 and column 1 leave the digits 1 to 5 four cells of the first box.
    let trap = grid(9, "...12345///1/2/3/4/5");
    assert_eq!(solve(&trap, &unlimited().with_steps(2_000)), Ok(Verdict::None));
    assert_eq!(count(&trap, 5, &unlimited().with_steps(2_000)), Ok(0));
}

#[test]
fn there_are_288_full_4x4_grids() {
    assert_eq!(count(&grid(4, ""), 1000, &unlimited()), Ok(288));
    assert_eq!(oracle(&grid(4, ""), 1000).len(), 288);
}

#[test]
fn a_seed_decides_the_random_solution() {
    let with_seed = |seed| random_solution(&Grid::empty(Shape::CLASSIC), seed, &unlimited());
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn a_counting_argument_takes_few_steps() {
    // Row 1 and column 1 leave the digits 1 to A nine cells of the first box.
    let crowded = grid(16, "....123456789A////1/2/3/4/5/6/7/8/9/A");
    assert_eq!(solve(&crowded, &unlimited().with_steps(2_000)), Ok(Verdict::None));
    let Some(Obstacle::Crowded { house, digits }) = visible_obstacle(&crowded) else { panic!() };
    assert_eq!((house.name.clone(), digits), ("box 1".into(), Digits::up_to(10)));
}

#[test]
fn searches_stop_when_their_budget_does() {
    let (empty, cancelled) = (Grid::empty(Shape::CLASSIC), unlimited());
    cancelled.cancel();
    assert_eq!(count(&empty, u64::MAX, &cancelled), Err(Interrupted::Cancelled));
    assert_eq!(count(&empty, u64::MAX, &unlimited().with_steps(500)), Err(Interrupted::Exhausted));
    assert_eq!(count(&empty, u64::MAX, &Budget::new(Duration::from_millis(5))), Err(Interrupted::Exhausted));
    assert!(plain::trace(&empty, &unlimited().with_steps(500)).any(|event| event.is_err()));
}
