//! Why a grid has no solution, in terms that a person can check.

use model::rules::{Breach, House};
use model::{Conflict, Digits, Grid};

use crate::pigeonhole::crowded_digits;

#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle<'a> {
    Conflict(Conflict<'a>),
    Breach(Breach),
    /// Every value is in one of the cell's peers, or breaks a rule there.
    NoCandidate {
        cell: usize,
    },
    /// The digits have one cell too few in the house; a single digit has none.
    Crowded {
        house: &'a House,
        digits: Digits,
    },
}

/// An obstacle that shows in the grid as it stands. This needs no search.
pub fn visible_obstacle(grid: &Grid) -> Option<Obstacle<'_>> {
    if let Some(conflict) = grid.conflicts().next() {
        return Some(Obstacle::Conflict(conflict));
    } else if let Some(breach) = grid.breaches().into_iter().next() {
        return Some(Obstacle::Breach(breach));
    }
    let candidates = candidates_of(grid);
    if let Some(cell) = candidates.iter().position(|digits| digits.is_empty()) {
        return Some(Obstacle::NoCandidate { cell });
    }
    let crowded =
        grid.rules().houses.iter().filter_map(|house| Some((house, crowded_digits(house, &candidates)?)));
    crowded.min_by_key(|(_, digits)| digits.len()).map(|(house, digits)| Obstacle::Crowded { house, digits })
}

/// The grid with its forced cells (naked and hidden singles) filled in, as far as it takes for an obstacle to show.
pub fn blocked_after_singles(grid: &Grid) -> Option<Grid> {
    let mut grid = grid.clone();
    while let Some((cell, value)) = next_single(&grid) {
        grid.set(cell, value);
        if visible_obstacle(&grid).is_some() {
            return Some(grid);
        }
    }
    None
}

fn next_single(grid: &Grid) -> Option<(usize, u8)> {
    let candidates = candidates_of(grid);
    let is_only_place = |cell: usize, value: u8| {
        let mut houses = grid.rules().houses_of(cell).iter().map(|&house| &grid.rules().houses[house]);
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
