//! Picks guesses among the variables that the latest conflicts were about.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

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
    rng: Option<ChaCha8Rng>,
}

impl Activity {
    pub fn new(variable_count: usize, seed: Option<u64>) -> Self {
        Self { by_variable: vec![0.0; variable_count], bump: 1.0, rng: seed.map(ChaCha8Rng::seed_from_u64) }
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

    /// Always that an option is true, which rules out far more than that it is false. `None` if every cell is decided.
    pub fn guess(&mut self, choices: &Choices, cell_count: usize, trail: &Trail) -> Option<Literal> {
        let cells = choices.open()[..cell_count].iter().copied();
        let cell = cells.clone().position(|digits| digits & (digits - 1) != 0)?;
        self.most_active(choices, trail).or_else(|| {
            // A decided cell wraps round to the greatest key.
            let key =
                |(cell, digits): (usize, u32)| (digits.count_ones().wrapping_sub(2) << 16) | cell as u32;
            let cell = (cells.enumerate().skip(cell).map(key).min()? & 0xffff) as usize;
            let digits = choices.open()[cell];
            let place = self.rng.as_mut().map_or(0, |rng| rng.random_range(0..digits.count_ones()));
            Some(choices.option(cell, bits(digits).nth(place as usize)?))
        })
    }

    /// Looking at every variable costs less than keeping a heap, since a guess decides hundreds of them.
    fn most_active(&self, choices: &Choices, trail: &Trail) -> Option<Literal> {
        if self.bump == 1.0 {
            return None;
        }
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
