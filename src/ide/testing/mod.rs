//! Drives the features from texts with markers, and asserts what holds for any text.

pub mod invariants;
pub mod picture;
