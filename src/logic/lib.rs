//! Solves as a person would, over candidates and houses, so that a technique serves every shape and variant.

mod chains;
mod flat_lists;
mod forcing;
mod paths;
mod patterns;
mod position;
mod rating;
mod search;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variant;
mod wording;

/// What every technique needs.
mod prelude {
    pub(super) use model::rules::HouseKind;
    pub(super) use model::{Digits, MAX_SIZE};

    pub(super) use super::patterns::combinations::{combinations, indices};
    pub(super) use super::position::Position;
    pub(super) use super::position::cell_set::CellSet;
    pub(super) use super::search::collector::{Collector, Goal, Searched};
    pub(super) use super::step::*;
    pub(super) use super::technique::Technique;
}

pub use self::paths::{Extent, all_steps, path, steps_to_next_digit};
pub use self::position::Start;
pub use self::rating::attainable::Attainable;
pub use self::rating::distance::{distance_to_rating, distance_to_use, path_uses};
pub use self::rating::range::{RatingRange, Standing};
pub use self::rating::{Difficulty, Rating, rate, rate_unique};
pub use self::search::order::RuleClass;
pub use self::step::{Blocker, Candidate, Fact, Node, Step};
pub use self::technique::{Technique, Techniques};
pub use self::wording::{CandidateHighlight, CandidateRole, Term, Wording};
