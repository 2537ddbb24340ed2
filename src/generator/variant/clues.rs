//! Draws on a full grid the dots and the outside clues that it happens to meet.

use std::collections::HashSet;

use model::Grid;
use model::rules::kinds::LITTLE_KILLER;
use model::rules::{Cells, Geometry, Kind, Rule};
use rand::Rng;
use rand::seq::SliceRandom;

use super::RuleGroup;
use crate::symmetry::Symmetry;

const DIAGONAL_STEPS: [[isize; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

/// Every dot of the kind that is true.
pub(crate) fn dots(kind: &'static Kind, solution: &Grid) -> Vec<Rule> {
    let geometry = &solution.rules().geometry;
    let sides = geometry.cells_apart(&[[0, 1], [1, 0]]);
    let all = sides.into_iter().map(|cells| Rule::new(kind, Vec::new(), cells.into(), 0));
    all.filter(|dot| dot.holds_in(solution.cells(), geometry)).collect()
}

/// One for each row and column that has both crusts.
pub(crate) fn sandwiches(kind: &'static Kind, solution: &Grid) -> Vec<Rule> {
    let geometry = &solution.rules().geometry;
    let sandwich = |cells: Vec<usize>| {
        let values: Vec<_> = cells.iter().map(|&cell| solution.cells()[cell]).collect();
        let mut parts = values.split(|&value| value == 1 || usize::from(value) == geometry.digits.count());
        let filling = parts.nth(1).filter(|_| parts.next().is_some())?;
        let sum = filling.iter().map(|&value| geometry.digits.digit_of(value)).sum();
        Some(Rule::new(kind, vec![sum], cells, 0))
    };
    let shape = &geometry.shape;
    let first_cells = |at: usize| [(shape.row(at), [0, 1]), (shape.column(at), [1, 0])];
    let starts = (0..shape.row_count().max(shape.column_count())).flat_map(first_cells);
    starts.filter_map(|(cells, way)| sandwich(geometry.sight_line(*cells.first()?, way))).collect()
}

/// Where the clue that looks along the cells stands, and where its arrow meets the grid, in half cells.
pub(crate) fn margin_spots(cells: &[usize], geometry: &Geometry) -> [[isize; 2]; 2] {
    let (first, heading) = (geometry.shape.place_of(cells[0]), geometry.heading(cells));
    [2, 1].map(|distance| [0, 1].map(|axis| 2 * first[axis] as isize - distance * heading[axis].signum()))
}

/// At most one for each diagonal, clear of each other and of the outside clues that the grid has.
pub(crate) fn little_killers(solution: &Grid, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<RuleGroup> {
    let (geometry, shape) = (&solution.rules().geometry, solution.grid_shape());
    let starts = (0..shape.cell_count()).flat_map(|cell| DIAGONAL_STEPS.map(|step| (cell, step)));
    let mut diagonals: Vec<Vec<usize>> = starts
        .filter(|&(cell, step)| geometry.step(cell, step.map(|length| -length)).is_none())
        .map(|(cell, step)| geometry.ray(cell, step).collect())
        .collect();
    // One cell would be a given, and a diagonal through several grids says next to nothing.
    diagonals.retain(|cells| (2..=shape.digit_count()).contains(&cells.len()));
    diagonals.shuffle(rng);

    let is_outside = |rule: &&Rule| rule.kind.cells == Cells::Outside || *rule.kind == LITTLE_KILLER;
    let given = solution.rules().variant_rules.iter().filter(is_outside);
    let mut clued: Vec<_> = given.map(|rule| rule.cells.clone()).collect();
    let mut taken: HashSet<_> = clued.iter().flat_map(|cells| margin_spots(cells, geometry)).collect();
    let little_killer = |cells: Vec<usize>| {
        let sum = cells.iter().map(|&cell| geometry.digits.digit_of(solution.cells()[cell])).sum();
        Rule::new(&LITTLE_KILLER, vec![sum], cells, 0)
    };
    let mut groups = Vec::new();
    for diagonal in diagonals {
        let images = symmetry.images(shape, &diagonal);
        let spots: Vec<_> = images.iter().flat_map(|cells| margin_spots(cells, geometry)).collect();
        let has_clue = clued.iter().any(|cells| cells.iter().rev().eq(&diagonal));
        if has_clue || !super::has_room_for(&spots, &taken) {
            continue;
        }
        taken.extend(spots);
        clued.extend(images.clone());
        groups.push(images.into_iter().map(little_killer).collect());
    }
    groups
}
