mod paths;
mod ratings;
mod variants;
mod wording;

use generator::{Generator, Request, Symmetry};
use model::rules::Rules;
use model::{Grid, Shape, Symbols};
use proptest::prelude::*;
use syntax::{Reader, split_lines};
use testing::{any_rules, grid, seeded, unlimited, variant};

use crate::prelude::*;
use crate::search::order::Attempt;
use crate::search::run::run;
use crate::search::{Search, Strength, order};
use crate::{Term, *};

fn assert_sound(step: &Step, solution: &Grid) {
    let words =
        Wording { rules: solution.rules(), symbols: &Symbols::Decimal(solution.grid_shape().digits()) };
    let reason = words.reason(step).join("\n");
    assert!(reason.lines().count() <= 40, "{reason}");
    assert!(
        !step.conclusions.is_empty() && reason.ends_with('.') && !words.place(step).is_empty(),
        "{step:?}"
    );
    assert!(
        step.links(words.rules).iter().all(|(from, to, _)| !from.cells.is_empty() && !to.cells.is_empty()),
        "{reason}"
    );
    for Fact { candidate, is_true } in &step.conclusions {
        assert_eq!(solution.cells()[candidate.cell] == candidate.value, *is_true, "{reason} in {solution:?}");
    }
}

/// JPF's Easter Monster.
const MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn steps_named(start: Start, name: &str) -> Vec<Step> {
    let mut all = Vec::new();
    all_steps(start, Techniques::named(name).unwrap(), &unlimited(), &mut |steps| all.extend(steps)).unwrap();
    all
}

/// The position of the manual's example.
fn example(name: &str) -> Grid {
    let page = include_str!("../../../docs/techniques.md");
    let row = page.lines().find(|line| line.starts_with(&format!("| `{name}` |"))).unwrap();
    grid(9, row.split('`').nth(3).unwrap())
}

fn generated(rules: &Rules, seed: u64) -> Grid {
    Request::new(rules.clone(), Symmetry::default()).generate(seed, &unlimited()).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_step_of_a_path_is_true_and_it_ends_in_the_solution(rules in any_rules(10), seed: u64) {
        let puzzle = generated(&rules, seed);
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
        let (steps, searched) = path(Start::of(&puzzle), Techniques::ALL, &unlimited());
        steps.iter().for_each(|step| assert_sound(step, &solution));
        prop_assert_eq!((searched, steps.iter().flat_map(Step::placed).count()), (Ok(()), puzzle.blanks().count()));
    }

    /// Entries and thinned marks make the positions that late patterns need.
    #[test]
    fn every_step_of_every_search_is_true(rules in any_rules(12), seed: u64, noise in prop::collection::vec(any::<[u32; 3]>(), 144)) {
        let givens = generated(&rules, seed);
        let solution = solver::first_solution(&givens, &unlimited()).unwrap().unwrap();
        let grid = Grid::from_fn(&rules, |cell| if noise[cell][0] % 6 == 0 { solution.cells()[cell] } else { givens.cells()[cell] });
        let thinned = |(&value, [_, a, b]): (&u8, &[u32; 3])| Digits::from_bits(a | b) | Digits::only(value);
        let marks: Vec<_> = solution.cells().iter().zip(&noise).map(thinned).collect();
        let (position, budget) = (Position::<10>::new(Start { givens: &givens, grid: &grid, marks: &marks }), unlimited());
        let is_slow = |search| matches!(search, Search::Forcing(Strength::Dynamic(2..)));
        let attempts = order::hinted(Techniques::ALL, &rules).into_iter().chain(order::rated(&rules));
        for Attempt { search, finds, least_rating, .. } in attempts.filter(|attempt| !is_slow(attempt.search)) {
            let mut found = Collector::new(&position, Goal::Each, Techniques::ALL, &budget);
            run(search, &position, &mut found).unwrap();
            for step in found.into_steps() {
                assert_sound(&step, &solution);
                prop_assert!(finds.contains(step.technique) && step.cost.rating >= least_rating, "{:?} {:?}", search, step);
            }
        }
    }
}

