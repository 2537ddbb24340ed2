//! The format of Sudoku Maker.

mod drawings;
pub(super) mod export;
pub(super) mod import;
mod types;
