//! How far some steps get.

use logic::{Start, Step};
use model::{Digits, Grid};

/// The grid with the digits that the steps place, and the candidates that they leave in each blank.
pub(crate) fn after_steps(start: Start, steps: &[Step]) -> (Grid, Vec<Digits>) {
    let mut grid = start.grid.clone();
    steps.iter().flat_map(Step::placed).for_each(|placed| grid.set(placed.cell, placed.value));
    let mut candidates = Start { grid: &grid, ..start }.candidates();
    for gone in steps.iter().flat_map(Step::eliminated) {
        candidates[gone.cell] = candidates[gone.cell] - Digits::only(gone.value);
    }
    (grid, candidates)
}
