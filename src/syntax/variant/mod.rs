//! The headers that state a variant's rules. They are read strictly, and a fault is blamed on its token.

mod code;
mod drawn;
mod items;
mod maps;
mod names;
mod picked;
mod reading;
mod region_map;
mod statement;
mod vocabulary;
mod words;

pub(crate) use self::code::names_word;
pub use self::code::span_in;
pub use self::drawn::{drawn_rules, rule_on_picks, sketched_rule};
pub(crate) use self::items::{NO_RUN, cells_of_run};
pub(crate) use self::maps::{region_headers, region_labels};
pub(crate) use self::names::{kind_called, names_a_variant};
pub(crate) use self::reading::{RuleHeaders, may_remove_boxes, misplaced_rules};
pub use self::region_map::RegionMap;
pub use self::statement::{Packing, Statement, Suspicion, WrittenRule};
pub use self::vocabulary::{HeaderPart, header_parts, is_reserved_key, keys, variant_words};
pub(crate) use self::words::{Meaning, meaning, says_classic, words_in};
pub use self::words::{UNKNOWN, variant_named};
