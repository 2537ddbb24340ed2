//! Sums, split into parts whose cells must differ. Different digits give tighter bounds than free ones.

use super::sets_with_sum;
use crate::Digits;

/// The cells from which a greedy search for the largest part starts.
const MOST_STARTS: usize = 16;

/// Cells in order, each with its factor, and the total of their values.
pub type Equation = (Vec<(usize, i32)>, i32);

/// Cells that all differ, and count by the same factor.
#[derive(Clone)]
pub struct SumPart {
    pub cells: Vec<usize>,
    pub factor: i32,
}

#[derive(Clone)]
pub struct SplitSum {
    pub parts: Vec<SumPart>,
    pub total: i32,
}

impl SplitSum {
    pub fn new((terms, total): &Equation, are_peers: impl Fn(usize, usize) -> bool) -> Self {
        let mut left = terms.clone();
        let mut parts = Vec::new();
        while let Some(part) = largest_part(&left, &are_peers) {
            left.retain(|(cell, _)| !part.cells.contains(cell));
            parts.push(part);
        }
        Self { parts, total: *total }
    }

    /// The cells and the sets of digits that make the total, if the sum is just a cage with up to `most` such sets.
    pub fn as_digit_sets(&self, size: usize, most: usize) -> Option<(Vec<usize>, Vec<Digits>)> {
        let [SumPart { cells, factor: sign @ (1 | -1) }] = &*self.parts else { return None };
        let sets = sets_with_sum(Digits::up_to(size), cells.len(), sign * self.total, most + 1);
        if sets.len() > most {
            return None;
        }
        Some((cells.clone(), sets))
    }
}

pub(super) fn largest_part(
    terms: &[(usize, i32)],
    are_peers: &impl Fn(usize, usize) -> bool,
) -> Option<SumPart> {
    let part_from = |&(first, factor): &(usize, i32)| {
        let mut cells = vec![first];
        for &(cell, own_factor) in terms {
            if own_factor == factor && cells.iter().all(|&other| are_peers(cell, other)) {
                cells.push(cell);
            }
        }
        SumPart { cells, factor }
    };
    terms.iter().take(MOST_STARTS).map(part_from).max_by_key(|part| part.cells.len())
}
