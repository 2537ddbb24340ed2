use proptest::prelude::*;

use super::*;
use crate::generator::Generator;
use crate::grid::Grid;
use crate::solver;
use crate::syntax::{Reader, Symbols, split_lines};
use crate::testing::{PUZZLE, grid, seeded, shapes, unlimited};

fn assert_sound(step: &Step, solution: &Grid) {
    let words = Words { shape: solution.shape(), symbols: &Symbols::Decimal(solution.shape().size()) };
    let reason = words.reason(step);
    assert!(
        !step.conclusions.is_empty() && reason.ends_with('.') && !words.place(step).is_empty(),
        "{step:?}"
    );
    for Fact { candidate, is_true } in &step.conclusions {
        assert_eq!(solution.cells()[candidate.cell] == candidate.value, *is_true, "{reason} in {solution:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_step_of_a_path_is_true_and_it_ends_in_the_solution(shape in shapes(10), seed: u64) {
        let puzzle = Generator::new(shape).generate(seed, &unlimited()).unwrap();
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
        let (steps, searched) = path(Start::of(&puzzle), Techniques::ALL, &unlimited());
        steps.iter().for_each(|step| assert_sound(step, &solution));
        prop_assert_eq!((searched, steps.iter().flat_map(Step::placed).count()), (Ok(()), puzzle.blanks().count()));
    }

    /// Entries and thinned marks make the positions that late patterns need.
    #[test]
    fn every_step_of_every_search_is_true(shape in shapes(12), seed: u64, noise in prop::collection::vec(any::<[u32; 3]>(), 144)) {
        let givens = Generator::new(shape).generate(seed, &unlimited()).unwrap();
        let solution = solver::first_solution(&givens, &unlimited()).unwrap().unwrap();
        let grid = Grid::from_fn(shape, |cell| if noise[cell][0] % 6 == 0 { solution.cells()[cell] } else { givens.cells()[cell] });
        let thinned = |(&value, [_, a, b]): (&u8, &[u32; 3])| Digits::from_bits(a | b) | Digits::only(value);
        let marks: Vec<_> = solution.cells().iter().zip(&noise).map(thinned).collect();
        let (position, budget) = (Position::<10>::new(Start { givens: &givens, grid: &grid, marks: &marks }), unlimited());
        let is_slow = |search: &Search| matches!(search, Search::Forcing(forcing::Strength::Dynamic(2..)));
        for search in Search::hinted(Techniques::ALL).into_iter().chain(Search::rated()).filter(|search| !is_slow(search)) {
            let mut found = Collector::new(&position, Goal::Each, Techniques::ALL, &budget);
            search.run(&position, &mut found).unwrap();
            for step in found.into_steps() {
                assert_sound(&step, &solution);
                prop_assert!(search.techniques().any(|technique| technique == step.technique), "{:?} {:?}", search, step.technique);
            }
        }
    }
}

#[test]
fn the_largest_grids_get_true_steps() {
    for size in [16, 25] {
        let generator = Generator::new(crate::Shape::of_size(size).unwrap()).difficulty(Difficulty::Hard);
        let puzzle = generator.generate(1, &unlimited()).unwrap();
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
        let (steps, _) = path(Start::of(&puzzle), Techniques::ALL, &unlimited());
        steps.iter().for_each(|step| assert_sound(step, &solution));
        assert_eq!(steps.iter().flat_map(Step::placed).count(), puzzle.blanks().count());
    }
}

#[test]
fn each_technique_has_an_example_in_the_manual() {
    let page = include_str!("../../docs/techniques.md");
    for technique in Technique::all() {
        let row = page
            .lines()
            .find(|line| line.starts_with(&format!("| `{}` |", technique.name())))
            .unwrap_or_else(|| panic!("no example of {technique:?}"));
        let [.., position, conclusion, _] = *row.split('|').map(str::trim).collect::<Vec<_>>() else {
            panic!("{row}")
        };
        let section = Reader::new(split_lines(position.trim_matches('`')), 0).next().unwrap();
        let puzzle = section.sound_puzzle().unwrap();
        let Ok(solver::Verdict::Unique(solution)) = solver::solve(puzzle.givens(), &unlimited()) else {
            panic!("{row}")
        };
        let start = Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: &puzzle.marks };
        let step = all_steps(start, Techniques::named(technique.name()).unwrap(), &unlimited()).0.remove(0);
        assert_sound(&step, &solution);
        let words = Words { shape: puzzle.shape(), symbols: &puzzle.symbols };
        assert_eq!((step.technique, words.conclusions(&step.conclusions).as_str()), (technique, conclusion));
    }
}

#[test]
fn chains_are_rated_by_their_nodes() {
    assert_eq!(
        [6, 7, 8, 10, 14, 15, 18, 26, 34].map(|nodes| Cost::of_chain(70, nodes).rating),
        [70, 71, 71, 72, 73, 74, 74, 75, 76]
    );
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    let rated = |cells: &str| rate(&grid(9, cells), &unlimited()).unwrap().map(|rating| rating.to_string());
    assert_eq!([rated(""), rated("11")], [None, None]);
    assert_eq!(rated(crate::testing::SOLUTION).unwrap(), "0.0 easy solved");
    assert_eq!(rated(&crate::testing::SOLUTION.replacen('7', ".", 1)).unwrap(), "1.0 easy full-house");
    assert!(rated(PUZZLE).is_some());
}

#[test]
fn the_way_to_the_next_digit_has_only_steps_that_it_needs() {
    let puzzle = Generator::new(crate::Shape::CLASSIC)
        .difficulty(Difficulty::Expert)
        .generate(2, &unlimited())
        .unwrap();
    let mut grid = puzzle.clone();
    let (singles, _) = path(Start::of(&puzzle), Techniques::named("single").unwrap(), &unlimited());
    singles.iter().flat_map(Step::placed).for_each(|placed| grid.set(placed.cell, placed.value));
    let needed = steps_to_next_digit(
        Start { givens: &puzzle, grid: &grid, marks: &[] },
        Techniques::ALL,
        &unlimited(),
    )
    .unwrap();
    let (last, before) = needed.split_last().unwrap();
    assert!(
        last.placed().count() == 1
            && !before.is_empty()
            && before.iter().all(|step| step.placed().count() == 0)
    );
}
