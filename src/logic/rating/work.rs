//! How much work a variant is. A classic puzzle has a few hard steps among singles, so its hardest step rates it. In a
//! variant, the time goes into dozens of steps that are all about as hard.

use model::rules::kinds::{FALLING, RISING, WINDOKU, is_frame};
use model::rules::{Cells, Rule, Rules};

use crate::search::order::RuleClass;

/// In tenths. Below this are singles and what one rule plainly allows, which a solver writes down without a pause.
pub(super) const LEAST_THAT_IS_WORK: u8 = 26;
/// Work is counted in rounds of steps with this rating. A harder one counts by its square.
const UNIT: u32 = 30;
/// The rating of no work at all, and what each doubling adds.
const BASE: u32 = 20;
const ADDED_FOR_A_DOUBLING: u32 = 7;
const USUAL_CELLS: usize = 81;

pub(super) struct Work {
    /// In halves. A rule that nothing in the grid shows has to be tried on every cell, so it makes each search longer.
    weight: u32,
    /// A larger grid is more of the same, and no harder for that. At least [`USUAL_CELLS`].
    cell_count: usize,
    done: u32,
}

impl Work {
    pub fn under(rules: &Rules) -> Self {
        let is_unseen = |rule: &Rule| {
            let is_drawn = is_frame(&rule.kind) || [&RISING, &FALLING, &WINDOKU].contains(&&*rule.kind);
            rule.kind.cells == Cells::Everywhere && !is_drawn
        };
        let weight = match RuleClass::of(rules) {
            RuleClass::Other if rules.variant_rules.iter().any(is_unseen) => 3,
            RuleClass::Other => 2,
            _ => 0,
        };
        Self { weight, cell_count: rules.shape.cell_count().max(USUAL_CELLS), done: 0 }
    }

    pub fn add_round(&mut self, rating: u8) {
        if rating >= LEAST_THAT_IS_WORK {
            self.done += self.weight * u32::from(rating).pow(2);
        }
    }

    /// In tenths, or 0 if there was none.
    pub fn rating(&self) -> u8 {
        if self.done == 0 {
            return 0;
        }
        // In whole numbers, so that every machine agrees. A power's logarithm counts fractions of a doubling.
        const SCALE: u128 = 1 << 6;
        let done = SCALE * u128::from(self.done) * USUAL_CELLS as u128 / self.cell_count as u128;
        let rounds = SCALE + done / u128::from(2 * UNIT * UNIT);
        let tenths =
            rounds.saturating_pow(ADDED_FOR_A_DOUBLING).ilog2() - ADDED_FOR_A_DOUBLING * SCALE.ilog2();
        (BASE + tenths) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_doubling_adds_as_much() {
        let after = |rounds: usize, rating: u8| {
            let mut work = Work { weight: 2, cell_count: USUAL_CELLS, done: 0 };
            (0..rounds).for_each(|_| work.add_round(rating));
            work.rating()
        };
        assert_eq!([1, 3, 7, 15, 63].map(|rounds| after(rounds, 30)), [27, 34, 41, 48, 62]);
        assert_eq!((after(4, 60), after(100, 25)), (after(16, 30), 0));
    }
}
