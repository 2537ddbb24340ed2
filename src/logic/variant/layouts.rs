//! A sandwich or an X-sum, as the ways to cut its line into stretches that each hold a known set of digits.

use model::Digits;
use model::constraints::sets_with_sum;
use model::rules::Rule;
use model::rules::kinds::{SANDWICH, X_SUM};
use model::{DigitRange, MAX_SIZE};

use super::propagator::{keep, placed};
use crate::step::rule_evidence::Layout;

/// With more sets of digits than this, the clue goes by its automaton.
const MOST_SETS: usize = 64;

/// Some cells, and the digits that they hold.
type Stretch = (Vec<usize>, Digits);

pub(super) struct Layouts {
    cells: Vec<usize>,
    /// Each with all its stretches, the rest of the line last.
    all: Vec<(Layout, [Stretch; 3])>,
}

impl Layouts {
    pub fn of(rule: &Rule, digits: DigitRange) -> Option<Self> {
        let (cells, all, size) = (&rule.cells, digits.all_values(), digits.count());
        if cells.len() != size || !(*rule.kind == SANDWICH || *rule.kind == X_SUM) {
            return None;
        }
        let sets = |among: Digits, count: usize, sum: i32| {
            sets_with_sum(among, count, digits.value_sum(sum, count), MOST_SETS + 1)
        };
        let (mut layouts, mut set_count) = (Vec::new(), 0);
        if *rule.kind == SANDWICH {
            let crusts = Digits::only(1) | Digits::only(size as u8);
            for filling in (0..size - 1).flat_map(|count| sets(all - crusts, count, rule.numbers[0])) {
                set_count += 1;
                for whole in cells.windows(filling.len() + 2) {
                    let (ends, inside) =
                        (vec![whole[0], whole[whole.len() - 1]], whole[1..whole.len() - 1].to_vec());
                    layouts.push(Layout { markers: ends, marker_values: crusts, inside, filling });
                }
            }
        } else {
            for (first, count) in all.iter().map(|value| (Digits::only(value), digits.digit_of(value))) {
                let Some(inside) = cells.get(1..count as usize) else { continue };
                for filling in sets(all - first, inside.len(), rule.numbers[0] - count) {
                    set_count += 1;
                    layouts.push(Layout {
                        markers: vec![cells[0]],
                        marker_values: first,
                        inside: inside.to_vec(),
                        filling,
                    });
                }
            }
        }
        let with_stretches = |layout: Layout| {
            let is_outside = |cell: &usize| !layout.markers.contains(cell) && !layout.inside.contains(cell);
            let rest = (
                cells.iter().copied().filter(is_outside).collect(),
                all - layout.marker_values - layout.filling,
            );
            let stretches = [
                (layout.markers.clone(), layout.marker_values),
                (layout.inside.clone(), layout.filling),
                rest,
            ];
            (layout, stretches)
        };
        (set_count <= MOST_SETS)
            .then(|| Self { cells: cells.clone(), all: layouts.into_iter().map(with_stretches).collect() })
    }

    pub fn fitting<'a>(&'a self, values: &'a [Digits]) -> impl Iterator<Item = &'a Layout> {
        let fits = |(cells, set): &Stretch| placed(*set, cells, values).is_some();
        self.all.iter().filter(move |(_, stretches)| stretches.iter().all(fits)).map(|(layout, _)| layout)
    }

    pub fn narrow(&self, values: &mut [Digits]) -> bool {
        let mut left = [Digits::NONE; MAX_SIZE];
        for (_, stretches) in &self.all {
            let place = |at: usize| placed(stretches[at].1, &stretches[at].0, values);
            let Some(markers) = place(0) else { continue };
            let Some(inside) = place(1) else { continue };
            let Some(outside) = place(2) else { continue };
            for ((cells, _), own) in stretches.iter().zip([markers, inside, outside]) {
                for (cell, own) in cells.iter().zip(own) {
                    self.cells
                        .iter()
                        .position(|other| other == cell)
                        .into_iter()
                        .for_each(|at| left[at] |= own);
                }
            }
        }
        self.cells.iter().zip(left).all(|(&cell, left)| keep(values, cell, left))
    }
}
