//! Why a step holds: as a numbered proof if it is a chain, and else in sentences.

use model::Digits;

use super::Wording;
use super::highlights::{CandidateHighlight, Highlights};
use super::proof::Proof;
use crate::step::Step;

pub struct Explanation {
    pub lines: Vec<String>,
    pub highlights: Vec<CandidateHighlight>,
}

impl Wording<'_> {
    /// The reasoning and its conclusions, in lines.
    pub fn reason(self, step: &Step) -> Vec<String> {
        match Proof::of(self, step) {
            Some(proof) => proof.lines,
            None => self.pattern(step, &self.outcome(step)),
        }
    }

    /// The same, and those of the `candidates` of each cell that it speaks of.
    pub fn explanation(self, step: &Step, candidates: &[Digits]) -> Explanation {
        let (lines, mut highlights) = match Proof::of(self, step) {
            Some(proof) => (proof.lines, proof.highlights),
            None => (self.pattern(step, &self.outcome(step)), Highlights::default()),
        };
        highlights.add_pattern(step, self.rules.shape.all_values());
        highlights.0.retain(|highlight| candidates[highlight.cell].contains(highlight.value));
        Explanation { lines, highlights: highlights.0 }
    }
}
