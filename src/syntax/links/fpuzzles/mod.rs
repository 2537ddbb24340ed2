//! The format of f-puzzles, which SudokuPad reads too.

mod drawings;
pub(super) mod export;
mod figures;
pub(super) mod import;
