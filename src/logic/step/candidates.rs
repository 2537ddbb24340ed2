//! Candidates, and what can be said of them.

use model::rules::Topology;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Candidate {
    pub cell: usize,
    pub value: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Fact {
    pub fn is(cell: usize, value: u8) -> Self {
        Self { candidate: Candidate { cell, value }, is_true: true }
    }

    pub fn is_not(cell: usize, value: u8) -> Self {
        Self { candidate: Candidate { cell, value }, is_true: false }
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Cell(usize),
    House { house: usize, value: u8 },
}

impl Choice {
    pub(crate) fn has(self, Candidate { cell, value }: Candidate, rules: &Topology) -> bool {
        match self {
            Self::Cell(own) => own == cell,
            Self::House { house, value: own } => own == value && rules.houses_of(cell).contains(&house),
        }
    }
}

/// That a value is in one of some cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Node {
    pub value: u8,
    pub cells: Vec<usize>,
}
