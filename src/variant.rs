//! The library's interface to variants.

use std::fmt;
use std::time::Duration;

use ide::has_expected_solution;
use model::{Budget, Grid, Interrupted};
use syntax::{Layout, ParseError, Puzzle, givens_in};

const TIME_FOR_A_SUSPICION: Duration = Duration::from_secs(10);

/// A puzzle or a solution together with its rules, which may be the classic ones.
///
/// ```
/// use std::time::Duration;
/// use sudoku_lsp::{Budget, parse_variants};
///
/// let text = "# variant: killer\n# cage: 3 r1c1 r1c2\n..3.3...2......1\n";
/// let (puzzle, budget) = (parse_variants(text).next().unwrap()?, Budget::new(Duration::from_secs(60)));
/// assert_eq!(puzzle.count(10, &budget)?, 1);
/// assert_eq!(puzzle.solve(&budget)?.unwrap().cells()[..4], [1, 2, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant(Grid);

/// Reads the puzzles in a text, in order: the givens and the rules of each, or its first error.
///
/// A link whose prose or drawings may hold more rules is an error, unless a search of up to ten seconds shows that its
/// other rules give one solution.
pub fn parse_variants(text: &str) -> impl Iterator<Item = Result<Variant, ParseError>> {
    givens_in(text, unsettled_suspicion).map(|givens| givens.map(Variant))
}

fn unsettled_suspicion(puzzle: &Puzzle) -> Option<&str> {
    let suspicion = puzzle.suspicion()?;
    (!has_expected_solution(puzzle, &Budget::new(TIME_FOR_A_SUSPICION))).then_some(&suspicion.message)
}

impl Variant {
    /// The number of values. In a square grid with the usual digits, that is the number of rows and of columns too.
    pub fn size(&self) -> usize {
        self.0.grid_shape().digit_count()
    }

    /// The cells that exist, in reading order. Each has 0 for a blank, or else the place of its digit among the
    /// puzzle's digits, from 1.
    pub fn cells(&self) -> &[u8] {
        self.0.cells()
    }

    /// A solution, if there is one. [`Self::count`] tells whether there are more.
    pub fn solve(&self, budget: &Budget) -> Result<Option<Self>, Interrupted> {
        Ok(solver::first_solution(&self.0, budget)?.map(Self))
    }

    /// Counts the solutions, and stops at `limit`.
    pub fn count(&self, limit: u64, budget: &Budget) -> Result<u64, Interrupted> {
        solver::count(&self.0, limit, budget)
    }
}

/// Writes the rules as headers, and the grid below them.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Layout::Grid.print(&self.0))
    }
}
