//! The candidates that a step speaks of, and the part that each plays.

use model::Digits;
use serde::Serialize;

use crate::step::argument::{ArgumentForm, ClassCount, Measure, Tally};
use crate::step::{Candidate, EscapeUse, Evidence, Inference, Step, Within};

/// A candidate that a step speaks of.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CandidateHighlight {
    pub cell: usize,
    pub value: u8,
    pub part: CandidateRole,
    /// The number of the line of the reason that first names it.
    pub order: Option<usize>,
}

/// `on` and `off` are true and false in a chain, or two colours. `both` is a contradiction. `extra` is a fin, what
/// saves a deadly pattern, or the value that a wing must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum CandidateRole {
    On,
    Off,
    Both,
    Pattern,
    Extra,
}

/// A set is lit by all its values in all its cells, whether or not they are candidates there.
#[derive(Default)]
pub(super) struct Highlights(pub Vec<CandidateHighlight>);

impl Highlights {
    fn find(&mut self, Candidate { cell, value }: Candidate) -> Option<&mut CandidateHighlight> {
        self.0.iter_mut().find(|lit| (lit.cell, lit.value) == (cell, value))
    }

    /// The first part that a candidate is given stays, unless a later one comes with a line.
    pub fn add(&mut self, candidate: Candidate, part: CandidateRole, order: Option<usize>) {
        let lit = CandidateHighlight { cell: candidate.cell, value: candidate.value, part, order };
        match self.find(candidate) {
            Some(before) if before.order.is_none() && order.is_some() => *before = lit,
            Some(_) => {}
            None => self.0.push(lit),
        }
    }

    pub fn contradict(&mut self, candidate: Candidate) {
        self.find(candidate).into_iter().for_each(|lit| lit.part = CandidateRole::Both);
    }

    fn add_all(&mut self, cells: &[usize], values: Digits, part: CandidateRole) {
        for &cell in cells {
            values.iter().for_each(|value| self.add(Candidate { cell, value }, part, None));
        }
    }

    /// Whatever the numbered lines have not lit.
    pub fn add_pattern(&mut self, step: &Step, every_value: Digits) {
        match &step.evidence {
            Evidence::Single(..) | Evidence::Forcing { .. } => {}
            Evidence::Routine(steps) => steps.iter().for_each(|step| self.add_pattern(step, every_value)),
            Evidence::Argument(argument) => {
                let values = match &argument.form {
                    ArgumentForm::Tally(Tally { measure: Measure::Count(class), .. })
                    | ArgumentForm::Classes(ClassCount { class, .. }) => class.values,
                    _ => every_value,
                };
                self.add_all(&argument.cells, values, CandidateRole::Pattern);
            }
            Evidence::CaseSplit(split) => {
                for (number, case) in (1..).zip(split.cases.iter().filter(|case| case.length() > 0)) {
                    let order = Some(number).filter(|_| split.cases.len() > 1);
                    self.add_all(&case.cells, case.values, CandidateRole::Extra);
                    for Inference { fact, .. } in case.moves().into_iter().flat_map(|it| it.inferences) {
                        self.add(
                            fact.candidate,
                            if fact.is_true { CandidateRole::On } else { CandidateRole::Off },
                            order,
                        );
                    }
                }
            }
            Evidence::Direct { first, .. } => self.add_pattern(first, every_value),
            Evidence::Fish { value, cells, fins, .. } => {
                self.add_all(cells, Digits::only(*value), CandidateRole::Pattern);
                self.add_all(fins, Digits::only(*value), CandidateRole::Extra);
            }
            Evidence::Template { value, cells, .. } => {
                self.add_all(cells, Digits::only(*value), CandidateRole::Pattern)
            }
            Evidence::Subset { set, .. } => self.add_all(&set.cells, set.values, CandidateRole::Pattern),
            Evidence::Chain { links, .. } => {
                for end in [&links[0].from, &links[links.len() - 1].to] {
                    self.add_all(&end.cells, Digits::only(end.value), CandidateRole::Extra);
                }
                for link in links {
                    match &link.within {
                        Within::Cells(set) => self.add_all(&set.cells, set.values, CandidateRole::Pattern),
                        Within::House(_) => [&link.from, &link.to].iter().for_each(|end| {
                            self.add_all(&end.cells, Digits::only(end.value), CandidateRole::Pattern)
                        }),
                    }
                }
            }
            Evidence::Coloring { value, clusters } => {
                let parts =
                    [CandidateRole::On, CandidateRole::Off, CandidateRole::Pattern, CandidateRole::Extra];
                for (cells, part) in clusters.iter().flatten().zip(parts) {
                    self.add_all(cells, Digits::only(*value), part);
                }
            }
            Evidence::Deadly { pattern, escapes, escape_use } => {
                escapes.iter().for_each(|&escape| self.add(escape, CandidateRole::Extra, None));
                self.add_all(&pattern.cells, pattern.values, CandidateRole::Pattern);
                if let EscapeUse::Subset { set, .. } = escape_use {
                    self.add_all(&set.cells, set.values, CandidateRole::Extra);
                }
            }
            Evidence::Rule(deduction) => {
                if let Some((values, among)) = &deduction.needs {
                    self.add_all(among, *values, CandidateRole::Extra);
                }
                deduction
                    .left
                    .iter()
                    .for_each(|&(cell, left)| self.add_all(&[cell], left, CandidateRole::Pattern));
            }
            Evidence::Cases { options, .. } => {
                options.iter().for_each(|&it| self.add(it, CandidateRole::Pattern, None))
            }
            Evidence::Clique(_)
            | Evidence::SueDeCoq { .. }
            | Evidence::Blossom { .. }
            | Evidence::Exclusion { .. }
            | Evidence::Sectors { .. } => {
                self.add_all(&step.pattern_cells(), every_value, CandidateRole::Pattern)
            }
        }
    }
}
