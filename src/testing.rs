//! What the unit tests share.

use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::budget::Budget;
use crate::grid::Grid;
use crate::rules::{Constraint, Constraints, Figure, Group, Rules};
use crate::shape::Shape;
use crate::solver::{self, plain};

/// `TEST_SEED` in the environment tries other cases.
pub fn seeded(cases: u32) -> ProptestConfig {
    let seed = std::env::var("TEST_SEED").map_or(9, |seed| seed.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Default::default() }
}

pub fn unlimited() -> Budget {
    Budget::new(Duration::MAX)
}

/// Every shape up to a size, unusual ones included.
pub fn shapes(largest: usize) -> impl Strategy<Value = Shape> {
    let all = (2..=12).flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()));
    prop::sample::select(all.filter(|shape| shape.size() <= largest).collect::<Vec<_>>())
}

/// The rules of that size with these `variant` words.
pub fn variant(size: usize, words: &str) -> Rules {
    Rules::new(Shape::of_size(size).unwrap(), crate::syntax::variant_named(words).unwrap())
}

/// A group that is no house.
pub fn cage(cells: Vec<usize>) -> Constraints {
    struct Cage(String, Vec<usize>);
    impl Constraint for Cage {
        fn notation(&self) -> &str {
            &self.0
        }

        fn groups(&self, _: Shape) -> Vec<Group> {
            vec![Group { name: self.0.clone(), cells: self.1.clone() }]
        }

        fn figures(&self, _: Shape) -> Vec<Figure> {
            Vec::new()
        }
    }
    Constraints::of(Cage(format!("cage {cells:?}"), cells))
}

/// Half are classic. The others have one of the variants.
pub fn any_rules(largest: usize) -> impl Strategy<Value = Rules> {
    let variants = prop::sample::select(Constraints::known_words().collect::<Vec<_>>());
    (shapes(largest), prop::option::of(variants))
        .prop_map(|(shape, word)| Rules::new(shape, word.and_then(Constraints::named).unwrap_or_default()))
}

/// Part of a full classic grid, so it has a solution.
pub fn solvable_grids(largest: usize, share_kept: Range<f64>) -> impl Strategy<Value = Grid> {
    (shapes(largest), any::<u64>(), share_kept)
        .prop_flat_map(|(shape, seed, share)| part_of(full_grid(Rules::classic(shape), seed), share))
}

fn full_grid(rules: Rules, seed: u64) -> Grid {
    solver::random_solution(&Grid::blank(rules), seed, &unlimited()).unwrap().unwrap()
}

fn part_of(full: Grid, share: f64) -> impl Strategy<Value = Grid> {
    prop::collection::vec(prop::bool::weighted(share), full.cells().len()).prop_map(move |kept| {
        Grid::from_fn(full.rules(), |cell| if kept[cell] { full.cells()[cell] } else { 0 })
    })
}

/// The same under any rules, and sometimes with cages.
pub fn solvable_variants(largest: usize, share_kept: Range<f64>) -> impl Strategy<Value = Grid> {
    let cages = prop::option::weighted(0.3, prop::collection::vec(any::<[usize; 4]>(), 1..12));
    (any_rules(largest), cages, any::<u64>(), share_kept).prop_flat_map(|(rules, cages, seed, share)| {
        let full = full_grid(rules.clone(), seed);
        let cage_of = |picks: [usize; 4]| {
            let mut cells = picks.map(|pick| pick % full.cells().len()).to_vec();
            cells.sort_by_key(|&cell| full.cells()[cell]);
            cells.dedup_by_key(|cell| full.cells()[*cell]);
            cells.sort_unstable();
            cage(cells)
        };
        let constraints =
            cages.into_iter().flatten().map(cage_of).fold(rules.constraints.clone(), Constraints::and);
        part_of(Grid::from_fn(&Rules::new(rules.shape, constraints), |cell| full.cells()[cell]), share)
    })
}

/// Solutions by the plain search.
pub fn oracle(grid: &Grid, limit: usize) -> Vec<Grid> {
    let budget = unlimited();
    let solutions = plain::trace(grid, &budget).filter_map(|event| match event.unwrap() {
        plain::Event::Solved(solution) => Some(solution),
        _ => None,
    });
    solutions.take(limit).collect()
}

/// A grid from native symbols; rows may be cut short with `/`, and missing cells are blank.
pub fn grid(size: usize, rows: &str) -> Grid {
    let rows: Vec<Vec<char>> = rows.split('/').flat_map(|row| chunks(row, size)).collect();
    Grid::from_fn(&variant(size, ""), |cell| {
        let symbol = rows.get(cell / size).and_then(|row| row.get(cell % size));
        symbol.and_then(|symbol| symbol.to_digit(26)).unwrap_or(0) as u8
    })
}

fn chunks(row: &str, size: usize) -> Vec<Vec<char>> {
    let symbols: Vec<char> = row.chars().collect();
    if symbols.is_empty() { vec![vec![]] } else { symbols.chunks(size).map(<[char]>::to_vec).collect() }
}

/// A 9x9 with one solution, [`SOLUTION`].
pub const PUZZLE: &str = "..4.52.6.1..6.9..5...3.....927....1....2.5....5....287.....1...3..9.6..8.6.53.1..";
pub const SOLUTION: &str =
    "734852961182649735695317842927468513813275694456193287549781326371926458268534179";

/// Another with one solution.
pub const OTHER: &str = "6.7.4....1....5.7.9.....3.4.7...98...5.463.9...97...1.2.4.....5.1.3....2....2.9.8";

pub fn framed(cells: &str) -> String {
    crate::syntax::Layout::Grid.print(&grid(cells.len().isqrt(), cells))
}
