//! Shapes, values and houses: what a Sudoku is, apart from any text or search.
//!
//! A cell is its index in reading order. A value counts from 1, and 0 is a blank.

mod conflicts;
mod digits;
mod houses;
mod shape;

use std::fmt;

pub(crate) use conflicts::Conflict;
pub(crate) use digits::Digits;
pub(crate) use houses::{House, Houses};
pub(crate) use shape::MAX_SIZE;
pub use shape::{Shape, ShapeError};

/// The values of a 9x9 grid in reading order, with 0 for a blank.
pub(crate) type ClassicCells = [u8; 81];

/// A puzzle or a solution: a shape, and a value or a blank in each cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    cells: Box<[u8]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, cells: vec![0; shape.cell_count()].into() }
    }

    /// A grid from its cells in reading order, with 0 for a blank.
    ///
    /// `None` if there are too few or too many cells, or a value is larger than the size.
    pub fn from_cells(shape: Shape, cells: &[u8]) -> Option<Self> {
        let fits = cells.len() == shape.cell_count()
            && cells.iter().all(|&value| usize::from(value) <= shape.size());
        fits.then(|| Self { shape, cells: cells.into() })
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn classic(cells: &ClassicCells) -> Self {
        Self { shape: Shape::CLASSIC, cells: Box::new(*cells) }
    }

    pub(crate) fn as_classic(&self) -> Option<&ClassicCells> {
        (*self.cells).try_into().ok()
    }

    pub(crate) fn from_fn(shape: Shape, value_of: impl FnMut(usize) -> u8) -> Self {
        Self { shape, cells: (0..shape.cell_count()).map(value_of).collect() }
    }

    pub(crate) fn set(&mut self, cell: usize, value: u8) {
        debug_assert!(usize::from(value) <= self.shape.size());
        self.cells[cell] = value;
    }

    pub(crate) fn with(&self, cell: usize, value: u8) -> Self {
        let mut changed = self.clone();
        changed.set(cell, value);
        changed
    }

    pub(crate) fn houses(&self) -> &'static Houses {
        Houses::of(self.shape)
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0)
    }

    pub(crate) fn clue_count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(|&value| value == 0)
    }

    /// The candidates of every cell; none for one that is filled.
    pub(crate) fn all_candidates(&self) -> Vec<Digits> {
        let (houses, all) = (self.houses(), Digits::up_to(self.shape.size()));
        let placed: Vec<Digits> = houses
            .all
            .iter()
            .map(|house| house.cells.iter().map(|&cell| self.cells[cell]).collect())
            .collect();
        let left = |(&value, around): (&u8, &[usize; 3])| {
            if value == 0 {
                around.iter().fold(all, |left, &house| left - placed[house])
            } else {
                Digits::NONE
            }
        };
        self.cells.iter().zip(&houses.of_cell).map(left).collect()
    }

    /// The values that none of the cell's houses holds yet.
    pub(crate) fn candidates(&self, cell: usize) -> Digits {
        let seen = self.houses().around(cell).flat_map(|house| &house.cells).map(|&peer| self.cells[peer]);
        Digits::up_to(self.shape.size()) - seen.collect()
    }
}

/// `.` for a blank, then `1-9` and `A-P`.
pub(crate) fn native_symbol(value: u8) -> char {
    b".123456789ABCDEFGHIJKLMNOP"[usize::from(value)].into()
}

/// Writes the cells on one line: `.` for a blank, then `1-9` and `A-P`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells.iter().copied().map(native_symbol).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({} {self})", self.shape)
    }
}
