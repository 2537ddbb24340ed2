//! Adding, removing and correcting a variant's rules.

pub mod add_rule;
pub mod edits;
pub mod read_drawings;
pub mod remove_rule;
pub mod respell;
pub mod tools;
