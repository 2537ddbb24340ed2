//! Reads, solves, rates and generates Sudoku puzzles from 4x4 to 25x25, with the code behind the `sudoku-lsp` program.
//!
//! ```
//! use std::time::Duration;
//! use sudoku_lsp::{Budget, Generator, Shape, Verdict};
//!
//! let budget = Budget::new(Duration::from_secs(60));
//! let puzzle = Generator::new(Shape::CLASSIC).generate(7, &budget)?;
//!
//! let text = puzzle.to_string();
//! let read = sudoku_lsp::parse(&text).next().unwrap()?;
//! assert!(matches!(sudoku_lsp::solve(&read, &budget)?, Verdict::Unique(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod cli;
mod digits;
mod drawing;
mod generator;
mod grid;
mod ide;
#[cfg(any(test, fuzzing))]
mod invariants;
mod likeness;
mod log;
mod logic;
mod lsp;
mod rules;
mod shape;
mod solver;
mod syntax;
#[cfg(test)]
mod testing;
mod variant;

pub use budget::{Budget, Interrupted};
// For the binary alone: no part of the library's interface.
#[doc(hidden)]
pub use cli::run;
pub use generator::{Generator, Symmetry};
pub use grid::Grid;
#[cfg(fuzzing)]
pub use invariants::assert_invariants;
pub use logic::{Difficulty, Rating, rate};
pub use shape::{Shape, ShapeError};
pub use solver::{Verdict, count, solve};
pub use syntax::{ParseError, parse};
pub use variant::{Variant, parse_variants};