#[test]
fn the_largest_grids_get_true_steps() {
    for size in [16, 25] {
        let generator = Generator::new(Shape::of_size(size).unwrap()).difficulty(generator::Difficulty::Hard);
        let puzzle = generator.generate(1, &unlimited()).unwrap();
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
        let (steps, _) = path(Start::of(&puzzle), Techniques::ALL, &unlimited());
        steps.iter().for_each(|step| assert_sound(step, &solution));
        assert_eq!(steps.iter().flat_map(Step::placed).count(), puzzle.blanks().count());
    }
}

#[test]
fn each_technique_has_an_example_in_the_manual() {
    let page = include_str!("../../../docs/techniques.md");
    for technique in Technique::all() {
        let row = page
            .lines()
            .find(|line| line.starts_with(&format!("| `{}` |", technique.name())))
            .unwrap_or_else(|| panic!("no example of {technique:?}"));
        let [_, _, rating, position, conclusion, _] = *row.split('|').map(str::trim).collect::<Vec<_>>()
        else {
            panic!("{row}")
        };
        let text = position.trim_matches('`').replace("` `", "\n");
        let section = Reader::new(split_lines(&text), 0).next().unwrap();
        let puzzle = section.sound_puzzle().unwrap();
        let is_rated = order::rated(puzzle.rules()).iter().any(|attempt| attempt.finds.contains(technique));
        let least = is_rated.then(|| format!("{:.1}", f64::from(technique.rating()) / 10.0));
        assert_eq!(rating.get(..3), least.as_deref(), "{row}");
        let Ok(solver::Verdict::Unique(solution)) = solver::solve(puzzle.givens(), &unlimited()) else {
            panic!("{row}")
        };
        let start = Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: &puzzle.marks };
        let step = steps_named(start, technique.name()).remove(0);
        assert_sound(&step, &solution);
        let words = Wording { rules: puzzle.rules(), symbols: &puzzle.symbols };
        assert_eq!((step.technique, words.conclusions(&step.conclusions).as_str()), (technique, conclusion));
        let (reason, terms) = (words.reason(&step).concat(), words.terms(&step));
        for term in [Term::Pivot, Term::Pincer, Term::Fin] {
            let cells = terms.iter().find(|(own, _)| *own == term).map(|(_, cells)| cells);
            let is_used = reason.split(' ').any(|word| word.trim_end_matches(['s', '.', ',']) == term.word());
            assert_eq!(cells.is_some(), is_used, "{reason}");
            assert!(
                cells.into_iter().flatten().all(|&cell| reason.contains(&puzzle.shape().cell_name(cell)))
            );
        }
    }
}

#[test]
fn uniqueness_is_unsound_on_a_diagonal_puzzle_and_is_not_used_there() {
    let (rules, budget) = (variant(6, "diagonal"), unlimited());
    let misleads = |puzzle: Grid| {
        let solution = solver::first_solution(&puzzle, &budget).unwrap().unwrap();
        let position = Position::<2>::new(Start::of(&puzzle));
        let mut found = Collector::new(&position, Goal::Each, Techniques::ALL, &budget);
        run(Search::OtherRectangles, &position, &mut found).unwrap();
        let is_false =
            |fact: &Fact| (solution.cells()[fact.candidate.cell] == fact.candidate.value) != fact.is_true;
        assert_eq!(steps_named(Start::of(&puzzle), "uniqueness").len(), 0);
        found.into_steps().iter().any(|step| step.conclusions.iter().any(is_false))
    };
    assert!((0..5_000).map(|seed| generated(&rules, seed)).any(misleads));
}

#[test]
fn a_title_is_the_name_in_words() {
    for technique in Technique::all() {
        assert_eq!(technique.title().to_lowercase().replace(' ', "-"), technique.name());
    }
}
