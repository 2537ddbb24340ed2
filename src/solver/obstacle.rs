//! Why a grid has no solution, in terms that a person can check.

use super::crowding::crowded_digits;
use crate::grid::{Conflict, Digits, Grid, House};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Conflict(Conflict),
    /// Every value is already in one of the cell's houses.
    NoCandidate {
        cell: usize,
    },
    /// The digits have one cell too few in the house; a single digit has none.
    Crowded {
        house: &'static House,
        digits: Digits,
    },
}

/// An obstacle that shows in the grid as it stands. This needs no search.
pub(crate) fn visible_obstacle(grid: &Grid) -> Option<Obstacle> {
    if let Some(conflict) = grid.conflicts().next() {
        return Some(Obstacle::Conflict(conflict));
    }
    let candidates = candidates_of(grid);
    if let Some(cell) = candidates.iter().position(|digits| digits.is_empty()) {
        return Some(Obstacle::NoCandidate { cell });
    }
    let crowded =
        grid.houses().all.iter().filter_map(|house| Some((house, crowded_digits(house, &candidates)?)));
    crowded.min_by_key(|(_, digits)| digits.len()).map(|(house, digits)| Obstacle::Crowded { house, digits })
}

/// An obstacle that shows once the forced cells (naked and hidden singles) are filled in.
pub(crate) fn obstacle_after_singles(grid: &Grid) -> Option<Obstacle> {
    let mut grid = grid.clone();
    while let Some((cell, value)) = next_single(&grid) {
        grid.set(cell, value);
        if let Some(obstacle) = visible_obstacle(&grid) {
            return Some(obstacle);
        }
    }
    None
}

fn next_single(grid: &Grid) -> Option<(usize, u8)> {
    let candidates = candidates_of(grid);
    let is_only_place = |cell: usize, value: u8| {
        let mut houses = grid.houses().around(cell);
        houses.any(|house| house.cells.iter().all(|&peer| peer == cell || !candidates[peer].contains(value)))
    };
    grid.blanks()
        .flat_map(|cell| candidates[cell].iter().map(move |value| (cell, value)))
        .find(|&(cell, value)| !candidates[cell].has_several() || is_only_place(cell, value))
}

fn candidates_of(grid: &Grid) -> Vec<Digits> {
    let of_cell = |(cell, &value)| if value == 0 { grid.candidates(cell) } else { Digits::only(value) };
    grid.cells().iter().enumerate().map(of_cell).collect()
}
