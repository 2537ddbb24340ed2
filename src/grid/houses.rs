//! The rows, columns and boxes of a shape, as data.

use std::fmt;
use std::sync::OnceLock;

use super::{MAX_SIZE, Shape};

/// Cells that must hold every value once.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct House {
    kind: &'static str,
    number: usize,
    pub cells: Vec<usize>,
}

impl House {
    pub fn is_box(&self) -> bool {
        self.kind == "box"
    }
}

/// Such as `row 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)
    }
}

/// Every house of a shape: rows, then columns, then boxes.
#[derive(Debug)]
pub(crate) struct Houses {
    pub all: Vec<House>,
    /// For each cell, the indices of its row, column and box.
    pub of_cell: Vec<[usize; 3]>,
}

impl Houses {
    pub fn of(shape: Shape) -> &'static Self {
        const SIDES: usize = MAX_SIZE / 2 + 1;
        static BUILT: [OnceLock<Houses>; SIDES * SIDES] = [const { OnceLock::new() }; SIDES * SIDES];
        BUILT[shape.box_height() * SIDES + shape.box_width()].get_or_init(|| Self::build(shape))
    }

    fn build(shape: Shape) -> Self {
        let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
        let of_cell: Vec<_> = (0..shape.cell_count())
            .map(|cell| (cell / size, cell % size))
            .map(|(row, column)| [row, size + column, 2 * size + row / height * height + column / width])
            .collect();
        let house = |index: usize| House {
            kind: ["row", "column", "box"][index / size],
            number: index % size + 1,
            cells: (0..of_cell.len()).filter(|&cell| of_cell[cell].contains(&index)).collect(),
        };
        Self { all: (0..3 * size).map(house).collect(), of_cell }
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = &House> {
        self.of_cell[cell].iter().map(|&house| &self.all[house])
    }
}
