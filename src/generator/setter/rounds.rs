//! Asks many questions under one budget, so that a hard one holds up no easy one.

use model::{Budget, GridShape, Interrupted};

/// Enough steps for a search of a few milliseconds.
pub(super) fn brief(shape: &GridShape, budget: &Budget) -> Budget {
    budget.within_steps(200_000 / shape.cell_count() as u64)
}

/// Each question gets a brief search before any gets a long one. Gives back those that are still open.
pub(crate) fn in_rounds<T: Copy>(
    mut open: Vec<T>,
    shape: &GridShape,
    budget: &Budget,
    mut settle: impl FnMut(T, &Budget) -> Result<(), Interrupted>,
) -> Vec<T> {
    for budget in [&brief(shape, budget), budget] {
        open.retain(|&question| budget.check().and_then(|()| settle(question, budget)).is_err());
    }
    open
}
