//! Rules of every kind, in random places.

use model::Grid;
use model::rules::kinds::{ALL, is_frame};
use model::rules::{Cells, Geometry, Kind, Numbers, Rule, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// All the usual kinds, and a part of the library, which is too large to try whole each time.
pub fn kinds(rng: &mut ChaCha8Rng) -> Vec<&'static Kind> {
    let is_tried = |kind: &&Kind| !is_frame(kind) && (!kind.is_in_library || rng.random_ratio(1, 6));
    ALL.iter().copied().filter(is_tried).collect()
}

/// It may well be faulty. Its lines wander like a king, and may cross themselves.
fn random_rule(kind: &'static Kind, geometry: &Geometry, rng: &mut ChaCha8Rng) -> Rule {
    let size = geometry.digits.highest() as usize;
    let way = |rng: &mut ChaCha8Rng| [(); 2].map(|()| rng.random_range(-1..=1_i32) as isize);
    let (start, length, heading) =
        (rng.random_range(0..geometry.shape.cell_count()), rng.random_range(1..=6), way(rng));
    let mut cells = vec![start];
    match kind.cells {
        Cells::Everywhere => cells.clear(),
        Cells::Square => cells = geometry.square_from(start),
        Cells::Outside => {
            let [row, column] = geometry.shape.place_of(start);
            let (line, way) = if rng.random() {
                (geometry.shape.row(row), [0, 1])
            } else {
                (geometry.shape.column(column), [1, 0])
            };
            cells = if rng.random() {
                geometry.sight_line(line[line.len() - 1], way.map(|step| -step))
            } else {
                geometry.sight_line(line[0], way)
            };
        }
        _ if kind.key().contains("magic") => {
            cells = (0..9).filter_map(|at| geometry.step(start, [at / 3, at % 3])).collect();
        }
        _ if kind.key() == "little-killer" => {
            cells = std::iter::successors(Some(start), |&cell| geometry.step(cell, heading))
                .take(model::LONGEST_SIDE)
                .collect();
        }
        _ => (0..length).for_each(|_| cells.extend(geometry.step(cells[cells.len() - 1], way(rng)))),
    }
    if rng.random_ratio(9, 10) {
        cells.dedup();
    }
    let largest = if rng.random() { size } else { size * cells.len().max(1) } as i32;
    let count = match kind.numbers {
        Numbers::None => 0,
        Numbers::One(_) => 1,
        Numbers::Optional(_) => rng.random_range(0..=1),
        Numbers::Digits => rng.random_range(1..=4),
        Numbers::Several => rng.random_range(1..=2),
    };
    let numbers = (0..count).map(|_| rng.random_range(0..=largest)).collect();
    let split =
        if matches!(kind.cells, Cells::Parted(_)) { rng.random_range(0..=cells.len() / 2) } else { 0 };
    Rule::new(kind, numbers, cells, split)
}

/// A rule that is not faulty and that `suits`, if a number of tries finds one.
pub fn sound_rule(
    kind: &'static Kind,
    rules: &Rules,
    rng: &mut ChaCha8Rng,
    suits: impl Fn(&Rule) -> bool,
) -> Option<Rule> {
    let tries = if kind.cells == Cells::Everywhere { 1 } else { 300 };
    let mut all = std::iter::repeat_with(|| random_rule(kind, &rules.geometry, rng)).take(tries);
    all.find(|rule| rule.fault(&rules.geometry).is_none() && suits(rule))
}

/// A rule of each kind that the full grid meets, as far as one is found.
pub fn rules_met_by(full: &Grid, rng: &mut ChaCha8Rng) -> Vec<Rule> {
    // On a larger grid, the plain search is too slow under most of the library.
    kinds(rng)
        .into_iter()
        .filter(|kind| !kind.is_in_library || full.grid_shape().digit_count() <= 9)
        .filter_map(|kind| {
            sound_rule(kind, full.rules(), rng, |rule| rule.holds_in(full.cells(), &full.rules().geometry))
        })
        .collect()
}

/// With about so many more rules of any kinds, which need not have a solution.
pub fn crowded(rules: &Rules, count: usize, rng: &mut ChaCha8Rng) -> Rules {
    let kinds = kinds(rng);
    adding(rules, (0..count).filter_map(|_| sound_rule(kinds.choose(rng)?, rules, rng, |_| true)))
}

pub fn adding(rules: &Rules, more: impl IntoIterator<Item = Rule>) -> Rules {
    Rules::new(&rules.shape, rules.variant_rules.iter().cloned().chain(more).collect())
}
