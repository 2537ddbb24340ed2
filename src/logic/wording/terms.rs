//! The solvers' words that a step's sentences use: what they mean, and which cells they name.

use super::Wording;
use super::proof::Proof;
use crate::step::{Evidence, Link, Step, Within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Pivot,
    Pincer,
    Fin,
}

impl Term {
    pub fn word(self) -> &'static str {
        ["pivot", "pincer", "fin"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Pivot => "A pivot is a cell in the middle of a wing, which sees the pincers.",
            Self::Pincer => {
                "Pincers are the cells at the ends of a wing, which share the digit that it rules out."
            }
            Self::Fin => {
                "A fin is a further place for the digit, which keeps the pattern from being a plain fish."
            }
        }
    }
}

fn of_wing(links: &[Link]) -> Vec<(Term, Vec<usize>)> {
    let (first, second, last) = (&links[0], &links[1], &links[links.len() - 1]);
    let ends = [&first.to.cells[..], &last.to.cells].concat();
    let pivots = second.from.cells.clone();
    match &second.within {
        Within::House(_) => vec![(Term::Pincer, ends)],
        Within::Cells(_) if links.len() == 3 => vec![(Term::Pivot, pivots), (Term::Pincer, ends)],
        Within::Cells(set) => {
            let others = set.cells.iter().filter(|cell| !pivots.contains(cell));
            let pincers = first.to.cells.iter().chain(others).copied().collect();
            vec![(Term::Pivot, pivots), (Term::Pincer, pincers)]
        }
    }
}

impl Wording<'_> {
    /// Those that its reason uses, each with its cells.
    pub fn terms(self, step: &Step) -> Vec<(Term, Vec<usize>)> {
        match &step.evidence {
            Evidence::Fish { fins, .. } if !fins.is_empty() => vec![(Term::Fin, fins.clone())],
            Evidence::Chain { links, .. } if Proof::of(self, step).is_none() => of_wing(links),
            _ => Vec::new(),
        }
    }
}
