//! A step, as typed evidence. It is worded elsewhere.

use serde::Serialize;

use super::technique::Technique;
use crate::digits::Digits;
use crate::rules::Topology;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Candidate {
    pub cell: usize,
    pub value: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fact {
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

/// How hard a step is: its rating in tenths, and then the size of its chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub rating: u8,
    pub size: usize,
}

impl Cost {
    pub(super) const NEVER: Self = Self::of(u8::MAX);

    pub(super) const fn of(rating: u8) -> Self {
        Self { rating, size: 0 }
    }

    /// A tenth more for each of the lengths 6, 8, 10, 14, 18, 26, 34, ... that the chain has more nodes than.
    pub(super) fn of_chain(base: u8, nodes: usize) -> Self {
        let (mut rating, mut limit) = (base, 4_usize);
        while nodes > limit + 2 {
            rating += 1;
            limit = if limit.is_power_of_two() { limit / 2 * 3 } else { limit / 3 * 4 };
        }
        Self { rating, size: nodes }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: Technique,
    pub cost: Cost,
    /// Sorted, and never empty.
    pub conclusions: Vec<Fact>,
    pub evidence: Evidence,
}

/// Houses are indices into [`Topology::houses`].
#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// The one candidate of a cell, or its value's one place in a house.
    Single(Choice),
    /// A single that shows once the eliminations of another step are made.
    Direct {
        first: Box<Step>,
        house: usize,
    },
    /// In the bases, the value lies in the covers or in the fins. With one of each, it is an intersection.
    Fish {
        value: u8,
        bases: Vec<usize>,
        covers: Vec<usize>,
        cells: Vec<usize>,
        fins: Vec<usize>,
    },
    Subset {
        house: usize,
        set: Set,
        is_hidden: bool,
    },
    /// Strong links, each joined to the next by a weak one.
    Chain {
        links: Vec<Link>,
        is_loop: bool,
    },
    /// Each pair is the two colours of one cluster of the value's places.
    Coloring {
        value: u8,
        clusters: Vec<[Vec<usize>; 2]>,
    },
    /// Unless one of the `escapes` is true, the puzzle has two solutions or none.
    Deadly {
        pattern: Set,
        escapes: Vec<Candidate>,
        means: Means,
    },
    SueDeCoq {
        crossing: Set,
        line: (usize, Set),
        boxed: (usize, Set),
    },
    /// Each value of the stem takes a value from a set, which then needs the value that is eliminated.
    Blossom {
        stem: usize,
        petals: Vec<(u8, Set)>,
    },
    /// Every other way to fill the cells leaves one of the excluders empty.
    Exclusion {
        cells: Vec<usize>,
        excluders: Vec<usize>,
    },
    /// Without a choice, one branch ends in a contradiction, or two begin with opposite facts.
    Forcing {
        choice: Option<Choice>,
        branches: Vec<Vec<Inference>>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Set {
    pub cells: Vec<usize>,
    pub values: Digits,
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Cell(usize),
    House { house: usize, value: u8 },
}

/// That a value is in one of some cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Node {
    pub value: u8,
    pub cells: Vec<usize>,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub within: Within,
}

#[derive(Clone, Debug)]
pub(crate) enum Within {
    House(usize),
    /// Cells with one value more than their number; perhaps one cell with two.
    Cells(Vec<usize>),
}

/// How a deadly pattern's escapes are put to use.
#[derive(Clone, Debug)]
pub(crate) enum Means {
    /// The conclusions hold whichever escape is true.
    Escapes,
    /// The escapes act as one cell of a subset with these others.
    Subset { house: usize, set: Set },
    /// The value has no place in these houses outside the pattern.
    Confined { value: u8, houses: Vec<usize> },
}

#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub fact: Fact,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    Assumed,
    Sees(Candidate),
    LastOf(Choice),
    Pattern(Box<Step>),
}

impl Choice {
    fn has(self, Candidate { cell, value }: Candidate, rules: &Topology) -> bool {
        match self {
            Self::Cell(own) => own == cell,
            Self::House { house, value: own } => own == value && rules.houses_of(cell).contains(&house),
        }
    }
}

impl Step {
    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| fact.is_true).map(|fact| fact.candidate)
    }

    pub fn eliminated(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| !fact.is_true).map(|fact| fact.candidate)
    }

    /// Whether the step might not hold if this candidate had not been eliminated.
    pub(super) fn relies_on_absence_of(&self, candidate: Candidate, rules: &Topology) -> bool {
        let Candidate { cell, value } = candidate;
        let is_in = |house: &usize| rules.houses_of(cell).contains(house);
        match &self.evidence {
            Evidence::Single(choice) => choice.has(candidate, rules),
            Evidence::Fish { value: own, bases, .. } => *own == value && bases.iter().any(is_in),
            Evidence::Subset { house, set, is_hidden: true } => {
                set.values.contains(value) && is_in(house) && !set.cells.contains(&cell)
            }
            Evidence::Subset { set, .. } => set.cells.contains(&cell) && !set.values.contains(value),
            Evidence::Chain { links, .. } => links.iter().any(|link| match &link.within {
                Within::House(house) => link.to.value == value && is_in(house),
                Within::Cells(cells) => cells.contains(&cell),
            }),
            Evidence::Coloring { value: own, .. } => *own == value,
            Evidence::Forcing { choice, branches } => {
                let relies = |inference: &Inference| match &inference.cause {
                    Cause::Assumed | Cause::Sees(_) => false,
                    Cause::LastOf(choice) => choice.has(candidate, rules),
                    Cause::Pattern(step) => step.relies_on_absence_of(candidate, rules),
                };
                choice.is_some_and(|choice| choice.has(candidate, rules))
                    || branches.iter().flatten().any(relies)
            }
            Evidence::Direct { .. } | Evidence::Deadly { .. } => true,
            _ => self.pattern_cells().contains(&cell),
        }
    }

    /// The cells that the reasoning is about, sorted.
    pub fn pattern_cells(&self) -> Vec<usize> {
        let mut cells = match &self.evidence {
            Evidence::Single(_) => self.placed().map(|placed| placed.cell).collect(),
            Evidence::Direct { first, .. } => first.pattern_cells(),
            Evidence::Fish { cells, fins, .. } => [&cells[..], fins].concat(),
            Evidence::Subset { set, .. } => set.cells.clone(),
            Evidence::Chain { links, .. } => (links.iter())
                .flat_map(|link| match &link.within {
                    Within::House(_) => [&link.from.cells[..], &link.to.cells].concat(),
                    Within::Cells(cells) => cells.clone(),
                })
                .collect(),
            Evidence::Coloring { clusters, .. } => clusters.iter().flatten().flatten().copied().collect(),
            Evidence::Deadly { pattern, means: Means::Subset { set, .. }, .. } => {
                [&pattern.cells[..], &set.cells].concat()
            }
            Evidence::Deadly { pattern, .. } => pattern.cells.clone(),
            Evidence::SueDeCoq { crossing, line, boxed } => {
                [&crossing.cells[..], &line.1.cells, &boxed.1.cells].concat()
            }
            Evidence::Blossom { stem, petals } => {
                petals.iter().flat_map(|(_, set)| &set.cells).chain([stem]).copied().collect()
            }
            Evidence::Exclusion { cells, excluders } => [&cells[..], excluders].concat(),
            Evidence::Forcing { branches, .. } => branches
                .iter()
                .flatten()
                .filter(|inference| inference.fact.is_true)
                .map(|inference| inference.fact.candidate.cell)
                .collect(),
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A chain's links from end to end, and whether each is strong.
    pub fn links(&self) -> Vec<(Node, Node, bool)> {
        let Evidence::Chain { links, is_loop } = &self.evidence else { return Vec::new() };
        let next = links.iter().skip(1).chain(links.first().filter(|_| *is_loop));
        let weak = links.iter().zip(next).map(|(link, next)| (link.to.clone(), next.from.clone(), false));
        links.iter().map(|link| (link.from.clone(), link.to.clone(), true)).chain(weak).collect()
    }
}
