//! How a constraint shows on a grid.

use serde::Serialize;

/// The side of a cell, in the units of a [`Spot`].
pub(crate) const CELL: usize = 100;

/// Right and down from the grid's top left corner, in hundredths of a cell.
pub(crate) type Spot = [usize; 2];

/// A shape that a rule draws behind the digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Figure {
    Line {
        points: Vec<Spot>,
        /// A board made of characters cannot draw it, and puts `sign` in these cells.
        cells: Vec<usize>,
        sign: char,
    },
}
