//! The rules and clues that a puzzle with one solution could do without.

use model::{Budget, Digits, Grid};

use super::parts::{PuzzlePart, PuzzleParts, parts_of, without};
use super::rounds::in_rounds;

/// Each could go and leave the solution the only one, though perhaps not together.
pub fn spare_parts(puzzle: &Grid, solution: &Grid, budget: &Budget) -> PuzzleParts {
    let mut found = Vec::new();
    let open = in_rounds(parts_of(puzzle), puzzle.grid_shape(), budget, |part, budget| {
        let thinner = without(puzzle, &[part]);
        let is_spare = match part {
            PuzzlePart::Clue(cell) => {
                let own = Digits::only(puzzle.cells()[cell]);
                solver::solution_avoiding(&thinner, cell, own, budget)?.is_none()
            }
            // Under a negative rule, the solution may need a dot as its excuse.
            PuzzlePart::Rule(_) => {
                !solution.under(thinner.rules()).has_conflicts() && solver::count(&thinner, 2, budget)? == 1
            }
        };
        if is_spare {
            found.push(part);
        }
        Ok(())
    });
    found.sort_unstable();
    PuzzleParts { found, is_complete: open.is_empty() }
}
