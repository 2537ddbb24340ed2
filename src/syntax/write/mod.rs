//! Puzzles back to text: changed in place, tidied in their own style, or printed in another layout.

mod convert;
mod dividers;
mod format;
mod headers;
mod lists;
mod map_edits;
mod presentation_edits;
mod print;
mod revision;
mod rewrite;
mod rule_edits;
mod table;
mod variant_header;

pub use self::format::formatted_sections;
pub(crate) use self::lists::removal;
pub use self::print::{Layout, Sheet, lock_header, print_candidates_with, print_locked};
