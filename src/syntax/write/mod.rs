//! Puzzles back to text: changed in place, tidied in their own style, or printed in another layout.

mod convert;
mod dividers;
mod format;
mod headers;
mod print;
mod rewrite;
mod table;

pub(super) use convert::removal;
pub(crate) use format::formatted_sections;
pub(crate) use print::{Layout, Sheet, print_candidates_with, print_locked};
