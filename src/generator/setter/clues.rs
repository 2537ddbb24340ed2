//! What a setter asks about the clues of a grid.

use model::{Budget, Digits, Grid, Interrupted};
use solver::{Verdict, Wanted};

use super::rounds::in_rounds;
use crate::classic::digging::without_clues;
use crate::symmetry::Symmetry;

pub(crate) fn clues(grid: &Grid) -> impl Iterator<Item = usize> {
    (0..grid.cells().len()).filter(|&cell| grid.cells()[cell] != 0)
}

fn is_unique(grid: &Grid, budget: &Budget) -> Result<bool, Interrupted> {
    Ok(matches!(solver::verdict(grid, Wanted::Count, budget)?, Verdict::Unique(_)))
}

/// The groups of cells under every symmetry that the pattern of clues has.
fn own_orbits(grid: &Grid) -> Vec<Vec<usize>> {
    let shape = grid.grid_shape();
    let holds = |symmetry: &Symmetry| clues(grid).all(|cell| grid.cells()[symmetry.image(shape, cell)] != 0);
    let symmetries: Vec<_> =
        Symmetry::NAMED.map(|(_, symmetry)| symmetry).into_iter().filter(holds).collect();
    let orbit = |start: usize| {
        let with_images = |cells: Vec<usize>, symmetry: &Symmetry| {
            cells.into_iter().flat_map(|cell| symmetry.orbit(shape, cell)).collect()
        };
        let mut cells = symmetries.iter().fold(vec![start], with_images);
        cells.sort_unstable();
        cells.dedup();
        (cells[0] == start).then_some(cells)
    };
    (0..shape.cell_count()).filter_map(orbit).collect()
}

/// The blanks that get their clues together if the pattern of clues is to keep its symmetry. `None` if it has none.
pub fn symmetric_places(grid: &Grid) -> Option<Vec<Vec<usize>>> {
    let orbits = Some(own_orbits(grid)).filter(|orbits| orbits.len() < grid.cells().len())?;
    // Without clues it has every symmetry, and the usual one is enough.
    let orbits = if grid.is_empty() { Symmetry::default().orbits(grid.grid_shape()) } else { orbits };
    Some(orbits.into_iter().filter(|orbit| grid.cells()[orbit[0]] == 0).collect())
}

/// A puzzle with one solution, without every clue that its symmetry can spare.
pub fn minimised(puzzle: &Grid, budget: &Budget) -> Result<Grid, Interrupted> {
    let orbits = own_orbits(puzzle).into_iter().filter(|orbit| puzzle.cells()[orbit[0]] != 0);
    orbits.into_iter().try_fold(puzzle.clone(), |puzzle, orbit| {
        Ok(without_clues(&puzzle, &orbit, budget)?.unwrap_or(puzzle))
    })
}

/// The blanks that do not have the same value in every solution.
pub fn differing_cells(grid: &Grid, budget: &Budget) -> Result<Vec<usize>, Interrupted> {
    let Some(first) = solver::first_solution(grid, budget)? else { return Ok(Vec::new()) };
    let mut differs = vec![false; grid.cells().len()];
    for cell in grid.blanks() {
        if !differs[cell]
            && let Some(other) =
                solver::solution_avoiding(grid, cell, Digits::only(first.cells()[cell]), budget)?
        {
            differs
                .iter_mut()
                .zip(first.cells().iter().zip(other.cells()))
                .for_each(|(differs, (a, b))| *differs |= a != b);
        }
    }
    Ok(grid.blanks().filter(|&cell| differs[cell]).collect())
}

/// The values with which a grid has one solution, as far as they were settled.
pub struct UniqueValues {
    pub found: Digits,
    pub unsettled: Digits,
}

/// Tries each value in the cell, in place of its own.
pub fn values_for_one_solution(grid: &Grid, cell: usize, budget: &Budget) -> UniqueValues {
    let (rest, mut found) = (grid.with(cell, 0), Digits::NONE);
    let values = rest.candidates(cell).iter().filter(|&value| !rest.with(cell, value).has_conflicts());
    let unsettled = in_rounds(values.collect(), grid.grid_shape(), budget, |value, budget| {
        found |= Digits::only(if is_unique(&rest.with(cell, value), budget)? { value } else { 0 });
        Ok(())
    });
    UniqueValues { found, unsettled: unsettled.into_iter().collect() }
}

pub struct MendingChange {
    pub cell: usize,
    /// 0 to remove the clue.
    pub value: u8,
    pub is_unique: bool,
}

/// The changes to one clue that give an unsolvable grid a solution, those that give it just one first.
pub fn mending_changes(grid: &Grid, budget: &Budget) -> Result<Vec<MendingChange>, Interrupted> {
    let mut found = Vec::new();
    for cell in clues(grid) {
        let values = solver::true_candidates(&grid.with(cell, 0), cell, budget)?;
        for value in values.iter().chain(values.has_several().then_some(0)) {
            found.push(MendingChange { cell, value, is_unique: is_unique(&grid.with(cell, value), budget)? });
        }
    }
    found.sort_by_key(|repair| !repair.is_unique);
    Ok(found)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use testing::{oracle, seeded, shapes, unlimited};

    use super::*;
    use crate::Generator;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_oracle_agrees_with_what_a_setter_is_told(shape in shapes(6), seed: u64, pick: usize) {
            let (budget, symmetry) = (unlimited(), Symmetry::Rotate180);
            let puzzle = Generator::new(shape).generate(seed, &budget).unwrap();
            let solution = oracle(&puzzle, 1).remove(0);
            let is_symmetric = |grid: &Grid| clues(grid).all(|cell| grid.cells()[symmetry.image(&shape.into(), cell)] != 0);
            let thin = minimised(&solution, &budget).unwrap();
            prop_assert!(oracle(&thin, 2).len() == 1 && is_symmetric(&thin) && thin != solution);

            let clue = clues(&puzzle).nth(pick % puzzle.clue_count()).unwrap();
            let several = symmetry.orbit(&shape.into(), clue).into_iter().fold(puzzle.clone(), |grid, cell| grid.with(cell, 0));
            let all = oracle(&several, usize::MAX);
            let differs = |&cell: &usize| all.iter().any(|other| other.cells()[cell] != all[0].cells()[cell]);
            prop_assert_eq!(differing_cells(&several, &budget), Ok(several.blanks().filter(differs).collect()));

            let blank = puzzle.blanks().next().unwrap();
            let broken = puzzle.with(blank, solution.cells()[blank] % shape.size() as u8 + 1);
            for MendingChange { cell, value, is_unique } in mending_changes(&broken, &budget).unwrap() {
                prop_assert_eq!(oracle(&broken.with(cell, value), 2).len(), if is_unique { 1 } else { 2 });
            }
        }
    }
}
