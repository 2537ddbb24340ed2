//! Puzzles back to text: changed in place, tidied in their own style, or printed in another layout.

mod convert;
mod description_edits;
mod dividers;
mod format;
mod frame;
mod headers;
mod lists;
mod map_edits;
mod presentation_edits;
mod print;
mod revision;
mod rewrite;
mod rule_edits;
mod sharing;
mod stretch;
mod table;
mod variant_header;

pub use self::description_edits::Description;
pub use self::format::formatted_sections;
pub use self::lists::joined;
pub(crate) use self::lists::{insertion_above, removal_of_header, start, value_span};
pub use self::print::{Layout, Sheet, lock_header, print_candidates_with, print_locked};
