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

#![warn(missing_docs)]

mod variant;

pub use generator::{Generator, Symmetry};
pub use logic::{Difficulty, Rating, rate};
pub use model::{Budget, Grid, Interrupted, Shape, ShapeError};
pub use solver::{Verdict, count, solve};
pub use syntax::{ParseError, parse};

pub use self::variant::{Variant, parse_variants};

// Programs rely on these bounds.
const _: fn() = || {
    use std::panic::{RefUnwindSafe, UnwindSafe};

    fn shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn copyable<T: Copy>() {}
    shareable::<(Budget, Grid, Generator, Variant)>();
    copyable::<(Shape, Generator)>();
};
