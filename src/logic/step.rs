//! A step, as typed evidence. It is worded elsewhere.

use serde::Serialize;

use super::grounds::{Deduction, Grounds};
use super::technique::Technique;
use crate::digits::Digits;
use crate::rules::Topology;

/// A player can check so many templates by eye.
pub(super) const MOST_TEMPLATES_LISTED: usize = 8;
/// More lines than this on a grid hide it.
const MOST_FORCING_LINKS: usize = 24;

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub cost: Cost,
    /// Sorted, and never empty.
    pub conclusions: Vec<Fact>,
    pub evidence: Evidence,
}

/// Houses are indices into those of the rules.
#[derive(Clone, Debug, PartialEq)]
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
        /// The weak links, and the ways to its conclusions, that are a rule's.
        bonds: Vec<Bond>,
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
    /// The `count` ways to place a value in the whole grid use only `cells`. They are `listed` if they are few.
    Template {
        value: u8,
        /// Cells that the templates of other values need.
        taken: Vec<Candidate>,
        count: usize,
        listed: Vec<Vec<usize>>,
        cells: Vec<usize>,
    },
    /// The cells can get their digits only from these values of these houses, which are just enough.
    Sectors {
        cells: Vec<usize>,
        sectors: Vec<(usize, Digits)>,
    },
    Rule(Box<Deduction>),
    /// Each option rules out the conclusions, as a peer or by one of the bonds.
    Cases {
        choice: Choice,
        options: Vec<Candidate>,
        bonds: Vec<Bond>,
    },
    /// Cells that see each other, with their candidates, which are as many.
    Clique(Vec<(usize, Digits)>),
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

impl Choice {
    pub(super) fn has(self, Candidate { cell, value }: Candidate, rules: &Topology) -> bool {
        match self {
            Self::Cell(own) => own == cell,
            Self::House { house, value: own } => own == value && rules.houses_of(cell).contains(&house),
        }
    }
}

/// That a value is in one of some cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Node {
    pub value: u8,
    pub cells: Vec<usize>,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub within: Within,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Within {
    House(usize),
    /// Cells with one value more than their number; perhaps one cell with two.
    Cells(Set),
}

/// Two candidates that a rule keeps from both being true.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bond {
    pub ends: [Candidate; 2],
    pub grounds: Grounds,
}

/// How a deadly pattern's escapes are put to use.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Means {
    /// The conclusions hold whichever escape is true.
    Escapes,
    /// The escapes act as one cell of a subset with these others.
    Subset { house: usize, set: Set },
    /// The value has no place in these houses outside the pattern.
    Confined { value: u8, houses: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inference {
    pub fact: Fact,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Assumed,
    Sees(Candidate),
    LastOf(Choice),
    Pattern(Box<Step>),
}

impl Step {
    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| fact.is_true).map(|fact| fact.candidate)
    }

    pub fn eliminated(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| !fact.is_true).map(|fact| fact.candidate)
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
                    Within::Cells(set) => set.cells.clone(),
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
            Evidence::Template { cells, .. } | Evidence::Sectors { cells, .. } => cells.clone(),
            Evidence::Rule(deduction) => deduction.left.iter().map(|&(cell, _)| cell).collect(),
            Evidence::Cases { options, .. } => options.iter().map(|option| option.cell).collect(),
            Evidence::Clique(members) => members.iter().map(|&(cell, _)| cell).collect(),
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

    /// The one value that the reasoning is about, if it needs no other.
    pub fn only_value(&self) -> Option<u8> {
        let values: Digits = match &self.evidence {
            Evidence::Fish { value, .. }
            | Evidence::Coloring { value, .. }
            | Evidence::Template { value, .. } => Digits::only(*value),
            Evidence::Chain { links, .. } => {
                links.iter().flat_map(|link| [link.from.value, link.to.value]).collect()
            }
            _ if self.technique == Technique::Nishio => Digits::only(self.conclusions[0].candidate.value),
            _ => Digits::NONE,
        };
        values.only_value()
    }

    pub fn is_single(&self) -> bool {
        matches!(self.evidence, Evidence::Single(_))
    }

    /// Whether the place to look at is a rule, or several.
    pub fn is_about_rules(&self) -> bool {
        matches!(self.evidence, Evidence::Rule(_))
    }

    /// A chain's links from end to end, and whether each is strong.
    pub fn links(&self, rules: &Topology) -> Vec<(Node, Node, bool)> {
        match &self.evidence {
            Evidence::Chain { links, is_loop, .. } => {
                let next = links.iter().skip(1).chain(links.first().filter(|_| *is_loop));
                let weak =
                    links.iter().zip(next).map(|(link, next)| (link.to.clone(), next.from.clone(), false));
                links.iter().map(|link| (link.from.clone(), link.to.clone(), true)).chain(weak).collect()
            }
            Evidence::Forcing { branches, .. } => {
                let all: Vec<_> = branches.iter().flat_map(|branch| links_of_branch(branch, rules)).collect();
                if all.len() <= MOST_FORCING_LINKS { all } else { Vec::new() }
            }
            _ => Vec::new(),
        }
    }
}

/// To each inference from the latest that it rests on.
fn links_of_branch(branch: &[Inference], rules: &Topology) -> Vec<(Node, Node, bool)> {
    let node = |Candidate { cell, value }| Node { value, cells: vec![cell] };
    let link = |(index, Inference { fact, cause }): (usize, &Inference)| {
        let from = match cause {
            Cause::Sees(other) => *other,
            Cause::LastOf(choice) => {
                let gone = branch[..index].iter().map(|it| it.fact).filter(|earlier| !earlier.is_true);
                gone.map(|earlier| earlier.candidate)
                    .rfind(|&other| other != fact.candidate && choice.has(other, rules))?
            }
            Cause::Assumed | Cause::Pattern(_) => return None,
        };
        Some((node(from), node(fact.candidate), fact.is_true))
    };
    branch.iter().enumerate().filter_map(link).collect()
}
