//! The first stage: what can be told of a line by itself.

pub(crate) mod chars;
pub(crate) mod cut;
mod fields;
pub(crate) mod header;
pub(crate) mod line;
pub(crate) mod looks;
mod packed;
pub(crate) mod record;
mod records_in_line;
pub(crate) mod remark;
pub(crate) mod rule;
pub(crate) mod signs;
mod spread;
pub(crate) mod token;

/// How many cells too few or too many still make a damaged row or puzzle of that size.
pub(crate) const NEAR: usize = 2;
/// Enough to outvote one damaged row.
pub(crate) const FEWEST_VOTERS: usize = 3;

/// The side of the grid that has about this many cells.
pub(crate) fn nearest_side(cell_count: usize) -> Option<usize> {
    let side = (cell_count + NEAR).isqrt();
    (cell_count.abs_diff(side * side) <= NEAR).then_some(side)
}

pub(crate) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// The item that occurs most, the first on a tie.
pub(crate) fn most_common<T: PartialEq + Clone>(items: &[T]) -> Option<T> {
    items.iter().rev().max_by_key(|&item| items.iter().filter(|&other| other == item).count()).cloned()
}
