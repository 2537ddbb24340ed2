//! The rules and clues that a puzzle with one solution could do without.

use model::{Budget, Digits, Grid};

use super::parts::{Part, Parts, parts_of, without};
use super::rounds::in_rounds;

/// Each could go and leave the solution the only one, though perhaps not together.
pub fn spare_parts(puzzle: &Grid, solution: &Grid, budget: &Budget) -> Parts {
    let mut found = Vec::new();
    let open = in_rounds(parts_of(puzzle), puzzle.shape(), budget, |part, budget| {
        let thinner = without(puzzle, &[part]);
        let is_spare = match part {
            Part::Clue(cell) => {
                let own = Digits::only(puzzle.cells()[cell]);
                solver::solution_avoiding(&thinner, cell, own, budget)?.is_none()
            }
            // Under a negative rule, the solution may need a dot as its excuse.
            Part::Rule(_) => {
                !solution.under(thinner.rules()).has_conflicts() && solver::count(&thinner, 2, budget)? == 1
            }
        };
        found.extend(is_spare.then_some(part));
        Ok(())
    });
    found.sort_unstable();
    Parts { found, is_complete: open.is_empty() }
}
