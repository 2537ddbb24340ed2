//! The values that each blank has left once a person has deduced all that can be.

use logic::{Start, Techniques};
use model::{Budget, Digits, Grid};

pub struct DeducedCandidates {
    /// For each cell; none for a clue, and one for a blank whose digit was found.
    pub values: Vec<Digits>,
    pub placed_count: usize,
    /// False if the budget ended first. The values that are gone are then still in no solution.
    pub is_complete: bool,
}

/// The grid may have several solutions.
pub fn deduced_candidates(grid: &Grid, budget: &Budget) -> DeducedCandidates {
    let (steps, searched) = logic::path(Start::of(grid), Techniques::ALL.for_several_solutions(), budget);
    let (reached, mut values) = Start::of(grid).after(&steps);
    let placed: Vec<_> = grid.blanks().filter(|&cell| reached.cells()[cell] != 0).collect();
    placed.iter().for_each(|&cell| values[cell] = Digits::only(reached.cells()[cell]));
    DeducedCandidates { values, placed_count: placed.len(), is_complete: searched.is_ok() }
}
