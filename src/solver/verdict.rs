//! What a search says of a grid.

use model::Grid;

/// Whether a grid has no solution, one or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// This is one of several solutions.
    Several(Grid),
}

impl Verdict {
    /// The solution, or one of them.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Several(solution) => Some(solution),
        }
    }

    /// Asks `next_solution` for at most two solutions.
    #[doc(hidden)]
    pub fn from_search<E>(mut next_solution: impl FnMut() -> Result<Option<Grid>, E>) -> Result<Self, E> {
        let Some(first) = next_solution()? else { return Ok(Self::None) };
        Ok(if next_solution()?.is_some() { Self::Several(first) } else { Self::Unique(first) })
    }
}
