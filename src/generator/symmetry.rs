//! The symmetries that a puzzle's clues can have.

use std::iter::successors;

use model::{Footprint, GridShape, Place};

/// The movement of the grid that leaves the pattern of clues as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    None,
    /// A half turn.
    #[default]
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Reflection in the diagonal from the top left.
    Diagonal,
    /// Reflection in the diagonal from the top right.
    Antidiagonal,
}

// For the other crates. It is no part of the library, which exports this type.
#[doc(hidden)]
impl Symmetry {
    /// As the command line and the settings spell them.
    pub const NAMED: [(&str, Self); 7] = [
        ("none", Self::None),
        ("rotate180", Self::Rotate180),
        ("rotate90", Self::Rotate90),
        ("mirror", Self::Mirror),
        ("flip", Self::Flip),
        ("diagonal", Self::Diagonal),
        ("antidiagonal", Self::Antidiagonal),
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, symmetry)| symmetry);
        found.ok_or_else(|| format!("the symmetries are {}", Self::NAMED.map(|(name, _)| name).join(", ")))
    }

    fn moved(self, [row, column]: Place, shape: &GridShape) -> Place {
        let [up, left] = [shape.row_count() - 1 - row, shape.column_count() - 1 - column];
        match self {
            Self::None => [row, column],
            Self::Rotate180 => [up, left],
            Self::Rotate90 => [column, up],
            Self::Mirror => [row, left],
            Self::Flip => [up, column],
            Self::Diagonal => [column, row],
            Self::Antidiagonal => [left, up],
        }
    }

    /// Whether it takes each cell to a cell, and each of several grids to a grid.
    pub fn fits(self, shape: &GridShape) -> bool {
        let swaps_sides = matches!(self, Self::Rotate90 | Self::Diagonal | Self::Antidiagonal);
        if swaps_sides && shape.row_count() != shape.column_count() {
            return false;
        }
        match shape.footprint() {
            Footprint::Rectangle { holes, .. } => {
                holes.iter().all(|&hole| holes.binary_search(&self.moved(hole, shape)).is_ok())
            }
            Footprint::Overlapping { side, corners } => corners.iter().all(|&corner| {
                let [a, b] = [corner, corner.map(|at| at + side - 1)].map(|place| self.moved(place, shape));
                corners.contains(&[a[0].min(b[0]), a[1].min(b[1])])
            }),
        }
    }

    /// Itself, or else a half turn, or else none.
    pub fn or_what_fits(self, shape: &GridShape) -> Self {
        [self, Self::Rotate180].into_iter().find(|symmetry| symmetry.fits(shape)).unwrap_or(Self::None)
    }

    /// How many times it must be done to bring each cell back.
    pub(crate) fn order(self) -> usize {
        match self {
            Self::None => 1,
            Self::Rotate90 => 4,
            _ => 2,
        }
    }

    /// The next that every pattern with this one has too.
    pub(crate) fn lesser(self) -> Option<Self> {
        match self {
            Self::None => None,
            Self::Rotate90 => Some(Self::Rotate180),
            _ => Some(Self::None),
        }
    }

    /// In a shape that it does not [fit](Self::fits), no cell moves.
    pub fn image(self, shape: &GridShape, cell: usize) -> usize {
        let is_fit = shape.is_square() || self.fits(shape);
        shape.cell_at(self.moved(shape.place_of(cell), shape)).filter(|_| is_fit).unwrap_or(cell)
    }

    /// The cells that are clues or blank together with this one, itself first.
    pub fn orbit(self, shape: &GridShape, start: usize) -> Vec<usize> {
        successors(Some(start), |&cell| Some(self.image(shape, cell)).filter(|&image| image != start))
            .collect()
    }

    /// The cells and each of their images, cell for cell. An image that covers the same cells again is left out.
    pub fn images(self, shape: &GridShape, cells: &[usize]) -> Vec<Vec<usize>> {
        let next = |last: &Vec<usize>| {
            let image: Vec<_> = last.iter().map(|&cell| self.image(shape, cell)).collect();
            image.iter().any(|cell| !cells.contains(cell)).then_some(image)
        };
        successors(Some(cells.to_vec()), next).collect()
    }

    /// Each orbit once.
    pub fn orbits(self, shape: &GridShape) -> Vec<Vec<usize>> {
        let orbit =
            |start| Some(self.orbit(shape, start)).filter(|cells| cells.iter().all(|&cell| cell >= start));
        (0..shape.cell_count()).filter_map(orbit).collect()
    }
}
