//! Lines, places and edits in any text.

pub(crate) mod lines;
pub(crate) mod span;
