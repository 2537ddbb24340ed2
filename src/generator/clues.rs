//! What a setter asks about the clues of a grid.

use super::digging::without_clues;
use super::symmetry::Symmetry;
use crate::budget::{Budget, Interrupted};
use crate::digits::Digits;
use crate::grid::Grid;
use crate::solver::{self, Verdict, Wanted};

fn clues(grid: &Grid) -> impl Iterator<Item = usize> {
    (0..grid.cells().len()).filter(|&cell| grid.cells()[cell] != 0)
}

fn is_unique(grid: &Grid, budget: &Budget) -> Result<bool, Interrupted> {
    Ok(matches!(solver::verdict(grid, Wanted::Count, budget)?, Verdict::Unique(_)))
}

/// The groups of cells under every symmetry that the pattern of clues has.
fn own_orbits(grid: &Grid) -> Vec<Vec<usize>> {
    let shape = grid.shape();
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

/// The clues of a puzzle with one solution that could each go, though perhaps not together.
pub(crate) fn redundant_clues(puzzle: &Grid, budget: &Budget) -> Result<Vec<usize>, Interrupted> {
    let if_redundant =
        |cell| without_clues(puzzle, &[cell], budget).map(|thinner| thinner.map(|_| cell)).transpose();
    clues(puzzle).filter_map(if_redundant).collect()
}

/// A puzzle with one solution, without every clue that its symmetry can spare.
pub(crate) fn minimised(puzzle: &Grid, budget: &Budget) -> Result<Grid, Interrupted> {
    let orbits = own_orbits(puzzle).into_iter().filter(|orbit| puzzle.cells()[orbit[0]] != 0);
    orbits.into_iter().try_fold(puzzle.clone(), |puzzle, orbit| {
        Ok(without_clues(&puzzle, &orbit, budget)?.unwrap_or(puzzle))
    })
}

/// The blanks that do not have the same value in every solution.
pub(crate) fn differing_cells(grid: &Grid, budget: &Budget) -> Result<Vec<usize>, Interrupted> {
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

/// Up to `most` ways to give a grid with several solutions just one, by one clue and its images.
pub(crate) fn completions_by_one_clue(
    grid: &Grid,
    most: usize,
    budget: &Budget,
) -> Result<Vec<Grid>, Interrupted> {
    let (differing, mut found) = (differing_cells(grid, budget)?, Vec::new());
    let Some(solution) = solver::first_solution(grid, budget)? else { return Ok(found) };
    for orbit in own_orbits(grid).iter().filter(|orbit| orbit.iter().any(|cell| differing.contains(cell))) {
        let fuller = orbit.iter().fold(grid.clone(), |grid, &cell| grid.with(cell, solution.cells()[cell]));
        if found.len() < most && is_unique(&fuller, budget)? {
            found.push(fuller);
        }
    }
    Ok(found)
}

/// The grid with as many clues as it takes, none of which it could spare, in its own symmetry.
pub(crate) fn completed(grid: &Grid, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    let Some(mut puzzle) = solver::first_solution(grid, budget)? else { return Ok(None) };
    for orbit in own_orbits(grid).iter().filter(|orbit| grid.cells()[orbit[0]] == 0) {
        puzzle = without_clues(&puzzle, orbit, budget)?.unwrap_or(puzzle);
    }
    Ok(Some(puzzle))
}

/// Clues of an unsolvable grid that cannot stand together, though they could without any one of them.
pub(crate) fn clashing_clues(grid: &Grid, budget: &Budget) -> Result<Vec<usize>, Interrupted> {
    let mut core = grid.clone();
    for cell in clues(grid) {
        let thinner = core.with(cell, 0);
        if solver::count(&thinner, 1, budget)? == 0 {
            core = thinner;
        }
    }
    Ok(clues(&core).collect())
}

pub(crate) struct MendingChange {
    pub cell: usize,
    /// 0 to remove the clue.
    pub value: u8,
    pub is_unique: bool,
}

/// The changes to one clue that give an unsolvable grid a solution, those that give it just one first.
pub(crate) fn mending_changes(grid: &Grid, budget: &Budget) -> Result<Vec<MendingChange>, Interrupted> {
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

    use super::*;
    use crate::generator::Generator;
    use crate::testing::{oracle, seeded, shapes, unlimited};

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_oracle_agrees_with_what_a_setter_is_told(shape in shapes(6), seed: u64, pick: usize) {
            let (budget, symmetry) = (unlimited(), Symmetry::Rotate180);
            let puzzle = Generator::new(shape).generate(seed, &budget).unwrap();
            let solution = oracle(&puzzle, 1).remove(0);
            let is_symmetric = |grid: &Grid| clues(grid).all(|cell| grid.cells()[symmetry.image(shape, cell)] != 0);
            let redundant: Vec<_> = clues(&puzzle).filter(|&cell| oracle(&puzzle.with(cell, 0), 2).len() == 1).collect();
            prop_assert_eq!(redundant_clues(&puzzle, &budget), Ok(redundant));
            let thin = minimised(&solution, &budget).unwrap();
            prop_assert!(oracle(&thin, 2).len() == 1 && is_symmetric(&thin) && thin != solution);

            let clue = clues(&puzzle).nth(pick % puzzle.clue_count()).unwrap();
            let several = symmetry.orbit(shape, clue).into_iter().fold(puzzle.clone(), |grid, cell| grid.with(cell, 0));
            let all = oracle(&several, usize::MAX);
            let differs = |&cell: &usize| all.iter().any(|other| other.cells()[cell] != all[0].cells()[cell]);
            prop_assert_eq!(differing_cells(&several, &budget), Ok(several.blanks().filter(differs).collect()));
            for fuller in completions_by_one_clue(&several, 3, &budget).unwrap().into_iter().chain(completed(&several, &budget).unwrap()) {
                prop_assert!(oracle(&fuller, 2).len() == 1 && is_symmetric(&fuller));
            }

            let blank = puzzle.blanks().next().unwrap();
            let broken = puzzle.with(blank, solution.cells()[blank] % shape.size() as u8 + 1);
            let core = clashing_clues(&broken, &budget).unwrap();
            let only = |cells: &[usize]| Grid::from_fn(broken.rules(), |cell| if cells.contains(&cell) { broken.cells()[cell] } else { 0 });
            prop_assert_eq!(solver::count(&only(&core), 1, &budget), Ok(0));
            prop_assert!(core.iter().all(|&cell| oracle(&only(&core).with(cell, 0), 1).len() == 1));
            for MendingChange { cell, value, is_unique } in mending_changes(&broken, &budget).unwrap() {
                prop_assert_eq!(oracle(&broken.with(cell, value), 2).len(), if is_unique { 1 } else { 2 });
            }
        }
    }
}
