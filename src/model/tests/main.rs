//! These use the reader and the solver, which are built on this crate, so they cannot be its unit tests.

mod equivalence;
mod kinds;
mod language;
mod rules;
