//! The evidence of a step that reasons from a variant's rules.

use model::Digits;
use model::constraints::{Equation, Leftover};

use super::argument::Tally;

/// Where a statement about some cells comes from. Rules are indices into the rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A rule, or the part of it that is about these cells, with its sums if it is nothing else.
    Rule {
        rule: usize,
        cells: Vec<usize>,
        equations: Vec<Equation>,
    },
    /// What is left of the sum of some houses, with those of some rules taken away or added.
    Area {
        houses: Vec<usize>,
        rules: Vec<usize>,
        their_total: Option<i32>,
        equation: Equation,
    },
    Leftovers(Leftover),
    /// A cell that sees those of another origin.
    Neighbour(usize),
}

impl Origin {
    pub fn rules(&self) -> &[usize] {
        match self {
            Self::Rule { rule, .. } => std::slice::from_ref(rule),
            Self::Area { rules, .. } => rules,
            Self::Leftovers(_) | Self::Neighbour(_) => &[],
        }
    }

    /// Whether it is nothing but sums.
    pub fn is_sum(&self) -> bool {
        matches!(self, Self::Area { .. })
            || matches!(self, Self::Rule { equations, .. } if !equations.is_empty())
    }
}

/// Some rules, and what has to be known of their cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Premises {
    pub origins: Vec<Origin>,
    /// Each cell, with values that its own is among.
    pub held: Vec<(usize, Digits)>,
}

impl Premises {
    pub fn held_by(&self, cell: usize) -> Option<Digits> {
        self.held.iter().find(|(own, _)| *own == cell).map(|&(_, values)| values)
    }

    pub fn rules(&self) -> impl Iterator<Item = usize> {
        self.origins.iter().flat_map(Origin::rules).copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub premises: Premises,
    /// What the premises leave to each of their cells.
    pub left: Vec<(usize, Digits)>,
    pub ways: Ways,
    /// Values that every way to fill the cells has, and the cells that they are among.
    pub needs: Option<(Digits, Vec<usize>)>,
}

impl Deduction {
    pub fn left_to(&self, cell: usize) -> Option<Digits> {
        self.left.iter().find(|(own, _)| *own == cell).map(|&(_, values)| values)
    }
}

/// What there is to show of the ways to fill the cells that have a choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Ways {
    Untold,
    /// Their digits, in any order: as far as the known digits tell, and as far as the premises do.
    Sets {
        at_first: Vec<Digits>,
        left: Vec<Digits>,
    },
    /// Their digits, in the order of the cells.
    Listed(Vec<Vec<u8>>),
    /// They were tried one by one, and are too many to list.
    Many,
    /// A sum goes by the least that its cells can come to, or the most, or both.
    Extremes(Vec<Tally>),
    Layouts(Vec<Layout>),
    /// Every pair of one kind leaves the same values, whatever its candidates.
    EveryPair,
    /// The first cell's two neighbours see each other, and next to each first value would both need the second.
    Neighbours(Vec<[u8; 2]>),
}

/// A way to meet a sandwich or an X-sum.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The crusts, or the digit that counts.
    pub markers: Vec<usize>,
    pub marker_values: Digits,
    pub inside: Vec<usize>,
    pub filling: Digits,
}
