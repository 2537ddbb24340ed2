//! Picks the search for a grid that the vector engine does not take.

use model::{Budget, Digits, Grid, Interrupted};

use crate::general::{FIXED_ORDER, GeneralSearch};
use crate::variant::VariantSearch;

/// Larger grids need clause learning, which knows only groups.
const LARGEST_WITHOUT_LEARNING: usize = 16;

/// Yields each solution once.
pub(crate) enum Engine<'a> {
    General(Box<GeneralSearch<'a>>),
    Variant(Box<VariantSearch<'a>>),
}

impl<'a> Engine<'a> {
    /// With a seed, values are tried in the random order that it gives.
    pub fn new(grid: &'a Grid, seed: Option<u64>, budget: &'a Budget) -> Result<Self, Interrupted> {
        let rules = grid.rules();
        let is_large = rules.shape.digit_count() > LARGEST_WITHOUT_LEARNING
            && rules.shape.is_square()
            && !rules.house_grids.is_empty();
        Ok(if rules.is_classic() || (is_large && rules.has_only_groups()) {
            Self::General(GeneralSearch::new(grid, seed.unwrap_or(FIXED_ORDER), budget).into())
        } else {
            Self::Variant(VariantSearch::new(grid, seed, budget)?.into())
        })
    }

    /// Leaves out the solutions that have one of `digits` in `cell`.
    pub fn excluding(mut self, cell: usize, digits: Digits) -> Self {
        match &mut self {
            Self::General(search) => search.exclude(cell, digits),
            Self::Variant(search) => search.exclude(cell, digits),
        }
        self
    }

    pub fn next_solution(&mut self) -> Result<Option<Grid>, Interrupted> {
        match self {
            Self::General(search) => search.next_solution(),
            Self::Variant(search) => search.next_solution(),
        }
    }
}
