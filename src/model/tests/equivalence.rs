use std::collections::HashSet;

use model::equivalence::*;
use model::{ClassicCells, Grid};
use proptest::prelude::*;
use testing::{KILLER, OTHER, PUZZLE, SOLUTION, grid, seeded, variant, variant_in};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const LINE_ORDERS: usize = 6 * 6 * 6 * 6;

fn cells(text: &str) -> ClassicCells {
    *grid(9, text).as_classic().unwrap()
}

fn line_order(number: usize) -> [usize; 9] {
    let order = |place: u32| ORDERS[number / 6_usize.pow(place) % 6];
    std::array::from_fn(|line| order(3)[line / 3] * 3 + order(line as u32 / 3)[line % 3])
}

fn source(rows: &[usize; 9], columns: &[usize; 9], is_transposed: bool, cell: usize) -> usize {
    let (row, column) = (rows[cell / 9], columns[cell % 9]);
    if is_transposed { column * 9 + row } else { row * 9 + column }
}

/// Tries all 3,359,232 arrangements. Of the labellings, the least is the one in order of appearance.
fn by_brute_force(cells: &ClassicCells) -> ClassicCells {
    let (orders, mut least) = (Vec::from_iter((0..LINE_ORDERS).map(line_order)), [u8::MAX; 81]);
    for (rows, is_transposed) in orders.iter().flat_map(|rows| [(rows, false), (rows, true)]) {
        for columns in &orders {
            let written = || {
                (0..81).scan(([0; 10], 0), |(labels, count), cell| {
                    let digit = usize::from(cells[source(rows, columns, is_transposed, cell)]);
                    if digit != 0 && labels[digit] == 0 {
                        *count += 1;
                        labels[digit] = *count;
                    }
                    Some(labels[digit])
                })
            };
            if written().lt(least) {
                least = Vec::from_iter(written()).try_into().unwrap();
            }
        }
    }
    least
}

#[test]
fn minlex_agrees_with_a_search_over_every_symmetry() {
    let sparse = "/...4/.7.....2//5/....5...1/..3//......3";
    let clashing = "11..2/3.3......4/..1..1..1/5555/....2/2...2...2/..9/9.9.9/.......11";
    for text in [PUZZLE, OTHER, SOLUTION, sparse, clashing, &SOLUTION[..30]] {
        assert_eq!(minlex(&cells(text)), by_brute_force(&cells(text)), "{text}");
    }
}

#[test]
fn a_grid_with_millions_of_symmetries_is_its_own_least_form() {
    let stripes: String = "123456789".chars().flat_map(|digit| [digit; 9]).collect();
    for text in ["", &"1".repeat(81), &stripes] {
        assert_eq!(minlex(&cells(text)), cells(text));
    }
    assert_eq!(minlex(&cells(&"123456789".repeat(9))), cells(&stripes));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_disguise_changes_the_form_or_the_fingerprint(
        kept in (0.0..1.0).prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), 81)),
        slips in prop::collection::vec((0..81_usize, 0..10_u8), 0..3),
        (rows, columns, is_transposed) in (0..LINE_ORDERS, 0..LINE_ORDERS, any::<bool>()),
        labels in Just(Vec::from_iter(1..=9_u8)).prop_shuffle(),
    ) {
        let mut own = cells(SOLUTION);
        own.iter_mut().zip(kept).for_each(|(value, is_kept)| *value *= u8::from(is_kept));
        slips.into_iter().for_each(|(cell, value)| own[cell] = value);
        let (rows, columns, labels) = (line_order(rows), line_order(columns), [vec![0], labels].concat());
        let copy = std::array::from_fn(|cell| labels[usize::from(own[source(&rows, &columns, is_transposed, cell)])]);
        let least = minlex(&own);
        prop_assert_eq!(minlex(&copy), least);
        prop_assert_eq!([fingerprint(&copy), fingerprint(&least)], [fingerprint(&own); 2]);
    }
}

#[test]
fn fingerprints_tell_puzzles_and_full_grids_apart() {
    let (budget, blank) = (testing::unlimited(), grid(9, ""));
    let full = (0..300).map(|seed| solver::random_solution(&blank, seed, &budget).unwrap().unwrap());
    let on_pattern =
        |full: &Grid| Grid::from_fn(full.rules(), |cell| full.cells()[cell] * cells(PUZZLE)[cell].min(1));
    let all: HashSet<_> =
        full.flat_map(|it| [on_pattern(&it), it]).map(|it| ComparisonKey::of(&it).fingerprint()).collect();
    assert_eq!(all.len(), 600);
}

#[test]
fn other_sizes_and_variants_are_compared_as_they_stand() {
    let (turned, diagonal) = (String::from_iter(PUZZLE.chars().rev()), variant(9, "diagonal"));
    let different = [
        grid(9, PUZZLE),
        grid(9, PUZZLE).under(&diagonal),
        grid(9, &turned).under(&diagonal),
        grid(9, ""),
        variant_in(KILLER),
        grid(4, "12"),
        grid(4, "21"),
    ];
    // With one fingerprint for all, only the canonical hashes tell them apart.
    let mut register = CopyIndex::default();
    let mut first_of = |grid: &Grid| {
        register.enter(grid.clone(), 0, |it| ComparisonKey::of(it).canonical_hash()).map(|it| it.1.clone())
    };
    assert!(different.iter().all(|grid| first_of(grid).is_none()));
    assert!(different.iter().all(|grid| first_of(grid).as_ref() == Some(grid)));
    assert_eq!(first_of(&grid(9, &turned)), Some(grid(9, PUZZLE)));
}
