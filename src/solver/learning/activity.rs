//! Picks guesses among the variables that the latest conflicts were about.

use super::choices::Choices;
use super::trail::{Literal, Trail};
use crate::bits::bits;

const CHUNK: usize = 16;
/// Each conflict counts so much more than the one before. Proofs here are long, and gain from a long memory.
const GROWTH: f32 = 1.006;
/// Refuting one of three or more options leaves nearly all of the search still to do.
const LOPSIDED_WEIGHT: f32 = 0.1;
const HIGHEST_BUMP: f32 = 1e20;

pub(super) struct Activity {
    by_variable: Vec<f32>,
    bump: f32,
}

impl Activity {
    pub fn new(variable_count: usize) -> Self {
        Self { by_variable: vec![0.0; variable_count], bump: 1.0 }
    }

    pub fn bump(&mut self, literal: Literal) {
        self.by_variable[literal.variable()] += self.bump;
    }

    pub fn decay(&mut self) {
        self.bump *= GROWTH;
        if self.bump > HIGHEST_BUMP {
            // Numbers that are nearly 0 are slow to work with.
            self.by_variable.iter_mut().for_each(|own| *own = own.trunc() / HIGHEST_BUMP);
            self.bump /= HIGHEST_BUMP;
        }
    }

    /// Looking at every variable costs less than keeping a heap, since a guess decides hundreds of them.
    pub fn most_active(&self, choices: &Choices, trail: &Trail) -> Option<Literal> {
        let (mut best, mut most) = (None, 0.0);
        for (chunk, activities) in self.by_variable.chunks(CHUNK).enumerate() {
            // Few chunks have anything more active, open or not.
            if activities.iter().fold(false, |any, &own| any | (own > most)) {
                let higher =
                    activities.iter().rev().fold(0_u32, |set, &own| set << 1 | u32::from(own > most));
                for variable in bits(higher).map(|place| chunk * CHUNK + place) {
                    let (literal, own) = (Literal::of(variable), self.by_variable[variable]);
                    if own <= most || trail.is_true(literal) || trail.is_false(literal) {
                        continue;
                    }
                    let score =
                        if choices.has_one_alternative(literal) { own } else { own * LOPSIDED_WEIGHT };
                    if score > most {
                        (best, most) = (Some(literal), score);
                    }
                }
            }
        }
        best
    }
}
