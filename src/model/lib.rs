//! What every other crate works on: shapes, digits, rules, grids, and the budgets of searches.

mod budget;
mod clock;
pub mod constraints;
mod digit_range;
mod digits;
pub mod equivalence;
mod footprint;
mod grid;
pub mod grid_shape;
pub mod language;
pub mod phrases;
pub mod rules;
mod shape;
mod symbols;

pub use self::budget::{Budget, CancelOnDrop, Interrupted, Meter};
pub use self::clock::Clock;
pub use self::digit_range::DigitRange;
pub use self::digits::Digits;
pub use self::footprint::{Footprint, LONGEST_SIDE, MOST_CELLS, MOST_GRIDS, NAMED_OVERLAPS, Place, Subgrid};
pub use self::grid::{ClassicCells, Conflict, Grid};
pub use self::grid_shape::{GridShape, GridShapeError};
pub use self::shape::{MAX_SIZE, MIN_SIZE, Shape, ShapeError};
pub use self::symbols::Symbols;
