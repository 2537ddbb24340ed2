//! What a listed action will do, as data that can go to the editor and come back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    /// A value of a handler's type, by the name of that type.
    Perform { handler: String, details: Value },
    /// Shows further actions, and does nothing itself.
    Open(Menu),
}

/// An intent comes back only to the process that made it, so the name need not be stable.
fn name_of<H>() -> &'static str {
    std::any::type_name::<H>().rsplit("::").next().unwrap_or_default()
}

impl Intent {
    pub fn of<H: Serialize>(handler: H) -> Self {
        Self::Perform { handler: name_of::<H>().to_owned(), details: serde_json::json!(handler) }
    }

    /// `None` if it is for a handler of another type.
    pub(super) fn handler<H: DeserializeOwned>(&self) -> Option<H> {
        match self {
            Self::Perform { handler, details } if handler == name_of::<H>() => H::deserialize(details).ok(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    pub(super) subject: Subject,
    /// How many of its actions earlier pages have shown.
    pub(super) skipped: usize,
}

impl Menu {
    pub const FIRST: Self = Self::about(Subject::First);

    pub(super) const fn about(subject: Subject) -> Self {
        Self { subject, skipped: 0 }
    }
}

/// What the actions of a menu have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Subject {
    First,
    /// Whatever the first menu does not lead to.
    More,
    Values,
    Toggles,
    Marks,
    Clues,
    Patterns,
    NewRules,
    OldRules,
    Transforms,
    Conversions,
    Puzzles,
    Variants,
    Lessons,
    EmptyGrids,
}
