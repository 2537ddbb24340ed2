use testing::{PUZZLE, solvable_variants};

use super::*;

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
    assert_eq!(rated(testing::SOLUTION).unwrap(), "0.0 easy solved");
    assert_eq!(rated(&testing::SOLUTION.replacen('7', ".", 1)).unwrap(), "1.0 easy full-house");
    assert_eq!(rated(PUZZLE).unwrap(), "4.4 expert xyz-wing");
}

/// The figures are those of Sukaku Explainer 1.18.1.
#[test]
fn the_fine_points_of_the_scale_hold() {
    for (point, cells, rating) in [
        (
            "a type 3 rectangle whose two subsets are pairs counts the naked one",
            "..1.635..4..1..7...26.7..1.....3..2..1.8...65.6...5....5....3...4............8691",
            "4.6 expert unique-rectangle-3",
        ),
        (
            "and so with triples",
            "4..5.....3.7.4..28.1..8...716.........87.26..........9...9....32......1....275...",
            "4.7 expert unique-rectangle-3",
        ),
        (
            "a loop rules out what sees two of its nodes that are no neighbours",
            ".......1.5.......3238..15...8.5......4...38.6...7.62.....9.......63...2445..7....",
            "6.9 diabolical xy-cycle",
        ),
        (
            "no static chains start in a house whose first cell has two candidates",
            ".23....911........4.812..5.7....5.....2.3..45....48.6..9.6...27............8..6..",
            "8.5 diabolical cell-forcing-chains",
        ),
    ] {
        assert_eq!(rate(&grid(9, cells), &unlimited()).unwrap().unwrap().to_string(), rating, "{point}");
    }
}

/// The cells of every way to put a value once in each house that has a place for it.
fn used_by_layouts(position: &Position<2>, value: u8, chosen: CellSet<2>, free: CellSet<2>) -> CellSet<2> {
    let lacks = |places: &CellSet<2>| !places.is_empty() && !places.meets(chosen);
    let Some(places) = position.all_houses().map(|house| position.places_in(house, value)).find(lacks) else {
        return chosen;
    };
    let with =
        |cell| used_by_layouts(position, value, chosen | CellSet::only(cell), free - position.peers(cell));
    (places & free).iter().map(with).fold(CellSet::NONE, |all, used| all | used)
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Random marks also make positions without a solution, as an assumption does.
    #[test]
    fn the_unusable_places_are_those_that_no_layout_uses(grid in solvable_variants(9, 0.3..0.6), noise in any::<[[u32; 3]; 81]>()) {
        let marks = noise.map(|[a, b, c]| Digits::from_bits(a | b | c));
        let mut position = Position::<2>::new(Start { givens: &grid, grid: &grid, marks: &marks[..grid.cells().len()] });
        for cell in position.open.iter().take(2) {
            for value in position.values() {
                // Without full rows there are no layouts, so no place is known to be usable.
                let layouts = || used_by_layouts(&position, value, CellSet::NONE, CellSet::ALL);
                let used = if grid.rules().has_full_rows() { layouts() } else { CellSet::NONE };
                prop_assert_eq!(position.unusable_places(value), position.places(value) - used);
            }
            position.apply(Fact::is_not(cell, position.candidates[cell].lowest().unwrap_or(1)));
        }
    }
}
