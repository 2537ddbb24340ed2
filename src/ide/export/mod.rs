//! Puzzles for use outside the editor: links, previews and printed pages.

pub(crate) mod link;
pub(crate) mod preview;
pub mod print;
