//! New puzzles and empty grids.

pub mod generate;
pub mod insert_empty;
pub mod placement;
pub mod practise;
