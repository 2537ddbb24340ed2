//! Grids with other digits, other outlines and overlaps. They are small, so that the plain search can keep up.

use model::rules::kinds::{DISJOINT, FALLING, NO_BOXES, NO_ROWS_OR_COLUMNS};
use model::rules::{Rule, Rules, VariantRules};
use model::{DigitRange, Footprint, Grid, GridShape, Shape};
use proptest::prelude::{Strategy, any};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::random_rules::{adding, rules_met_by};
use crate::{full_grid, unlimited};

fn random_footprint(rng: &mut ChaCha8Rng) -> (Footprint, Option<Shape>) {
    let sides = [(); 2].map(|()| rng.random_range(4..=6));
    let footprint = match rng.random_range(0..4) {
        0 => Footprint::rectangle([sides[0]; 2]),
        1 => Footprint::rectangle(sides),
        2 => Footprint::with_holes(
            sides,
            (0..rng.random_range(1..6)).map(|_| sides.map(|side| rng.random_range(0..side))).collect(),
        ),
        _ => {
            let corners = Vec::from_iter(
                (0..rng.random_range(2..=4)).map(|_| [(); 2].map(|()| 2 * rng.random_range(0..3))),
            );
            let least = [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).min().unwrap());
            Footprint::overlapping(
                4,
                corners.iter().map(|corner| [0, 1].map(|axis| corner[axis] - least[axis])).collect(),
            )
        }
    };
    let is_overlapping = matches!(footprint, Footprint::Overlapping { .. });
    let boxes = footprint.boxes_of_size(if is_overlapping { 4 } else { *[4, 6, 6, 9].choose(rng).unwrap() });
    (footprint, boxes)
}

/// `None` if they are a standard grid's after all, or no grid meets them.
fn random_rules(rng: &mut ChaCha8Rng) -> Option<Rules> {
    let (footprint, boxes) = random_footprint(rng);
    let usual = GridShape::new(footprint, boxes, None).ok()?;
    let (lowest, spare) = (*[0, 0, 1, 1, 3, 7].choose(rng)?, *[0, 0, 0, 1, 2].choose(rng)?);
    let shape = usual.with_digits(DigitRange::new(lowest, lowest + usual.digit_count() + spare - 1).ok()?);
    let word =
        [&FALLING, &DISJOINT, &NO_ROWS_OR_COLUMNS].choose(rng).copied().filter(|_| rng.random_ratio(1, 4));
    let words = VariantRules::from_iter(
        word.into_iter().chain(boxes.is_none().then_some(&NO_BOXES)).map(Rule::everywhere),
    );
    let geometry = words.geometry(&shape);
    let rules =
        words.iter().all(|rule| rule.fault(&geometry).is_none()).then(|| Rules::new(&shape, words))?;
    let has_a_grid = solver::count(&Grid::blank(rules.clone()), 1, &unlimited().with_steps(2_000)) == Ok(1);
    (has_a_grid && !shape.is_standard()).then_some(rules)
}

/// Some full grid meets each.
pub fn rules_of_other_shapes() -> impl Strategy<Value = Rules> {
    any::<u64>().prop_map(|seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        std::iter::repeat_with(|| random_rules(&mut rng)).flatten().next().unwrap()
    })
}

/// A full grid of such a shape, under up to so many rules of any kinds.
pub fn solutions_of_other_shapes(most_rules: usize) -> impl Strategy<Value = Grid> {
    (rules_of_other_shapes(), any::<u64>()).prop_map(move |(rules, seed)| {
        let (full, mut rng) = (full_grid(rules.clone(), seed), ChaCha8Rng::seed_from_u64(seed));
        let (met, count) = (rules_met_by(&full, &mut rng), rng.random_range(0..=most_rules));
        full.under(&adding(&rules, met.choose_multiple(&mut rng, count).cloned()))
    })
}

/// About that share of its digits.
pub fn puzzles_of_other_shapes(most_rules: usize, share_kept: f64) -> impl Strategy<Value = Grid> {
    solutions_of_other_shapes(most_rules).prop_flat_map(move |full| crate::part_of(full, share_kept))
}
