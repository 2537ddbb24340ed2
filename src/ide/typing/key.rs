//! The keys that editors pass on.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Key {
    Text(String),
    Paste(String),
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
        matches!(self, Self::Text(_) | Self::Paste(_) | Self::Backspace | Self::Delete)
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
