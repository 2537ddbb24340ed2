use std::collections::HashSet;

use generator::DrawnVariant;
use model::rules::Rule;
use model::rules::kinds::{ALL, ONLY};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use testing::random_rules::{adding, rules_met_by};
use testing::random_shapes::solutions_of_other_shapes;
use testing::{KILLER, documented_variants, rules_of, variant_in};

use super::*;
use crate::search::{Depth, Links};

fn assert_solved_soundly(puzzle: &Grid) -> Vec<Step> {
    let solution = solver::first_solution(puzzle, &unlimited()).unwrap().unwrap();
    let (steps, searched) = path(Start::of(puzzle), Techniques::ALL, &unlimited());
    steps.iter().for_each(|step| assert_sound(step, &solution));
    let placed = steps.iter().flat_map(Step::placed).count();
    assert_eq!((searched, placed), (Ok(()), puzzle.blanks().count()), "{puzzle:?}");
    steps
}

/// No solution denies the step, even with all the candidates back that it does not say it relies on.
fn assert_follows_from_its_premises(step: &Step, position: &Position<2>) {
    let (grid, rules) = (&position.grid, position.grid.rules());
    let is_left = |it: &Candidate| position.has(*it) || !step.relies_on_absence_of(*it, rules);
    let list = |cell: usize| {
        let left = (1..=position.size as u8).map(|value| Candidate { cell, value }).filter(is_left);
        Rule::new(&ONLY, left.map(|it| rules.shape.digits().digit_of(it.value)).collect(), vec![cell], 0)
    };
    let loose = grid.under(&adding(rules, grid.blanks().map(list)));
    let Fact { candidate: Candidate { cell, value }, is_true } = step.conclusions[step.conclusions.len() / 2];
    let avoided =
        if is_true { Digits::only(value) } else { Digits::up_to(position.size) - Digits::only(value) };
    assert_eq!(solver::solution_avoiding(&loose, cell, avoided, &unlimited()), Ok(None), "{step:?}");
}

