//! What a setter can see in place of the true candidates: those that are left when a person has used all the clues.

use generator::setter::deduced::deduced_candidates;
use model::phrases::counted;
use model::{Budget, Grid};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Deductions {
    summary: String,
    /// False if the budget ended first. What is ruled out is still in no solution.
    pub(crate) is_complete: bool,
    /// For each cell, the values that logic leaves. A blank whose digit it finds has one, and a filled cell has none.
    candidates: Vec<Vec<u8>>,
}

impl Deductions {
    pub(crate) fn of(puzzle: &Grid, budget: &Budget) -> Self {
        let found = deduced_candidates(puzzle, budget);
        let progress = match found.placed_count {
            count if count == puzzle.blanks().count() => "logic fills the grid".to_owned(),
            0 => "logic places no digit".to_owned(),
            count => format!("logic places {}", counted(count, "digit")),
        };
        Self {
            summary: if found.is_complete { progress } else { format!("{progress} in the time allowed") },
            is_complete: found.is_complete,
            candidates: found.values.iter().map(|values| values.iter().collect()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use testing::{unlimited, variant_in};

    use super::*;

    #[test]
    fn a_digit_that_is_found_is_the_one_candidate_of_its_cell() {
        let found = Deductions::of(&variant_in("..34.412..434321"), &unlimited());
        assert_eq!((&*found.summary, found.is_complete), ("logic places 1 digit", true));
        assert_eq!(found.candidates[..5], [vec![1, 2], vec![1, 2], vec![], vec![], vec![3]]);
        assert_eq!(
            Deductions::of(&variant_in("1.34.412..434321"), &unlimited()).summary,
            "logic fills the grid"
        );
    }

    #[test]
    fn rules_take_candidates_away_only_as_far_as_time_allows() {
        let puzzle = variant_in(&format!("# cage: 3 r1c1-2\n{}", ".".repeat(16)));
        let found = Deductions::of(&puzzle, &unlimited());
        assert_eq!(found.summary, "logic places no digit");
        assert_eq!(found.candidates[..3], [[1, 2], [1, 2], [3, 4]]);
        let rushed = Deductions::of(&puzzle, &Budget::new(Duration::ZERO));
        assert_eq!(
            (&*rushed.summary, rushed.is_complete),
            ("logic places no digit in the time allowed", false)
        );
        assert_eq!(rushed.candidates[0], [1, 2, 3, 4]);
    }
}
