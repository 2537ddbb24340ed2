//! Solves as a person would, over candidates and houses, so that a technique serves every shape and variant.

mod cells;
mod chains;
mod collector;
mod combinations;
mod forcing;
mod grounds;
mod lists;
mod nearness;
mod paths;
mod patterns;
mod position;
mod premises;
mod pruning;
mod rating;
mod rating_range;
mod reach;
mod run;
mod search;
mod sequence;
mod step;
mod stranded;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variant;
mod walker;
mod wording;

/// What every technique needs.
mod prelude {
    pub(super) use super::cells::CellSet;
    pub(super) use super::collector::{Collector, Goal, Searched};
    pub(super) use super::combinations::{combinations, indices};
    pub(super) use super::position::Position;
    pub(super) use super::step::*;
    pub(super) use super::technique::Technique;
    pub(super) use crate::digits::Digits;
    pub(super) use crate::rules::HouseKind;
    pub(super) use crate::shape::MAX_SIZE;
}

pub(crate) use nearness::{distance_to_rating, distance_to_use, path_uses};
pub(crate) use paths::{Extent, all_steps, path, steps_to_next_digit};
pub(crate) use position::Start;
pub(crate) use rating::rate_unique;
pub use rating::{Difficulty, Rating, rate};
pub(crate) use rating_range::{RatingRange, Standing};
pub(crate) use reach::Reach;
pub(crate) use sequence::Sort;
pub(crate) use step::{Candidate, Fact, Node, Step};
pub(crate) use technique::{Technique, Techniques};
pub(crate) use wording::{Lit, Part, Words, listed};
