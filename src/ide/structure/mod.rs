//! What concerns a whole document: its outline, its colours and its formatting.

pub(crate) mod colors;
pub(crate) mod formatting;
pub(crate) mod outline;
