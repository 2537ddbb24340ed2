//! Code actions. Listing them is quick, and says only what each intends; performing one makes the edits.

mod action;
mod change;
mod context;
mod dispatch;
mod editing;
mod guard;
mod handler;
pub mod handlers;
mod intent;
mod listing;
mod menu;
mod registration;
mod several;
#[cfg(test)]
mod tests;
mod unavailable;

/// What most handlers need.
mod prelude {
    pub(super) use model::{Budget, Digits, Grid};
    pub(super) use serde::{Deserialize, Serialize};
    pub(super) use syntax::Puzzle;

    pub(super) use super::action::{Action, QUICKFIX, Rank, kind};
    pub(super) use super::change::{Change, Refusal};
    pub(super) use super::context::Context;
    pub(super) use super::handler::Handler;
    pub(super) use super::intent::Subject;
    pub(super) use super::listing::Listing;
    pub(super) use crate::Outcome;
}

pub use self::action::Action;
pub use self::change::{Change, Refusal, Sharing};
pub use self::context::Context;
pub use self::dispatch::kinds;
pub use self::intent::{Intent, Menu};
