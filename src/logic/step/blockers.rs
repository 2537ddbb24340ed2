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

impl Step {
    pub fn is_hidden_single(&self) -> bool {
        matches!(self.evidence, Evidence::Single(Choice::House { .. }))
    }

    /// Few that do all that filled cells can. Earlier steps, or a variant's rules, account for the rest.
    pub fn blockers(&self, grid: &Grid) -> Vec<Blocker> {
        let (Evidence::Single(choice), Some(placed)) = (&self.evidence, self.placed().next()) else {
            return Vec::new();
        };
        let (rules, values) = (grid.rules(), grid.cells());
        let mut open: Vec<Candidate> = match *choice {
            Choice::House { house, value } => {
                let blanks = rules.houses[house].cells.iter().filter(|&&cell| values[cell] == 0);
                blanks.map(|&cell| Candidate { cell, value }).collect()
            }
            Choice::Cell(cell) => {
                rules.shape.all_values().iter().map(|value| Candidate { cell, value }).collect()
            }
        };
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
