//! What comes of an action: a change, or a refusal.

use model::{Grid, Interrupted};
use syntax::{Edit, Place, Section, joined};

use crate::{Cursor, Revealed};

#[derive(Debug, Default)]
pub struct Change {
    /// In reading order, and not overlapping.
    pub edits: Vec<Edit>,
    /// The puzzles that the edits are meant to change, in reading order, and one that they are meant to add.
    pub(super) touched: Vec<Touched>,
    pub inserted: Option<Grid>,
    /// Something to tell the user once the edits are made.
    pub notice: Option<String>,
    pub cursor: Option<Cursor>,
    pub revealed: Option<Revealed>,
    /// Plain text to open beside the document.
    pub page: Option<String>,
    pub sharing: Option<Sharing>,
    /// Whether a word is meant to give way to another.
    pub(super) corrects_words: bool,
    /// Whether its puzzle is meant to be left unfinished, or without a verdict.
    pub(super) may_add_problems: bool,
}

/// Something to take out of the editor.
#[derive(Debug)]
pub enum Sharing {
    /// To open in a browser, or else to copy.
    Link { address: String, opens: bool },
    /// Lines to copy.
    Post(String),
    /// A PNG file to save.
    Picture(Vec<u8>),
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

    /// Together with edits to the headers.
    pub(super) fn with_edits(mut self, edits: Vec<Edit>) -> Self {
        if !edits.is_empty() {
            self.edits = joined([edits, self.edits].concat());
        }
        self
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
pub enum Refusal {
    #[error("{0}")]
    Because(String),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("this action does not apply here")]
    Inapplicable,
}
