//! The headers that state a variant's rules. They are read strictly, and a fault is blamed on its token.

mod drawn;
mod items;
mod maps;
mod names;
mod picked;
mod reading;
mod statement;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

pub(crate) use drawn::{drawn_rules, rule_on_picks};
pub(super) use items::{NO_RUN, cells_of_run};
pub(super) use names::{kind_called, names_a_variant};
pub(super) use reading::{RuleHeaders, may_remove_boxes, misplaced_rules};
pub(crate) use statement::{Packing, Statement, Suspicion, WrittenRule};
pub(crate) use vocabulary::{HeaderPart, header_parts, keys, variant_words};
pub(super) use words::{Meaning, meaning, says_classic, words_in};
pub(crate) use words::{UNKNOWN, variant_named};
