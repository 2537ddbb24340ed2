//! What a key does to the cells, before it is turned into edits.

use crate::digits::Digits;

#[derive(Clone)]
pub(super) enum Content {
    Value(u8),
    Marks(Digits),
    /// What has been typed between braces so far.
    OpenMarks(String),
}

/// Where the cursor is to be, by cell.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Before(usize),
    After(usize),
    /// So many bytes past the opening brace.
    InMarks(usize, usize),
}

/// What a key does at one cursor.
pub(super) struct Stroke {
    pub writes: Vec<(usize, Content)>,
    pub landing: Landing,
    pub refusal: Option<String>,
}

impl Stroke {
    pub fn new(writes: impl IntoIterator<Item = (usize, Content)>, landing: Landing) -> Self {
        Self { writes: writes.into_iter().collect(), landing, refusal: None }
    }
}
