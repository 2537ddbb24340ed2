//! A step, as typed evidence. It is worded elsewhere.

pub(crate) mod argument;
mod blockers;
mod candidates;
pub(crate) mod case_split;
mod cost;
mod evidence;
mod links;
mod premises;
pub(crate) mod rule_evidence;

use model::Digits;

use self::argument::{ArgumentForm, Measure};
pub use self::blockers::Blocker;
pub use self::candidates::{Candidate, Choice, Fact, Node};
use self::case_split::Case;
pub use self::cost::Cost;
pub(crate) use self::evidence::MOST_TEMPLATES_LISTED;
pub use self::evidence::{Cause, EscapeUse, Evidence, Inference, Link, Set, Sight, WeakLink, Within};
use crate::position::Position;
use crate::technique::{Family, Technique};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub cost: Cost,
    /// Sorted, and never empty.
    pub conclusions: Vec<Fact>,
    pub evidence: Evidence,
    /// Of every cell, where a step from a variant's rules is taken. Its premises are only the least that it needs, which
    /// is often an odd thing to say.
    pub(crate) candidates: Vec<Digits>,
}

impl Step {
    pub(crate) fn new(technique: Technique, cost: Cost, conclusions: Vec<Fact>, evidence: Evidence) -> Self {
        Self { technique, cost, conclusions, evidence, candidates: Vec::new() }
    }

    pub(crate) fn taken_in<const W: usize>(mut self, position: &Position<W>) -> Self {
        if self.technique.family() == Family::Rule {
            self.candidates = position.values_by_cell();
        }
        self
    }

    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| fact.is_true).map(|fact| fact.candidate)
    }

    pub fn eliminated(&self) -> impl Iterator<Item = Candidate> {
        self.conclusions.iter().filter(|fact| !fact.is_true).map(|fact| fact.candidate)
    }

    /// The cells that the reasoning is about, sorted.
    pub fn pattern_cells(&self) -> Vec<usize> {
        let mut cells = match &self.evidence {
            Evidence::Single(..) => self.placed().map(|placed| placed.cell).collect(),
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
            Evidence::Routine(steps) => steps.iter().flat_map(Self::pattern_cells).collect(),
            Evidence::Argument(argument) => argument.cells.clone(),
            Evidence::CaseSplit(split) => {
                let reached = split.cases.iter().flat_map(Case::moves).flat_map(|it| it.inferences);
                let assumed = split.cases.iter().flat_map(|case| case.cells.clone());
                assumed.chain(reached.map(|it| it.fact.candidate.cell)).collect()
            }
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

    /// Values that a step from rules leaves to a cell, perhaps with some that it eliminates.
    pub(crate) fn left_to(&self, cell: usize) -> Option<Digits> {
        if let Some(&candidates) = self.candidates.get(cell) {
            return Some(candidates);
        }
        let Evidence::Rule(deduction) = &self.evidence else { return None };
        deduction.left_to(cell).filter(|_| deduction.needs.is_none())
    }

    pub fn is_single(&self) -> bool {
        matches!(self.evidence, Evidence::Single(..))
    }

    pub fn is_forcing(&self) -> bool {
        self.technique.family() == Family::Forcing
    }

    /// Whether it only says what some rules plainly allow, so that the name of its technique is no help.
    pub fn is_routine(&self) -> bool {
        matches!(self.technique, Technique::RuleSingle | Technique::RuleLimit)
    }

    /// Whether the place to look at is a rule, or several.
    pub fn is_about_rules(&self) -> bool {
        match &self.evidence {
            Evidence::Routine(steps) => steps[0].is_about_rules(),
            Evidence::Argument(argument) => {
                matches!(&argument.form, ArgumentForm::Tally(it) if it.measure == Measure::Sum)
            }
            evidence => matches!(evidence, Evidence::Rule(_)),
        }
    }
}
