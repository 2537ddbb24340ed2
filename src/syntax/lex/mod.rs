//! The first stage: what can be told of a line by itself.

pub(super) mod chars;
pub(super) mod cut;
mod fields;
pub(super) mod header;
pub(super) mod line;
pub(super) mod looks;
mod packed;
pub(super) mod record;
mod records_in_line;
pub(super) mod remark;
pub(super) mod rule;
pub(super) mod signs;
mod spread;
pub(super) mod token;

/// How many cells too few or too many still make a damaged row or puzzle of that size.
pub(super) const NEAR: usize = 2;
/// Enough to outvote one damaged row.
pub(super) const FEWEST_VOTERS: usize = 3;

/// The side of the grid that has about this many cells.
pub(super) fn nearest_side(cell_count: usize) -> Option<usize> {
    let side = (cell_count + NEAR).isqrt();
    (cell_count.abs_diff(side * side) <= NEAR).then_some(side)
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// The item that occurs most, the first on a tie.
pub(super) fn most_common<T: PartialEq + Clone>(items: &[T]) -> Option<T> {
    items.iter().rev().max_by_key(|&item| items.iter().filter(|&other| other == item).count()).cloned()
}
