//! The digits on the grid that a single rests on.

use model::Grid;
use serde::Serialize;

use super::{Candidate, Choice, Evidence, Step};

/// A filled cell whose digit the step rules out of other cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Blocker {
    pub cell: usize,
    pub blocks: Vec<usize>,
}

impl Choice {
    /// All that there are before anything is ruled out.
    pub(crate) fn options_in(self, grid: &Grid) -> Vec<Candidate> {
        match self {
            Self::House { house, value } => {
                let blanks = grid.rules().houses[house].cells.iter().filter(|&&cell| grid.cells()[cell] == 0);
                blanks.map(|&cell| Candidate { cell, value }).collect()
            }
            Self::Cell(cell) => {
                grid.grid_shape().all_values().iter().map(|value| Candidate { cell, value }).collect()
            }
        }
    }
}

impl Step {
    pub fn is_hidden_single(&self) -> bool {
        matches!(self.evidence, Evidence::Single(Choice::House { .. }, _))
    }

    /// Few that do all that filled cells can. Earlier steps, or a variant's rules, account for the rest.
    pub fn blockers(&self, grid: &Grid) -> Vec<Blocker> {
        let (Evidence::Single(choice, _), Some(placed)) = (&self.evidence, self.placed().next()) else {
            return Vec::new();
        };
        let (rules, values) = (grid.rules(), grid.cells());
        let mut open = choice.options_in(grid);
        open.retain(|&candidate| candidate != placed);
        let blocks = |filled: usize, it: &Candidate| {
            values[filled] == it.value && rules.peers(it.cell).contains(&filled)
        };
        let mut found = Vec::new();
        loop {
            let count = |filled: usize| open.iter().filter(|it| blocks(filled, it)).count();
            let Some(cell) =
                (0..values.len()).rev().max_by_key(|&cell| count(cell)).filter(|&cell| count(cell) > 0)
            else {
                return found;
            };
            let blocked = open.extract_if(.., |it| blocks(cell, it));
            found.push(Blocker { cell, blocks: blocked.map(|it| it.cell).collect() });
        }
    }
}
