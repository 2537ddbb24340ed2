//! What every other crate works on: shapes, digits, rules, grids, and the budgets of searches.

mod budget;
mod clock;
pub mod constraints;
mod digits;
pub mod equivalence;
mod grid;
pub mod language;
pub mod phrases;
pub mod rules;
mod shape;
mod symbols;

pub use self::budget::{Budget, CancelOnDrop, Interrupted, Meter};
pub use self::clock::Clock;
pub use self::digits::Digits;
pub use self::grid::{ClassicCells, Conflict, Grid, native_symbol};
pub use self::shape::{MAX_SIZE, Shape, ShapeError};
pub use self::symbols::Symbols;
