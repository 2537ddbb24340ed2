//! The candidates that a step speaks of, and the part that each plays.

use model::Digits;
use serde::Serialize;

use crate::step::{Candidate, Evidence, Means, Step, Within};

/// A candidate that a step speaks of.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lit {
    pub cell: usize,
    pub value: u8,
    pub part: Part,
    /// The number of the line of the reason that first names it.
    pub order: Option<usize>,
}

/// `on` and `off` are true and false in a chain, or two colours. `both` is a contradiction. `extra` is a fin, what
/// saves a deadly pattern, or the value that a wing must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Part {
    On,
    Off,
    Both,
    Pattern,
    Extra,
}

/// A set is lit by all its values in all its cells, whether or not they are candidates there.
#[derive(Default)]
pub(super) struct Lighting(pub Vec<Lit>);

impl Lighting {
    fn find(&mut self, Candidate { cell, value }: Candidate) -> Option<&mut Lit> {
        self.0.iter_mut().find(|lit| (lit.cell, lit.value) == (cell, value))
    }

    /// The first part that a candidate is given stays, unless a later one comes with a line.
    pub fn add(&mut self, candidate: Candidate, part: Part, order: Option<usize>) {
        let lit = Lit { cell: candidate.cell, value: candidate.value, part, order };
        match self.find(candidate) {
            Some(before) if before.order.is_none() && order.is_some() => *before = lit,
            Some(_) => {}
            None => self.0.push(lit),
        }
    }

    pub fn contradict(&mut self, candidate: Candidate) {
        self.find(candidate).into_iter().for_each(|lit| lit.part = Part::Both);
    }

    fn add_all(&mut self, cells: &[usize], values: Digits, part: Part) {
        for &cell in cells {
            values.iter().for_each(|value| self.add(Candidate { cell, value }, part, None));
        }
    }

    /// Whatever the numbered lines have not lit.
    pub fn add_pattern(&mut self, step: &Step, every_value: Digits) {
        match &step.evidence {
            Evidence::Single(_) | Evidence::Forcing { .. } => {}
            Evidence::Direct { first, .. } => self.add_pattern(first, every_value),
            Evidence::Fish { value, cells, fins, .. } => {
                self.add_all(cells, Digits::only(*value), Part::Pattern);
                self.add_all(fins, Digits::only(*value), Part::Extra);
            }
            Evidence::Template { value, cells, .. } => {
                self.add_all(cells, Digits::only(*value), Part::Pattern)
            }
            Evidence::Subset { set, .. } => self.add_all(&set.cells, set.values, Part::Pattern),
            Evidence::Chain { links, .. } => {
                for end in [&links[0].from, &links[links.len() - 1].to] {
                    self.add_all(&end.cells, Digits::only(end.value), Part::Extra);
                }
                for link in links {
                    match &link.within {
                        Within::Cells(set) => self.add_all(&set.cells, set.values, Part::Pattern),
                        Within::House(_) => [&link.from, &link.to]
                            .iter()
                            .for_each(|end| self.add_all(&end.cells, Digits::only(end.value), Part::Pattern)),
                    }
                }
            }
            Evidence::Coloring { value, clusters } => {
                let parts = [Part::On, Part::Off, Part::Pattern, Part::Extra];
                for (cells, part) in clusters.iter().flatten().zip(parts) {
                    self.add_all(cells, Digits::only(*value), part);
                }
            }
            Evidence::Deadly { pattern, escapes, means } => {
                escapes.iter().for_each(|&escape| self.add(escape, Part::Extra, None));
                self.add_all(&pattern.cells, pattern.values, Part::Pattern);
                if let Means::Subset { set, .. } = means {
                    self.add_all(&set.cells, set.values, Part::Extra);
                }
            }
            Evidence::Rule(deduction) => {
                if let Some((values, among)) = &deduction.needs {
                    self.add_all(among, *values, Part::Extra);
                }
                deduction.left.iter().for_each(|&(cell, left)| self.add_all(&[cell], left, Part::Pattern));
            }
            Evidence::Cases { options, .. } => {
                options.iter().for_each(|&it| self.add(it, Part::Pattern, None))
            }
            Evidence::Clique(_)
            | Evidence::SueDeCoq { .. }
            | Evidence::Blossom { .. }
            | Evidence::Exclusion { .. }
            | Evidence::Sectors { .. } => self.add_all(&step.pattern_cells(), every_value, Part::Pattern),
        }
    }
}
