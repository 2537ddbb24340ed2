//! Hints, checks and walk-throughs.

pub mod check;
pub mod common;
pub mod explain;
pub mod hint;
pub mod step;
