//! What the tests of the other crates share.

pub mod random_code;
pub mod random_rules;
pub mod random_shapes;

use std::ops::Range;
use std::time::Duration;

use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Rule, Rules};
use model::{Budget, Grid, Shape};
use proptest::prelude::{ProptestConfig, Strategy, any, prop, prop_oneof};
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solver::plain;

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
    Rules::new(Shape::of_size(size).unwrap(), syntax::variant_named(words).unwrap())
}

/// The rules of that size under these headers.
pub fn rules_of(size: usize, headers: &str) -> Rules {
    variant_in(&format!("{headers}\n{}", format!("{}\n", ".".repeat(size)).repeat(size))).rules().clone()
}

/// The givens of the first puzzle, under its rules.
pub fn variant_in(text: &str) -> Grid {
    syntax::givens_in(text, |_| None).next().unwrap().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A third have other digits or another outline.
pub fn any_rules(largest: usize) -> impl Strategy<Value = Rules> {
    prop_oneof![2 => standard_rules(largest), 1 => random_shapes::rules_of_other_shapes()]
}

/// Half are classic. The others have other houses.
pub fn standard_rules(largest: usize) -> impl Strategy<Value = Rules> {
    let variants = prop::sample::select(&["diagonal", "diagonal+", "diagonal-", "disjoint", "no-boxes"][..]);
    (shapes(largest), prop::option::of(variants))
        .prop_map(|(shape, word)| Rules::new(shape, syntax::variant_named(word.unwrap_or("")).unwrap()))
}

/// Part of a full classic grid, so it has a solution.
pub fn solvable_grids(largest: usize, share_kept: Range<f64>) -> impl Strategy<Value = Grid> {
    (shapes(largest), any::<u64>(), share_kept)
        .prop_flat_map(|(shape, seed, share)| part_of(full_grid(Rules::classic(shape), seed), share))
}

pub fn full_grid(rules: Rules, seed: u64) -> Grid {
    solver::random_solution(&Grid::blank(rules), seed, &unlimited()).unwrap().unwrap()
}

pub fn part_of(full: Grid, share: f64) -> impl Strategy<Value = Grid> {
    prop::collection::vec(prop::bool::weighted(share), full.cells().len()).prop_map(move |kept| {
        Grid::from_fn(full.rules(), |cell| if kept[cell] { full.cells()[cell] } else { 0 })
    })
}

/// The same with other houses, and sometimes with jigsaw regions or with cages that have no sum.
pub fn solvable_variants(largest: usize, share_kept: Range<f64>) -> impl Strategy<Value = Grid> {
    let cages = prop::option::weighted(0.3, prop::collection::vec(any::<[usize; 4]>(), 1..12));
    let parts = (any_rules(largest), cages, prop::bool::weighted(0.3), any::<u64>(), share_kept);
    parts.prop_flat_map(|(rules, cages, is_jigsaw, seed, share)| {
        let full = full_grid(rules.clone(), seed);
        let cage_of = |picks: [usize; 4]| {
            let mut cells = picks.map(|pick| pick % full.cells().len()).to_vec();
            cells.sort_by_key(|&cell| full.cells()[cell]);
            cells.dedup_by_key(|cell| full.cells()[*cell]);
            Rule::new(&CAGE, Vec::new(), cells, 0)
        };
        let others = if is_jigsaw && rules.is_classic() {
            jigsaw_for(&full, seed)
        } else {
            rules.variant_rules.to_vec()
        };
        let variant_rules = cages.into_iter().flatten().map(cage_of).chain(others).collect();
        part_of(full.under(&Rules::new(&rules.shape, variant_rules)), share)
    })
}

/// The boxes of a full grid, after some have swapped cells with the same value.
fn jigsaw_for(full: &Grid, seed: u64) -> Vec<Rule> {
    let (mut regions, mut rng) = (full.grid_shape().boxes(), ChaCha8Rng::seed_from_u64(seed));
    regions.iter_mut().for_each(|region| region.sort_by_key(|&cell| full.cells()[cell]));
    for _ in 0..regions.len() {
        let [a, b, value] = [(); 3].map(|()| rng.random_range(0..regions.len()));
        (regions[a][value], regions[b][value]) = (regions[b][value], regions[a][value]);
    }
    regions.into_iter().map(|cells| Rule::new(&REGIONS, Vec::new(), cells, 0)).collect()
}

/// Headers and a grid for each kind of rule, and the whole puzzles, from the page on variants and the README.
pub fn documented_variants() -> Vec<String> {
    let page = include_str!("../../docs/variants.md");
    let in_row = |line: &str| match *line.split('`').collect::<Vec<_>>() {
        ["| ", rule, .., cells, " |"]
            if cells.len() >= 16 && cells.chars().all(|c| c == '.' || c.is_ascii_digit()) =>
        {
            Some(format!("{}{rule}\n{cells}\n", if rule.starts_with('#') { "" } else { "# variant: " }))
        }
        _ => None,
    };
    let fenced = [
        page,
        include_str!("../../docs/language.md"),
        include_str!("../../docs/library.md"),
        include_str!("../../docs/shapes.md"),
        include_str!("../../README.md"),
    ]
    .into_iter()
    .flat_map(|page| page.split("```sudoku\n").skip(1));
    page.lines()
        .filter_map(in_row)
        .chain(fenced.map(|rest| rest.split("```").next().unwrap().to_owned()))
        .collect()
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

pub const KILLER: &str = include_str!("../../tests/data/killer.sudoku");
pub const SAMURAI: &str = include_str!("../../tests/data/samurai.sudoku");

/// Another with one solution.
pub const OTHER: &str = "6.7.4....1....5.7.9.....3.4.7...98...5.463.9...97...1.2.4.....5.1.3....2....2.9.8";

pub fn framed(cells: &str) -> String {
    syntax::Layout::Grid.print(&grid(cells.len().isqrt(), cells))
}
