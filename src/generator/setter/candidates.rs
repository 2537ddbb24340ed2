//! The values that each blank has in some solution.

use model::{Budget, Digits, Grid};

use super::rounds::in_rounds;

pub struct TrueCandidates {
    /// For each cell; none for one that is filled.
    pub values: Vec<Digits>,
    /// The blanks whose values may still hold some that no solution has.
    pub unsettled: Vec<usize>,
    /// The blanks where two solutions were seen to differ.
    pub differing: Vec<usize>,
}

/// Each solution that is found vouches for a value in every blank.
pub fn true_candidates(grid: &Grid, budget: &Budget) -> TrueCandidates {
    let (mut values, mut seen) = (grid.all_candidates(), vec![Digits::NONE; grid.cells().len()]);
    let mut unsettled = in_rounds(grid.blanks().collect(), grid.grid_shape(), budget, |cell, budget| {
        while seen[cell] != values[cell] {
            match solver::solution_avoiding(grid, cell, seen[cell], budget)? {
                Some(solution) => grid.blanks().for_each(|at| seen[at] |= Digits::only(solution.cells()[at])),
                None => values[cell] = seen[cell],
            }
        }
        Ok(())
    });
    unsettled.retain(|&cell| seen[cell] != values[cell]);
    TrueCandidates {
        values,
        unsettled,
        differing: grid.blanks().filter(|&cell| seen[cell].has_several()).collect(),
    }
}