/// Checks every search that knows the rules, among random entries and marks. Gives the techniques that it has met.
fn assert_searches_sound(solution: &Grid, share_filled: f64, rng: &mut ChaCha8Rng) -> Vec<Technique> {
    let (rules, budget, mut met) = (solution.rules(), unlimited(), Vec::new());
    let grid =
        Grid::from_fn(rules, |cell| if rng.random_bool(share_filled) { solution.cells()[cell] } else { 0 });
    let thinned =
        |&value: &u8| Digits::from_bits(rng.random::<u32>() | rng.random::<u32>()) | Digits::only(value);
    let marks: Vec<_> = solution.cells().iter().map(thinned).collect();
    let position = Position::<2>::new(Start { givens: &grid, grid: &grid, marks: &marks });
    let knows_rules = |attempt: &Attempt| match attempt.search {
        Search::Chains(links) => matches!(links, Links::Mixed | Links::Grouped),
        search => matches!(search, Search::Rules(_) | Search::Trials(Depth::Flat | Depth::Any)),
    };
    for Attempt { search, finds, .. } in order::hinted(Techniques::ALL, rules).into_iter().filter(knows_rules)
    {
        let goal = if matches!(search, Search::Rules(_)) { Goal::Each } else { Goal::Easiest };
        let mut found = Collector::new(&position, goal, Techniques::ALL, &budget);
        run(search, &position, &mut found).unwrap();
        let steps = found.into_steps();
        steps.iter().for_each(|step| assert_sound(step, solution));
        steps.last().into_iter().for_each(|step| assert_follows_from_its_premises(step, &position));
        assert!(steps.iter().all(|step| finds.contains(step.technique)), "{search:?}");
        met.extend(steps.iter().map(|step| step.technique));
    }
    met
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn under_every_kind_of_rule_every_step_is_true(seed: u64) {
        let (mut rng, mut kinds, mut techniques) = (ChaCha8Rng::seed_from_u64(seed), HashSet::new(), HashSet::new());
        let made = |list| {
            let (drawn_variants, words) = DrawnVariant::in_list(list);
            let rules = variant(6, &words);
            Request { drawn_variants, ..Request::new(rules, Symmetry::None) }.generate(seed, &unlimited()).unwrap()
        };
        let examples = documented_variants().into_iter().map(|text| variant_in(&text));
        for puzzle in examples.chain(["killer", "jigsaw,killer", "arrow,xv"].map(made)) {
            let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
            techniques.extend(assert_searches_sound(&solution, 0.1, &mut rng).into_iter().map(Technique::name));
            kinds.extend(puzzle.rules().variant_rules.iter().map(|rule| rule.kind.key().to_owned()));
        }
        for plain in [variant(6, ""), variant(9, "")] {
            let full = solver::random_solution(&Grid::blank(plain.clone()), seed, &unlimited()).unwrap().unwrap();
            let mut met = rules_met_by(&full, &mut rng);
            met.shuffle(&mut rng);
            for some in met.chunks(12) {
                let solution = full.under(&adding(&plain, some.to_vec()));
                techniques.extend(assert_searches_sound(&solution, 0.3, &mut rng).into_iter().map(Technique::name));
            }
        }
        prop_assert!(ALL.iter().all(|kind| kind.is_in_library || kinds.contains(kind.key())));
        let of_rules = Techniques::named("rule").unwrap();
        prop_assert_eq!(of_rules.iter().find(|it| !techniques.contains(it.name())), None);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn on_other_shapes_and_digits_every_step_is_true(solution in solutions_of_other_shapes(8), seed: u64) {
        assert_searches_sound(&solution, 0.4, &mut ChaCha8Rng::seed_from_u64(seed));
    }
}

#[test]
fn each_example_of_a_rule_is_explained_to_the_end_and_rated() {
    for puzzle in documented_variants().iter().map(|text| variant_in(text)) {
        assert_solved_soundly(&puzzle);
        assert!(rate(&puzzle, &unlimited()).unwrap().is_some());
    }
}

#[test]
fn a_killer_needs_no_forcing_but_can_be_forced() {
    let killer = variant_in(KILLER);
    assert!(assert_solved_soundly(&killer).iter().all(|step| step.technique.family().name() != "forcing"));
    let start = Position::<2>::new(Start::of(&killer));
    let solution = solver::first_solution(&killer, &unlimited()).unwrap().unwrap();
    let budget = unlimited();
    for depth in [Depth::Flat, Depth::Any] {
        let mut found = Collector::new(&start, Goal::Easiest, Techniques::ALL, &budget);
        run(Search::Trials(depth), &start, &mut found).unwrap();
        assert_sound(&found.into_steps()[0], &solution);
    }
}

/// The reason for the first step of the technique, in an empty 9x9.
fn first_reason(headers: &str, name: &str) -> String {
    let blank = Grid::blank(rules_of(9, headers));
    let words = Wording { rules: blank.rules(), symbols: &Symbols::native(model::DigitRange::from_one(9)) };
    words.reason(&steps_named(Start::of(&blank), name)[0]).join("\n")
}

#[test]
fn a_rule_is_told_in_a_players_words() {
    assert_eq!(
        first_reason("# cage: 4 r1c1-2", "cage-combination"),
        "The cage of 4 at r1c1 holds 1 and 3. So r1c1 and r1c2 are 1 or 3."
    );
    assert_eq!(
        first_reason("# thermo: r4c1-3", "rule-limit"),
        "r4c2 is second on its thermometer, so it is at least 2, and so on up. r4c2 has 1 cell above it on its \
         thermometer, so it is at most 8, and so on down. So r4c1 is at most 7; r4c2 is 2 to 8; r4c3 is at least 3."
    );
    assert_eq!(
        first_reason("# arrow: r1c1 > r1c2-4", "rule-limit"),
        "By the arrow at r1c1, r1c2 + r1c3 + r1c4 = r1c1. The left is at least 1 + 2 + 3 = 6 and the right at most 9, with 3 \
         to spare. So r1c1 is at least 6; r1c2, r1c3 and r1c4 are at most 6."
    );
    assert_eq!(
        first_reason("# whisper: r1c1-3; r5c5-7", "rule-limit"),
        "Neighbours on a green line differ by at least 5. So no cell on any whisper is 5."
    );
    assert_eq!(
        first_reason("# sandwich: 33 r1", "rule-limit"),
        "The sandwich of 33 in row 1 has {345678} between its 1 and 9. Those fit only in r1c1 and r1c8, or r1c2 and r1c9. So \
         r1c1 and r1c9 are 1, 2 or 9; r1c2 and r1c8 are not 2; r1c3, r1c4, r1c5, r1c6 and r1c7 are 3 to 8."
    );
    assert_eq!(
        first_reason("# quad: 1 2 3 4 r1c1", "rule-limit"),
        "The quadruple needs 1, 2, 3 and 4 among r1c1, r1c2, r2c1 and r2c2. So r1c1, r1c2, r2c1 and r2c2 are at most 4."
    );
    assert_eq!(
        first_reason("# arrow: r9c6 > r9c5 r8c5; r8c6 > r7-5c5", "least-and-most"),
        "Take the arrows at r8c6 and r9c6. That leaves r5c5 + r6c5 + r7c5 + r8c5 + r9c5 = r8c6 + r9c6.\n\
         The left is at least 1 + 2 + 3 + 4 + 5 = 15 and the right at most 9 + 8 = 17, with 2 to spare.\n\
         Then r5c5, r6c5, r7c5, r8c5 and r9c5 need 1 to 3. So r1c5, r2c5, r3c5 and r4c5 are at least 4; r5c5, r6c5, r7c5, \
         r8c5 and r9c5 are at most 7; r8c6 and r9c6 are at least 6."
    );
    assert_eq!(
        first_reason("# cage: 18 r1c1-4; 20 r1c5-8", "innies-and-outies"),
        "Row 1 sums to 45, and its 2 whole cages to 38. That leaves r1c9 = 7. So r1c9 is 7."
    );
    assert_eq!(
        first_reason("# cage: 8 r1c1 r2c1 r2c2", "required-digit"),
        "The cage of 8 at r1c1 holds {125} or {134}. Whichever it is, 1 is in r1c1, r2c1 or r2c2. So r1c2, r1c3, r2c3, \
         r3c1, r3c2 and r3c3 cannot be 1."
    );
}

#[test]
fn phistomefels_ring_is_a_set_equivalence() {
    // The ring around the middle box sums to 82, and so do the corners.
    let ring = "25 r3c3-7; 27 r7c3-7; 16 r4-6c3; 14 r4-6c7";
    let corners = "20 r1c1-2 r2c1-2; 21 r1c8-9 r2c8-9; 19 r8c1-2 r9c1-2; 15 r8c8-9 r9c8";
    let reason = first_reason(&format!("# cage: {ring}; {corners}"), "set-equivalence");
    assert!(reason.ends_with("That leaves r9c9 = 7.\nSo r9c9 is 7."), "{reason}");
}

#[test]
fn a_single_says_that_it_rests_on_a_knights_move() {
    let mut grid = Grid::blank(variant(4, "anti-knight"));
    [(0, 1), (1, 2), (13, 3)].into_iter().for_each(|(cell, value)| grid.set(cell, value));
    let words = Wording { rules: grid.rules(), symbols: &Symbols::native(grid.grid_shape().digits()) };
    let reasons =
        steps_named(Start::of(&grid), "naked-single").into_iter().map(|step| words.reason(&step).concat());
    let wanted = "In r2c1, only 4 fits. By the anti-knight rule, the 3 in r4c2 sees it.";
    assert_eq!(reasons.filter(|reason| reason.contains("r2c1")).collect::<Vec<_>>(), [wanted]);
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Its steps are pruned and grouped, and must still hold where they then stand.
    #[test]
    fn every_step_on_the_way_rests_on_those_before_it(seed: u64) {
        let (mut rng, plain) = (ChaCha8Rng::seed_from_u64(seed), variant(6, ""));
        let full = solver::random_solution(&Grid::blank(plain.clone()), seed, &unlimited()).unwrap().unwrap();
        let mut met = rules_met_by(&full, &mut rng);
        met.shuffle(&mut rng);
        let solution = full.under(&adding(&plain, met.into_iter().take(14)));
        let blank = Grid::blank(solution.rules().clone());
        let mut position = Position::<2>::new(Start::of(&blank));
        for step in path(Start::of(&blank), Techniques::ALL.for_several_solutions(), &unlimited()).0 {
            assert_sound(&step, &solution);
            if step.technique.family().name() == "rule" {
                assert_follows_from_its_premises(&step, &position);
            }
            position.take(&step.conclusions);
        }
    }
}
