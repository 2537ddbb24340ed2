//! Puzzles back to text: changed in place, tidied in their own style, or printed in another layout.

mod convert;
mod dividers;
mod format;
mod headers;
mod lists;
mod map_edits;
mod print;
mod revision;
mod rewrite;
mod rule_edits;
mod table;
mod variant_header;

pub(crate) use format::formatted_sections;
pub(super) use lists::removal;
pub(crate) use print::{Layout, Sheet, lock_header, print_candidates_with, print_locked};
