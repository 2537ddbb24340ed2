//! What a key does to the cells, before it is turned into edits.

use model::Digits;

#[derive(Clone)]
pub(super) enum Content {
    Value(u8),
    Marks(Digits),
    /// What has been typed between braces so far.
    OpenMarks(String),
}

impl Content {
    pub fn value(&self) -> Option<u8> {
        if let Self::Value(value) = *self { Some(value) } else { None }
    }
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
    /// Whether its value may be just the first digit of a number, and so rules out no marks yet.
    pub awaits_digit: bool,
}

impl Stroke {
    pub fn new(writes: impl IntoIterator<Item = (usize, Content)>, landing: Landing) -> Self {
        Self { writes: writes.into_iter().collect(), landing, refusal: None, awaits_digit: false }
    }
}
