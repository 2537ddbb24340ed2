//! The boxes of a classic grid, which fix its size.

use std::fmt;
use std::str::FromStr;

use crate::GridShape;

/// The sides of the smallest and the largest grid.
pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

/// The height and width of a grid's boxes, which fix its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

/// Why a size or a box shape cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The grid would have this side, which is more than 25.
    #[error("a {0}x{0} grid is past the limit of 25x25")]
    TooLarge(usize),
    /// A grid with this side cannot be cut into boxes.
    #[error(
        "a {0}x{0} grid has no boxes; the sizes are 4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24 and 25"
    )]
    NoBoxes(usize),
    /// A box would be less than 2 high or 2 wide.
    #[error("a box is at least 2 high and 2 wide")]
    BoxTooThin,
    /// The text is not of the form `2x3`.
    #[error("a box shape is its height by its width, such as 2x3")]
    Malformed,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };

    /// The shape with boxes of this height and width.
    pub fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        match box_height.saturating_mul(box_width) {
            _ if box_height < 2 || box_width < 2 => Err(ShapeError::BoxTooThin),
            size if size > MAX_SIZE => Err(ShapeError::TooLarge(size)),
            _ => Ok(Self { box_height: box_height as u8, box_width: box_width as u8 }),
        }
    }

    /// The usual shape for a size: the squarest boxes that are no higher than wide.
    pub fn of_size(size: usize) -> Result<Self, ShapeError> {
        if size > MAX_SIZE {
            return Err(ShapeError::TooLarge(size));
        }
        let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height));
        height.map_or(Err(ShapeError::NoBoxes(size)), |height| Self::new(height, size / height))
    }

    /// The number of rows in a box.
    pub fn box_height(self) -> usize {
        self.box_height.into()
    }

    /// The number of columns in a box.
    pub fn box_width(self) -> usize {
        self.box_width.into()
    }

    /// The number of rows, of columns and of values.
    pub fn size(self) -> usize {
        self.box_height() * self.box_width()
    }
}

// For the other crates. It is no part of the library, which exports this type.
#[doc(hidden)]
impl Shape {
    /// The usual shape of every size, smallest first.
    pub fn usual() -> impl Iterator<Item = Self> {
        (MIN_SIZE..=MAX_SIZE).filter_map(|size| Self::of_size(size).ok())
    }

    /// The shape whose boxes are these regions, each with its cells in reading order.
    pub fn with_boxes(regions: &[Vec<usize>]) -> Option<Self> {
        let mut shapes =
            (2..regions.len()).filter_map(|height| Self::new(height, regions.len() / height).ok());
        shapes.find(|&shape| {
            shape.size() == regions.len()
                && GridShape::from(shape).boxes().iter().all(|own| regions.contains(own))
        })
    }

    /// The height and the width of a box.
    pub fn sides(self) -> [usize; 2] {
        [self.box_height(), self.box_width()]
    }
}

/// Writes the box shape, such as `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

/// Reads a box shape, such as `2x3`.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let side = |text: &str| text.trim().parse().map_err(|_| ShapeError::Malformed);
        let (height, width) = text.split_once(['x', 'X', '×']).ok_or(ShapeError::Malformed)?;
        Self::new(side(height)?, side(width)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_boxes_are_the_squarest_and_no_higher_than_wide() {
        let shapes: Vec<_> = Shape::usual().map(|shape| shape.to_string()).collect();
        assert_eq!(shapes.join(" "), "2x2 2x3 2x4 3x3 2x5 3x4 2x7 3x5 4x4 3x6 4x5 3x7 2x11 4x6 5x5");
    }

    #[test]
    fn impossible_shapes_are_refused_with_their_cause() {
        assert_eq!(Shape::of_size(7), Err(ShapeError::NoBoxes(7)));
        assert_eq!(Shape::of_size(0), Err(ShapeError::NoBoxes(0)));
        assert_eq!(Shape::of_size(36), Err(ShapeError::TooLarge(36)));
        assert_eq!("1x9".parse::<Shape>(), Err(ShapeError::BoxTooThin));
        assert_eq!("three".parse::<Shape>(), Err(ShapeError::Malformed));
        assert!(matches!(Shape::new(usize::MAX, 2), Err(ShapeError::TooLarge(_))));
    }
}
