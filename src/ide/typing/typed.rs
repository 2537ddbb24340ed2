//! What comes of a key.

use syntax::Edit;

/// In the text after the edits: a line, and the text before the cursor on it.
pub type Cursor = (usize, String);

pub struct Typed {
    pub edits: Vec<Edit>,
    /// One for each selection. One that is on no cell is left as it is.
    pub cursors: Vec<Option<Cursor>>,
    /// Why the key was refused.
    pub notice: Option<String>,
}
