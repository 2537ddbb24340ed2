//! Picks the search for a grid that the vector engine does not take.

use model::{Budget, Digits, Grid, Interrupted, Meter};

use crate::classic::ClassicSearch;
use crate::learning::LearningSearch;
use crate::portfolio::Portfolio;
use crate::singles::Singles;

/// Above this, sixteen branches at once are too slow for rules that the engine that learns can state by itself.
const LARGEST_FOR_LANES: usize = 16;

/// What a little more searching has brought.
pub(crate) enum Progress {
    Searching,
    Found(Grid),
    Over,
}

enum Search<'a> {
    Over,
    Classic(Box<ClassicSearch<'a>>),
    Learning(Box<LearningSearch<'a>>),
    Portfolio(Box<Portfolio<'a>>),
}

/// Yields each solution once.
pub(crate) struct Engine<'a> {
    search: Search<'a>,
    meter: Meter<'a>,
}

impl<'a> Engine<'a> {
    /// With a seed, values are tried in the random order that it gives.
    pub fn new(grid: &'a Grid, seed: Option<u64>, budget: &'a Budget) -> Result<Self, Interrupted> {
        Self::excluding(grid, (0, Digits::NONE), seed, budget)
    }

    /// Leaves out the solutions that have one of `digits` in `cell`.
    pub fn excluding(
        grid: &'a Grid,
        (cell, digits): (usize, Digits),
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<Self, Interrupted> {
        let rules = grid.rules();
        let mut candidates = candidates_of(grid);
        candidates[cell] = candidates[cell] - digits;
        let is_large = rules.shape.digit_count() > LARGEST_FOR_LANES;
        let search = if rules.is_classic() {
            Search::Classic(ClassicSearch::new(rules, candidates, seed).into())
        } else if !is_large || !rules.has_only_groups() {
            Search::Portfolio(Portfolio::new(rules, &candidates, seed, budget)?.into())
        } else if Singles::new(rules).take(&mut candidates) {
            Search::Learning(LearningSearch::new(rules, &candidates, None, seed).into())
        } else {
            Search::Over
        };
        Ok(Self { search, meter: budget.meter() })
    }

    pub fn next_solution(&mut self) -> Result<Option<Grid>, Interrupted> {
        first_found(|| match &mut self.search {
            Search::Over => Ok(Progress::Over),
            Search::Classic(search) => search.advance(&mut self.meter),
            Search::Learning(search) => search.advance(&mut self.meter),
            Search::Portfolio(search) => search.advance(&mut self.meter),
        })
    }
}

/// A filled cell has its own value.
pub(crate) fn candidates_of(grid: &Grid) -> Vec<Digits> {
    let all = grid.unseen_values().into_iter().zip(grid.cells());
    all.map(|(open, &value)| open | Digits::only(value)).collect()
}

pub(crate) fn first_found(
    mut advance: impl FnMut() -> Result<Progress, Interrupted>,
) -> Result<Option<Grid>, Interrupted> {
    loop {
        match advance()? {
            Progress::Searching => {}
            Progress::Found(solution) => return Ok(Some(solution)),
            Progress::Over => return Ok(None),
        }
    }
}
