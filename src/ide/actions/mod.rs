//! Code actions. Listing them is quick, and says only what each intends; performing one makes the edits.

mod complete;
mod convert;
mod insert;
mod repair;
mod selection;
mod several;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::verdict::glance;
use super::{Analysis, Text};
use crate::budget::{Budget, Interrupted};
use crate::generator::Symmetry;
use crate::grid::Shape;
use crate::syntax::{Edit, Layout, Point, Section, Span};

pub(crate) const QUICKFIX: &str = "quickfix";
pub(crate) const FILL: &str = "refactor.rewrite.sudoku.fill";
pub(crate) const SOLVE: &str = "refactor.rewrite.sudoku.solve";
pub(crate) const CONVERT: &str = "refactor.rewrite.sudoku.convert";
pub(crate) const GENERATE: &str = "refactor.rewrite.sudoku.generate";

/// Everything that an action depends on.
pub(crate) struct Context<'a> {
    pub text: &'a dyn Text,
    pub analysis: &'a Analysis,
    /// The section at the start of the selection.
    pub section: Section,
    pub selection: Range<Point>,
    pub default_shape: Shape,
    pub symmetry: Symmetry,
    pub seed: u64,
}

/// What an action does, given the text and the selection that it was listed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Intent {
    Set { cell: usize, value: u8 },
    Fill,
    Solve,
    Convert { layout: Layout },
    ReadOtherwise,
    Generate { size: usize },
    InsertEmpty { size: usize },
}

impl Intent {
    pub fn progress_title(self) -> &'static str {
        match self {
            Self::Generate { .. } => "Making a puzzle",
            Self::Convert { .. } => "Converting",
            _ => "Solving the puzzle",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub title: String,
    pub kind: String,
    pub intent: Intent,
    /// Performing it is sure to give edits at once. Otherwise it may take long, or end in a message.
    pub is_instant: bool,
    /// The cell whose diagnostics it mends.
    pub mends: Option<Span>,
    /// Kept out of the menu unless the request names this kind, or one within it.
    shown_on_request_for: Option<String>,
}

impl Action {
    fn new(title: impl Into<String>, kind: impl Into<String>, intent: Intent) -> Self {
        Self {
            title: title.into(),
            kind: kind.into(),
            intent,
            is_instant: true,
            mends: None,
            shown_on_request_for: None,
        }
    }

    fn is_wanted(&self, only: Option<&[String]>) -> bool {
        let unlocks =
            |asked: &str| self.shown_on_request_for.as_ref().is_none_or(|kind| is_within(asked, kind));
        match only {
            Some(only) if !only.is_empty() => {
                only.iter().any(|asked| is_within(&self.kind, asked) && unlocks(asked))
            }
            _ => self.shown_on_request_for.is_none(),
        }
    }
}

/// Whether a dotted kind is `parent` or one of its parts.
fn is_within(kind: &str, parent: &str) -> bool {
    parent.is_empty()
        || kind.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[derive(Debug, Default)]
pub(crate) struct Change {
    /// In reading order, and not overlapping.
    pub edits: Vec<Edit>,
    /// Something to tell the user once the edits are made.
    pub notice: Option<String>,
}

impl Change {
    fn new(edits: Vec<Edit>) -> Self {
        Self { edits, notice: None }
    }
}

/// Why an action made no change.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Unsolvable(String),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("this action does not apply here")]
    Inapplicable,
}

impl Context<'_> {
    /// The actions of the kinds in `only`, or the ordinary menu, most likely first.
    pub fn actions(&self, only: Option<&[String]>, budget: &Budget) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.selected_puzzle_count() > 1 {
            actions.extend(self.actions_on_several());
        } else if let Some(puzzle) = self.puzzle_at_cursor() {
            let budget = glance(puzzle.shape(), budget);
            actions.extend(self.other_reading(puzzle));
            actions.extend(self.repairs(puzzle, &budget));
            actions.extend(self.completions(&budget));
            actions.extend(self.conversions());
        }
        actions.extend(self.insertions());
        actions.retain(|action| action.is_wanted(only));
        actions
    }

    pub fn perform(&self, intent: Intent, budget: &Budget) -> Result<Change, Refusal> {
        let is_insertion = matches!(intent, Intent::Generate { .. } | Intent::InsertEmpty { .. });
        if self.selected_puzzle_count() > 1 && !is_insertion {
            return self.perform_on_several(intent, budget);
        }
        self.perform_on_one(intent, budget)
    }

    fn perform_on_one(&self, intent: Intent, budget: &Budget) -> Result<Change, Refusal> {
        match intent {
            Intent::Convert { layout } => self.convert(layout),
            Intent::ReadOtherwise => self.read_otherwise(),
            Intent::Set { cell, value } => self.set_cell(cell, value),
            Intent::Fill => self.fill(budget),
            Intent::Solve => self.solve(budget),
            Intent::Generate { size } => self.generate(size, budget),
            Intent::InsertEmpty { size } => self.insert_empty(size),
        }
    }
}
