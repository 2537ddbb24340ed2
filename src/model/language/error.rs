//! A fault in a definition.

use std::sync::Arc;

use super::tree::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The code that `bytes` are in. It is empty until that is known.
    pub code: Arc<str>,
    pub bytes: Bytes,
    pub message: String,
    /// What probably belongs in their place.
    pub correction: Option<String>,
    /// Whether it is only too large or too deep.
    pub is_past_limit: bool,
}

impl Error {
    pub(super) fn new(bytes: Bytes, message: impl Into<String>) -> Self {
        Self { code: Arc::default(), bytes, message: message.into(), correction: None, is_past_limit: false }
    }

    pub(super) fn past_limit(bytes: Bytes, message: impl Into<String>) -> Self {
        Self { is_past_limit: true, ..Self::new(bytes, message) }
    }

    pub(super) fn suggesting(mut self, meant: Option<impl Into<String>>) -> Self {
        self.correction = meant.map(Into::into);
        if let Some(meant) = &self.correction {
            self.message += &format!("; it may be meant as '{meant}'");
        }
        self
    }
}
