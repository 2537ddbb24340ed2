//! The keys that editors pass on.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Text(String),
    Paste(String),
    /// A line that was copied with nothing selected, which goes above the cursor's.
    PasteLine(String),
    /// Cutting with nothing selected.
    CutLine,
    Backspace,
    Delete,
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
}

impl Key {
    pub fn is_edit(&self) -> bool {
        !matches!(self, Self::Next | Self::Previous | Self::Left | Self::Right | Self::Up | Self::Down)
    }

    pub(super) fn is_enter(&self) -> bool {
        matches!(self, Self::Text(text) if text == "\n" || text == "\r\n")
    }

    /// Editors deal pasted lines out to as many cursors.
    pub(super) fn share(&self, index: usize, cursor_count: usize) -> Self {
        match self {
            Self::Paste(text) if cursor_count > 1 && text.lines().count() == cursor_count => {
                Self::Paste(text.lines().nth(index).unwrap_or_default().to_owned())
            }
            whole => whole.clone(),
        }
    }
}
