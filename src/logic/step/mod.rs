//! A step, as typed evidence. It is worded elsewhere.

mod blockers;
mod candidates;
mod cost;
mod evidence;
mod links;
mod premises;
pub(crate) mod rule_evidence;

use model::Digits;

pub use self::blockers::Blocker;
pub use self::candidates::{Candidate, Choice, Fact, Node};
pub use self::cost::Cost;
pub(crate) use self::evidence::MOST_TEMPLATES_LISTED;
pub use self::evidence::{Cause, EscapeUse, Evidence, Inference, Link, Set, WeakLink, Within};
use crate::technique::Technique;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub cost: Cost,
    /// Sorted, and never empty.
    pub conclusions: Vec<Fact>,
    pub evidence: Evidence,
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
            Evidence::Deadly { pattern, escape_use: EscapeUse::Subset { set, .. }, .. } => {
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
}
