//! Code actions. Listing them is quick, and says only what each intends; performing one makes the edits.

mod action;
mod answers;
mod change;
mod clue_work;
mod context;
mod dispatch;
mod editing;
mod guard;
mod handler;
pub(crate) mod handlers;
mod insertion;
mod intent;
mod listing;
mod menu;
mod obstacle;
mod registration;
mod ruling;
mod several;
mod teaching;
#[cfg(test)]
mod tests;

/// What most handlers need.
mod prelude {
    pub(super) use serde::{Deserialize, Serialize};

    pub(super) use super::action::{Action, QUICKFIX, Rank, kind};
    pub(super) use super::change::{Change, Refusal};
    pub(super) use super::context::Context;
    pub(super) use super::handler::Handler;
    pub(super) use super::intent::Subject;
    pub(super) use super::listing::Listing;
    pub(super) use crate::budget::Budget;
    pub(super) use crate::digits::Digits;
    pub(super) use crate::grid::Grid;
    pub(super) use crate::ide::Outcome;
    pub(super) use crate::syntax::Puzzle;
}

pub(crate) use action::Action;
pub(crate) use change::{Change, Refusal, Sharing};
pub(crate) use context::Context;
pub(crate) use dispatch::kinds;
pub(crate) use intent::{Intent, Menu};
