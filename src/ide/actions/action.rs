//! What an action is: its kind, what it intends, and what comes of it.

use serde::{Deserialize, Serialize};

use super::clues::ClueWork;
use super::marks::Marking;
use super::menu::Menu;
use super::transform::Transform;
use crate::budget::Interrupted;
use crate::grid::Grid;
use crate::ide::{Cursor, Revealed};
use crate::logic::Difficulty;
use crate::syntax::{Edit, Layout, Place, Section, Span};

macro_rules! kinds {
    ($($constant:ident $name:literal)*) => {
        $(pub(crate) const $constant: &str = concat!("refactor.rewrite.sudoku.", $name);)*
        pub(crate) const KINDS: &[&str] = &[QUICKFIX, $($constant),*];
    };
}

pub(crate) const QUICKFIX: &str = "quickfix";
kinds! {
    FILL "fill" SOLVE "solve" GENERATE "generate" HINT "hint" EXPLAIN "explain" MARKS "marks" LOCK "lock"
    UNLOCK "unlock" RESET "reset" CHECK "check" CLUE "clue" TRANSFORM "transform" CONVERT "convert"
    MORE "more"
}

/// What an action does, given the text and the selection that it was listed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Intent {
    Set {
        cell: usize,
        value: u8,
    },
    /// From a board, which leaves the givens of a locked puzzle alone.
    Enter {
        cell: usize,
        value: u8,
    },
    Fill,
    Solve,
    Hint,
    Check,
    Explain,
    Lock,
    Unlock,
    Reset,
    Marks(Marking),
    Clues(ClueWork),
    Transform(Transform),
    Convert {
        layout: Layout,
    },
    ReadOtherwise,
    Generate {
        size: usize,
        difficulty: Difficulty,
    },
    InsertEmpty {
        size: usize,
    },
    /// Shows further actions, and does nothing itself.
    Open(Menu),
}

impl Intent {
    pub fn is_insertion(self) -> bool {
        matches!(self, Self::Generate { .. } | Self::InsertEmpty { .. })
    }

    pub fn progress_title(self) -> &'static str {
        match self {
            Self::Generate { .. } => "Making a puzzle",
            Self::Hint | Self::Explain => "Looking for the next step",
            Self::Clues(_) => "Testing the clues",
            Self::Fill | Self::Solve | Self::Check => "Solving the puzzle",
            _ => "Changing the puzzles",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub title: String,
    pub kind: String,
    pub intent: Intent,
    /// Performing it is sure to give edits at once, and nothing else. Otherwise it may take long, or end in a message.
    pub is_instant: bool,
    pub is_preferred: bool,
    /// The cell whose diagnostics it mends.
    pub mends: Option<Span>,
    /// Kept out of the menu unless the request names this kind, or one within it.
    pub(super) shown_on_request_for: Option<String>,
}

impl Action {
    pub(super) fn new(title: impl Into<String>, kind: impl Into<String>, intent: Intent) -> Self {
        let (title, kind) = (title.into(), kind.into());
        Self {
            title,
            kind,
            intent,
            is_instant: true,
            is_preferred: false,
            mends: None,
            shown_on_request_for: None,
        }
    }

    pub(super) fn slow(title: impl Into<String>, kind: impl Into<String>, intent: Intent) -> Self {
        Self { is_instant: false, ..Self::new(title, kind, intent) }
    }

    pub(super) fn on_request_if(self, is_hidden: bool) -> Self {
        Self {
            shown_on_request_for: is_hidden.then(|| self.kind.clone()).or(self.shown_on_request_for),
            ..self
        }
    }

    pub(super) fn is_wanted(&self, only: Option<&[String]>) -> bool {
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
pub(super) fn is_within(kind: &str, parent: &str) -> bool {
    parent.is_empty()
        || kind.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[derive(Debug, Default)]
pub(crate) struct Change {
    /// In reading order, and not overlapping.
    pub edits: Vec<Edit>,
    /// The puzzles that the edits are meant to change, in reading order, and one that they are meant to add.
    pub(super) touched: Vec<Touched>,
    pub(super) inserted: Option<Grid>,
    /// Something to tell the user once the edits are made.
    pub notice: Option<String>,
    pub cursor: Option<Cursor>,
    pub revealed: Option<Revealed>,
    /// Plain text to open beside the document.
    pub page: Option<String>,
}

#[derive(Debug)]
pub(super) struct Touched {
    pub place: Place,
    /// The cells that it is to show, unless it is to be read anew.
    pub grid: Option<Grid>,
}

impl Change {
    pub(super) fn new(section: &Section, grid: Option<&Grid>, edits: Vec<Edit>) -> Self {
        Self {
            edits,
            touched: vec![Touched { place: section.place(), grid: grid.cloned() }],
            ..Self::default()
        }
    }

    /// Writes the cells where they stand.
    pub(super) fn of_cells(section: &Section, grid: &Grid) -> Self {
        Self::new(section, Some(grid), section.edits_to(grid))
    }
}

impl From<Revealed> for Change {
    fn from(revealed: Revealed) -> Self {
        Self { notice: Some(revealed.message.clone()), revealed: Some(revealed), ..Self::default() }
    }
}

/// Why an action made no change.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Because(String),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("this action does not apply here")]
    Inapplicable,
}
