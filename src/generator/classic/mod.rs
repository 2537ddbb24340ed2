//! Puzzles whose rules are given, made by removing clues.

pub(crate) mod batch;
pub(crate) mod digging;
