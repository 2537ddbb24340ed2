//! The symmetries that a puzzle's clues can have.

use std::iter::successors;

use model::Shape;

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

    pub fn image(self, shape: Shape, cell: usize) -> usize {
        let (size, last) = (shape.size(), shape.size() - 1);
        let (row, column) = (cell / size, cell % size);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (last - row, last - column),
            Self::Rotate90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
            Self::Antidiagonal => (last - column, last - row),
        };
        row * size + column
    }

    /// The cells that are clues or blank together with this one, itself first.
    pub fn orbit(self, shape: Shape, start: usize) -> Vec<usize> {
        successors(Some(start), |&cell| Some(self.image(shape, cell)).filter(|&image| image != start))
            .collect()
    }

    /// Each orbit once.
    pub fn orbits(self, shape: Shape) -> Vec<Vec<usize>> {
        let orbit =
            |start| Some(self.orbit(shape, start)).filter(|cells| cells.iter().all(|&cell| cell >= start));
        (0..shape.cell_count()).filter_map(orbit).collect()
    }
}
