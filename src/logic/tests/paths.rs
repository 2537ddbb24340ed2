use super::*;
use crate::paths::walker::Walker;

fn diabolical(seed: u64) -> Grid {
    Generator::new(Shape::CLASSIC)
        .difficulty(generator::Difficulty::Diabolical)
        .generate(seed, &unlimited())
        .unwrap()
}

fn after_singles(puzzle: &Grid) -> Grid {
    let (singles, _) = path(Start::of(puzzle), Techniques::named("single").unwrap(), &unlimited());
    singles.iter().flat_map(Step::placed).fold(puzzle.clone(), |grid, it| grid.with(it.cell, it.value))
}

/// Each step is needed by a later one, and its own search finds it again where it stands.
fn assert_tight(start: Start, steps: &[Step]) {
    let (mut position, budget) = (Position::<2>::new(start), unlimited());
    for (index, step) in steps.iter().enumerate() {
        let is_relied_on =
            |gone| steps[index + 1..].iter().any(|it| it.relies_on_absence_of(gone, position.rules()));
        assert!(step.placed().next().is_some() || step.eliminated().any(is_relied_on), "needless: {step:?}");
        assert!(step.conclusions.iter().all(|fact| position.has(fact.candidate)), "no news: {step:?}");
        let family = Techniques::named(step.technique.family().name()).unwrap();
        let mut found = Collector::new(&position, Goal::Each, family, &budget);
        let attempts = order::hinted(family, position.grid.rules());
        for attempt in attempts.iter().filter(|attempt| attempt.finds.contains(step.technique)).take(2) {
            run(attempt.search, &position, &mut found).unwrap();
        }
        let again: Vec<_> = found.into_steps().into_iter().flat_map(|again| again.conclusions).collect();
        assert!(step.conclusions.iter().any(|fact| again.contains(fact)), "{step:?} in {:?}", position.grid);
        position.take(&step.conclusions);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_path_has_only_steps_that_hold_and_are_needed(seed: u64) {
        let puzzle = diabolical(seed);
        assert_tight(Start::of(&puzzle), &path(Start::of(&puzzle), Techniques::ALL, &unlimited()).0);
    }

    #[test]
    fn so_has_the_way_to_the_next_digit_and_any_other_way(seed: u64) {
        let givens = diabolical(seed);
        let grid = after_singles(&givens);
        let start = Start { givens: &givens, grid: &grid, marks: &[] };
        let way = |avoided: &[Fact]| steps_to_next_digit(start, Techniques::ALL, avoided, Extent::Whole, &unlimited()).unwrap();
        let first = way(&[]);
        let other = way(&first[0].conclusions);
        prop_assert!(other.iter().all(|step| step.conclusions != first[0].conclusions));
        for steps in [first, other] {
            assert_tight(start, &steps);
            prop_assert_eq!(steps.iter().position(|step| step.placed().next().is_some()), Some(steps.len() - 1));
        }
    }
}

#[test]
fn a_path_is_much_shorter_than_taking_every_easiest_step() {
    let (mut walked, mut needed, budget) = (Vec::new(), Vec::new(), unlimited());
    for puzzle in (0..20).map(diabolical) {
        let walker = Walker::new(puzzle.rules(), Techniques::ALL, &budget);
        walker.walk(&mut Position::<2>::new(Start::of(&puzzle)), &mut walked, |_| false).unwrap();
        needed.extend(path(Start::of(&puzzle), Techniques::ALL, &budget).0);
    }
    let [walked, needed] =
        [walked, needed].map(|steps| steps.iter().filter(|step| !step.is_single()).count());
    assert!(4 * needed < 3 * walked, "{needed} of {walked}");
}

#[test]
fn easter_monster_opens_with_its_sk_loop() {
    let puzzle = grid(9, MONSTER);
    let step = &steps_to_next_digit(Start::of(&puzzle), Techniques::ALL, &[], Extent::Whole, &unlimited())
        .unwrap()[0];
    assert_eq!((step.technique, step.eliminated().count()), (Technique::SkLoop, 13));
}

#[test]
fn a_nearly_empty_grid_has_no_step_to_search_for() {
    for size in [9, 16, 25] {
        let puzzle = Grid::empty(Shape::of_size(size).unwrap()).with(0, 1);
        let take = &mut |steps: Vec<Step>| assert_eq!(steps, []);
        assert_eq!(
            all_steps(Start::of(&puzzle), Techniques::ALL.without_uniqueness(), &unlimited(), take),
            Ok(())
        );
    }
}
