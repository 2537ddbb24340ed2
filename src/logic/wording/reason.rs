//! Why a step holds: as a numbered proof if it is a chain, and else in sentences.

use model::Digits;

use super::Words;
use super::highlights::Lit;
use super::proof::Proof;
use crate::step::Step;

impl Words<'_> {
    /// The reasoning and its conclusions, in lines.
    pub fn reason(self, step: &Step) -> Vec<String> {
        match Proof::of(self, step) {
            Some(proof) => proof.lines,
            None => self.pattern(step, &self.outcome(step)),
        }
    }

    /// Those of the `candidates` of each cell that the reason speaks of.
    pub fn lit(self, step: &Step, candidates: &[Digits]) -> Vec<Lit> {
        let mut lighting = Proof::of(self, step).map(|proof| proof.lighting).unwrap_or_default();
        lighting.add_pattern(step, Digits::up_to(self.rules.shape.size()));
        lighting.0.retain(|lit| candidates[lit.cell].contains(lit.value));
        lighting.0
    }
}
