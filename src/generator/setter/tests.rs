use model::{Digits, Grid};
use proptest::prelude::*;
use testing::{grid, oracle, rules_of, seeded, unlimited, variant_in};

use super::candidates::true_candidates;
use super::clash::clash;
use super::clues::symmetric_places;
use super::completion::{by_one_place, completion, single_places};
use super::deduced::deduced_candidates;
use super::parts::{PuzzlePart, parts_of, without};
use super::spare::spare_parts;

/// Rules that 1234 3412 2143 4321 meets. The negative rule needs all the Vs, and the maxima need each other.
const RULES: [&str; 9] = [
    "# cage: 7 r1c3 r1c4; 6 r2c1 r3c1 r3c2",
    "# cage: 3 r4c3 r4c4",
    "# thermo: r1c1-3",
    "# arrow: r2c2 > r2c1 r1c1",
    "# white-dot: r1c1 r1c2; r3c3 r3c4",
    "# variant: negative-xv\n# v: r1c2 r1c3; r2c2 r2c3; r3c2 r3c3; r4c2 r4c3; r2-3c1; r2-3c2; r2-3c3; r2-3c4",
    "# maximum: r2c1; r2c2",
    "# regions: AABB AABB CCDD CCDD",
    "# odd: r1c1 r4c4",
];
const FULL: &str = "1234341221434321";

fn puzzles(share: f64) -> impl Strategy<Value = Grid> {
    let clues = prop::collection::vec(prop::bool::weighted(share), FULL.len());
    (prop::sample::subsequence(&RULES[..], 0..5), clues).prop_map(|(headers, is_kept)| {
        let value = |cell: usize| if is_kept[cell] { FULL.as_bytes()[cell] - b'0' } else { 0 };
        Grid::from_fn(&rules_of(4, &headers.join("\n")), value)
    })
}

/// By trying every set of so many places on every solution.
fn can_be_told(all: &[Grid], places: &[Vec<usize>], most: usize) -> bool {
    all.len() == 1
        || (most > 0
            && places.iter().enumerate().any(|(index, place)| {
                let content = |grid: &Grid| Vec::from_iter(place.iter().map(|&cell| grid.cells()[cell]));
                let mut sorted = all.to_vec();
                sorted.sort_by_key(content);
                let mut alike = sorted.chunk_by(|a, b| content(a) == content(b));
                alike.any(|alike| can_be_told(alike, &places[index + 1..], most - 1))
            }))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_spare_part_leaves_the_same_one_solution(puzzle in puzzles(0.5)) {
        let all = oracle(&puzzle, 2);
        prop_assume!(all.len() == 1);
        let is_spare = |part: &PuzzlePart| oracle(&without(&puzzle, &[*part]), 2).iter().map(Grid::cells).eq([all[0].cells()]);
        let spare = spare_parts(&puzzle, &all[0], &unlimited());
        prop_assert!(spare.is_complete);
        prop_assert_eq!(spare.found, parts_of(&puzzle).into_iter().filter(is_spare).collect::<Vec<_>>());
    }

    #[test]
    fn a_clash_has_no_solution_and_needs_each_part(puzzle in puzzles(0.2), cell in 0..16_usize, value in 1..=4_u8, steps in 0..4_u64) {
        let broken = puzzle.with(cell, value);
        prop_assume!(oracle(&broken, 1).is_empty());
        for (budget, must_end) in [(unlimited(), true), (unlimited().with_steps(steps), false)] {
            let found = clash(&broken, &budget);
            let mut others = parts_of(&broken);
            others.retain(|part| !found.parts.found.contains(part) && !found.excuses.contains(part));
            prop_assert!(oracle(&without(&broken, &others), 1).is_empty());
            // All the rest of the puzzle has a solution, so a true clash has the changed cell.
            prop_assert!(found.parts.clues().contains(&cell));
            prop_assert!(found.parts.is_complete || !must_end);
            for &part in found.parts.found.iter().filter(|_| found.parts.is_complete) {
                prop_assert_eq!(oracle(&without(&broken, &[&others[..], &[part]].concat()), 1).len(), 1);
            }
        }
    }

    #[test]
    fn true_candidates_are_those_of_the_solutions(puzzle in puzzles(0.15), steps in 0..4_u64) {
        let all = oracle(&puzzle, usize::MAX);
        let of = |cell: usize| all.iter().map(|solution| solution.cells()[cell]).collect::<Digits>();
        let whole = true_candidates(&puzzle, &unlimited());
        prop_assert!(whole.unsettled.is_empty());
        prop_assert_eq!(whole.differing, Vec::from_iter(puzzle.blanks().filter(|&cell| of(cell).has_several())));
        let hurried = true_candidates(&puzzle, &unlimited().with_steps(steps));
        for cell in puzzle.blanks() {
            prop_assert_eq!(whole.values[cell], of(cell));
            prop_assert!((of(cell) - hurried.values[cell]).is_empty());
            prop_assert!(hurried.values[cell] == of(cell) || hurried.unsettled.contains(&cell));
        }
    }

    #[test]
    fn no_fewer_clues_would_do(puzzle in puzzles(0.12), is_symmetric: bool) {
        let all = oracle(&puzzle, usize::MAX);
        prop_assume!((2..100).contains(&all.len()));
        let places = symmetric_places(&puzzle).filter(|_| is_symmetric).unwrap_or_else(|| single_places(&puzzle));
        let found = completion(&puzzle, &places, &unlimited()).unwrap().unwrap();
        let count = places.iter().filter(|place| found.grid.cells()[place[0]] != 0).count();
        prop_assert!(found.is_fewest && oracle(&found.grid, 2).len() == 1 && !can_be_told(&all, &places, count - 1));
        let ways = by_one_place(&puzzle, &places, 3, &unlimited()).unwrap();
        prop_assert_eq!(ways.is_empty(), count > 1);
        prop_assert!(ways.iter().all(|way| oracle(way, 2).len() == 1));
    }
}

#[test]
fn a_dot_that_excuses_two_clues_is_not_dropped_to_blame_them() {
    let puzzle = variant_in(&format!("# variant: negative-xv\n# v: r1c1 r1c2\n14{}", ".".repeat(79)));
    let found = clash(&puzzle.with(40, 2).with(41, 3), &unlimited());
    assert_eq!((found.parts.clues(), found.excuses.len()), (vec![40, 41], 1));
}

#[test]
fn among_very_many_solutions_few_clues_are_found_but_not_called_the_fewest() {
    let sparse = grid(6, "1");
    let found = completion(&sparse, &single_places(&sparse), &unlimited()).unwrap().unwrap();
    assert_eq!((solver::count(&found.grid, 2, &unlimited()), found.is_fewest), (Ok(1), false));
    assert!(found.grid.clue_count() <= 10, "{:?}", found.grid);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn logic_leaves_the_values_of_every_solution(puzzle in puzzles(0.2), cell in 0..FULL.len(), value in 0..=4_u8) {
        // A wrong clue may leave no solution, which a short search does not always show beforehand.
        let puzzle = puzzle.with(cell, value);
        let found = deduced_candidates(&puzzle, &unlimited());
        prop_assert!(found.is_complete);
        for solution in oracle(&puzzle, 300) {
            prop_assert!(puzzle.blanks().all(|cell| found.values[cell].contains(solution.cells()[cell])));
        }
    }
}
