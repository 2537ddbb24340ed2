//! No value repeats on a long diagonal.

use super::constraint::{Constraint, Constraints, Word};
use super::figure::{CELL, Figure};
use super::group::Group;
use crate::shape::Shape;

pub(super) const WORDS: &[Word] = &[
    ("diagonal", || Constraints::of(Diagonal::Rising).and(Constraints::of(Diagonal::Falling))),
    ("diagonal+", || Constraints::of(Diagonal::Rising)),
    ("diagonal-", || Constraints::of(Diagonal::Falling)),
];

/// As seen from left to right.
#[derive(Clone, Copy)]
enum Diagonal {
    Rising,
    Falling,
}

impl Diagonal {
    fn cells(self, size: usize) -> Vec<usize> {
        let column = |row| match self {
            Self::Rising => size - 1 - row,
            Self::Falling => row,
        };
        (0..size).map(|row| row * size + column(row)).collect()
    }
}

impl Constraint for Diagonal {
    fn notation(&self) -> &str {
        match self {
            Self::Rising => "diagonal+",
            Self::Falling => "diagonal-",
        }
    }

    fn groups(&self, shape: Shape) -> Vec<Group> {
        let name = match self {
            Self::Rising => "the rising diagonal",
            Self::Falling => "the falling diagonal",
        };
        vec![Group { name: name.to_owned(), cells: self.cells(shape.size()) }]
    }

    fn figures(&self, shape: Shape) -> Vec<Figure> {
        let side = shape.size() * CELL;
        let (points, sign) = match self {
            Self::Rising => (vec![[0, side], [side, 0]], '╱'),
            Self::Falling => (vec![[0, 0], [side, side]], '╲'),
        };
        vec![Figure::Line { points, cells: self.cells(shape.size()), sign }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::rules::Rules;
    use crate::testing::oracle;

    #[test]
    fn the_diagonals_leave_48_of_the_288_full_4x4_grids() {
        let full_grids =
            |constraints| oracle(&Grid::blank(Rules::new(Shape::of_size(4).unwrap(), constraints)), 300);
        let differ = |grid: &Grid, cells: [usize; 4]| {
            cells.iter().map(|&cell| 1 << grid.cells()[cell]).sum::<u32>() == 0b11110
        };
        let (rising, falling) = ([3, 6, 9, 12], [0, 5, 10, 15]);
        for (word, diagonals) in
            [("diagonal+", &[rising][..]), ("diagonal-", &[falling]), ("diagonal", &[rising, falling])]
        {
            let mut expected = full_grids(Constraints::default());
            expected.retain(|grid| diagonals.iter().all(|&cells| differ(grid, cells)));
            let sorted =
                |grids: &[Grid]| grids.iter().map(Grid::to_string).collect::<std::collections::BTreeSet<_>>();
            assert_eq!(sorted(&full_grids(Constraints::named(word).unwrap())), sorted(&expected), "{word}");
        }
        assert_eq!(full_grids(Constraints::named("diagonal").unwrap()).len(), 48);
    }
}
