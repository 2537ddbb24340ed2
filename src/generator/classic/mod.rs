//! Puzzles under fixed rules, made by removing clues from a full grid.

mod batch;
pub(crate) mod digging;
