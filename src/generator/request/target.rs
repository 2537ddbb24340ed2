//! What the solving of a new puzzle is to be like, and how far a puzzle is from that.

use logic::{RatingRange, Standing, Techniques};
use model::{Budget, Grid, Interrupted};

use crate::local_search::estimates::AfterSingles;

/// A puzzle with the wrong rating is further off than any with the right one.
const WRONG_RATING: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub ratings: RatingRange,
    /// Its path must use one of these.
    pub techniques: Option<Techniques>,
    /// Set for the hardest targets, where rating is slow: a puzzle is rated only if singles refute at most so many in a
    /// hundred of its candidates.
    most_refuted: Option<usize>,
}

impl Target {
    /// `implied` has the ratings that go with the techniques too.
    pub fn new(
        ratings: RatingRange,
        techniques: Option<Techniques>,
        implied: RatingRange,
        is_classic_nine: bool,
    ) -> Self {
        let most_refuted = match implied.least_value() {
            _ if !is_classic_nine => None,
            9.5.. => Some(8),
            9.2.. => Some(20),
            9.0.. if techniques.is_some() => Some(10),
            8.0.. if techniques.is_some() && !ratings.has_ceiling() => Some(30),
            _ => None,
        };
        Self { ratings, techniques, most_refuted }
    }

    /// Then no puzzle that is drawn at random is worth rating.
    pub fn is_beyond_chance(self) -> bool {
        self.most_refuted.is_some()
    }

    /// For a puzzle with one solution, as are the others. 0 if it meets the target.
    pub fn distance(self, puzzle: &Grid, budget: &Budget) -> Result<usize, Interrupted> {
        let Some(most) = self.most_refuted else { return self.distance_by_logic(puzzle, budget) };
        budget.check()?;
        let refuted = AfterSingles::of(puzzle)
            .map_or(100, |after_singles| after_singles.refuted_per_hundred(puzzle.rules()));
        Ok(if refuted <= most && self.is_met_by(puzzle, budget)? { 0 } else { 1 + refuted })
    }

    fn distance_by_logic(self, puzzle: &Grid, budget: &Budget) -> Result<usize, Interrupted> {
        match logic::distance_to_rating(puzzle, self.ratings, budget)? {
            0 => self.techniques.map_or(Ok(0), |wanted| logic::distance_to_use(puzzle, wanted, budget)),
            distance => Ok(WRONG_RATING + distance),
        }
    }

    pub fn is_met_by(self, puzzle: &Grid, budget: &Budget) -> Result<bool, Interrupted> {
        Ok(self.ratings.standing_of(puzzle, budget)? == Standing::Within
            && self.has_technique_in(puzzle, budget)?)
    }

    pub fn has_technique_in(self, puzzle: &Grid, budget: &Budget) -> Result<bool, Interrupted> {
        self.techniques.map_or(Ok(true), |wanted| logic::path_uses(puzzle, wanted, budget))
    }
}
