use std::collections::HashSet;

use model::rules::Rules;
use model::rules::kinds::ALL;
use model::{Grid, Shape};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use syntax::Layout;
use testing::random_rules::{adding, kinds, rules_met_by, sound_rule};
use testing::random_shapes::puzzles_of_other_shapes;
use testing::{documented_variants, oracle, rules_of, seeded, unlimited, variant, variant_in};

const LIMIT: usize = 600;

fn count(grid: &Grid) -> usize {
    solver::count(grid, LIMIT as u64, &unlimited()).unwrap() as usize
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn on_other_shapes_and_digits_the_engine_agrees_with_the_oracle(puzzle in puzzles_of_other_shapes(5, 0.6)) {
        let expected = oracle(&puzzle, LIMIT).len();
        prop_assert!(expected > 0 && count(&puzzle) == expected, "{:?}", puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    /// The oracle also goes by the checks of unfinished grids, so this shows that those rule out no solution.
    #[test]
    fn on_a_4x4_the_engine_and_the_oracle_find_just_the_full_grids_that_pass(seed in any::<u64>()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let plain = variant(4, if rng.random() { "" } else { "no-boxes" });
        let full_grids = oracle(&Grid::blank(plain.clone()), LIMIT);
        for kind in kinds(&mut rng) {
            let partner = kinds(&mut rng).choose(&mut rng).copied().filter(|_| seed % 2 == 0);
            let more = [Some(kind), partner].into_iter().filter_map(|kind| sound_rule(kind?, &plain, &mut rng, |_| true));
            let blank = Grid::blank(adding(&plain, more));
            let passing = full_grids.iter().filter(|full| !full.under(blank.rules()).has_conflicts()).count();
            prop_assert_eq!([count(&blank), oracle(&blank, LIMIT).len()], [passing; 2], "{:?}", blank);
        }
    }

    #[test]
    fn on_larger_grids_the_engine_agrees_with_the_oracle(seed in any::<u64>()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for (size, share_kept) in [(5, 0.25), (6, 0.3), (9, 0.42), (12, 0.6), (25, 0.85)] {
            let plain = if size == 5 { rules_of(5, "# variant: no-boxes") } else { variant(size, "") };
            let full = solver::random_solution(&Grid::blank(plain.clone()), seed, &unlimited()).unwrap().unwrap();
            let givens = Grid::from_fn(&plain, |cell| if rng.random_bool(share_kept) { full.cells()[cell] } else { 0 });
            let met = rules_met_by(&full, &mut rng);
            for some in met.chunks(if size > 9 { 20 } else { 3 }) {
                let puzzle = givens.under(&adding(&plain, some.to_vec()));
                let expected = oracle(&puzzle, LIMIT).len();
                prop_assert!(expected > 0 && count(&puzzle) == expected, "{:?}", puzzle);
            }
        }
    }

    #[test]
    fn a_rule_reads_back_as_it_is_written_and_means_the_same_when_it_is_moved(seed in any::<u64>()) {
        let (mut rng, plain) = (ChaCha8Rng::seed_from_u64(seed), variant(4, ""));
        let movements: [fn(usize) -> usize; 3] = [|cell| cell % 4 * 4 + 3 - cell / 4, |cell| cell ^ 3, |cell| cell ^ 12];
        for kind in kinds(&mut rng) {
            let rules = adding(&plain, sound_rule(kind, &plain, &mut rng, |_| true));
            let blank = Grid::blank(rules.clone());
            prop_assert_eq!(&variant_in(&Layout::Grid.print(&blank)), &blank);
            for image in movements {
                let Some(moved) = rules.variant_rules.iter().map(|rule| rules.moved(rule, &image)).collect() else { continue };
                let moved = Rules::new(&rules.shape, moved);
                for solution in oracle(&blank, 20) {
                    let mut turned = Grid::blank(moved.clone());
                    solution.cells().iter().enumerate().for_each(|(cell, &value)| turned.set(image(cell), value));
                    prop_assert!(!turned.has_conflicts(), "{:?}", turned);
                }
                prop_assert_eq!(count(&Grid::blank(moved)), count(&blank));
            }
        }
    }
}

#[test]
fn each_kind_has_an_example_in_the_docs_with_one_solution_that_needs_it() {
    let mut shown = HashSet::new();
    for text in documented_variants() {
        let puzzle = variant_in(&text);
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().expect(&text);
        assert!(count(&puzzle) == 1 && !solution.has_conflicts(), "{text}");
        let size = puzzle.grid_shape().digit_count();
        if let Ok(classic) = Shape::of_size(size).map(Rules::classic)
            && puzzle.grid_shape().is_standard()
        {
            assert!(
                count(&puzzle.under(&classic)) != 1 || solution.under(&classic).has_conflicts(),
                "{text}"
            );
        }
        shown.extend(puzzle.rules().variant_rules.iter().map(|rule| rule.kind.key().to_owned()));
    }
    assert_eq!(
        ALL.iter().find(|kind| !kind.is_in_library && !shown.contains(kind.key())).map(|kind| kind.key()),
        None
    );
}

#[test]
fn the_odd_third_of_an_entropic_line_is_the_middle_one() {
    for (size, thirds) in [(4, "lmmh"), (6, "llmmhh"), (8, "lllmmhhh"), (9, "lllmmmhhh"), (10, "lllmmmmhhh")]
    {
        let empty = Grid::blank(rules_of(size, "# entropic: r1c1 r3c4"));
        for (value, own) in (1..).zip(thirds.chars()) {
            let others = (1..).zip(thirds.chars()).filter(|&(_, third)| third != own).map(|(other, _)| other);
            assert_eq!(empty.with(0, value).candidates(2 * size + 3), others.collect(), "{size}: {value}");
        }
    }
}

#[test]
fn a_cell_that_is_twice_on_a_zipper_counts_twice() {
    let puzzle = variant_in("# zipper: r1c1 r2c2 r1c1\n1...............");
    assert_eq!(puzzle.candidates(5), model::Digits::only(2));
}

#[test]
fn the_diagonals_leave_48_of_the_288_full_4x4_grids() {
    assert_eq!(
        ["", "diagonal", "no-boxes"].map(|words| count(&Grid::blank(variant(4, words)))),
        [288, 48, 576]
    );
}

#[test]
fn a_breach_is_worded_from_the_filled_cells_alone() {
    let cases = [
        ("cage: 12 r1c1-3", "149", "this cage sums to 14, not 12"),
        ("cage: 12 r1c1-3", "93", "this cage sums to at least 13, not 12"),
        ("cage: 20 r1c1-3", "1", "this cage sums to at most 18, not 20"),
        ("cage: 8 r1c1-2", "4", "this cage can sum to 8 only by repeating a digit"),
        ("thermo: r1c1-4", "3.4", "r1c3 must be at least 2 above r1c1 on their thermometer"),
        ("thermo: r1c1-4", "7", "its place on the thermometer leaves r1c1 only 1 to 6"),
        ("arrow: r1c1 > r1c2-4", "54", "this arrow sums to at least 6, but its bulb is 5"),
        ("arrow: r1c1-2 > r1c3-4", "1294", "this arrow sums to 13, but its bulb is 12"),
        ("v: r1c1-2", "5", "r1c1 and r1c2 must sum to 5 across their V, which leaves no digit for r1c2"),
        (
            "between: r1c1-4",
            "27.6",
            "the digits of this between line must lie between those of r1c1 and r1c4",
        ),
        ("region-sum: r1c2-4", ".125", "this region sum line sums to 3 at r1c2, but to 5 at r1c4"),
        ("sandwich: 7 r1", "1249", "this sandwich sums to 6, not 7"),
        ("skyscraper: 2 r1", "12", "the skyscrapers in sight come to at least 3, not 2"),
        ("column-index: r1c1", "31", "the column index r1c1 puts 1 in r1c3"),
        ("quad: 1 2 3 4 r1c1", "5", "this quadruple must hold 1 2 3 4"),
    ];
    for (header, row, message) in cases {
        let grid = variant_in(&format!("# {header}\n{row:.<81}"));
        assert_eq!(grid.breaches().into_iter().map(|breach| breach.message).collect::<Vec<_>>(), [message]);
    }
}

#[test]
fn candidates_obey_the_rules_on_a_grid_without_givens() {
    let grid = Grid::blank(rules_of(9, "# cage: 4 r1c1-2\n# thermo: r2c1-4\n# black-dot: r3c1 r3c2"));
    let listed =
        |cell: usize| grid.all_candidates()[cell].iter().map(|value| value.to_string()).collect::<String>();
    assert_eq!([0, 10, 18, 80].map(listed), ["13", "234567", "123468", "123456789"]);
}
