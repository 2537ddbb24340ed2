//! Filling cells, and mending conflicts.

pub mod common;
pub mod fill;
pub mod repair;
pub mod solve;
