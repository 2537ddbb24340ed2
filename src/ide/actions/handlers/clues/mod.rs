//! A setter's work on the clues.

pub mod add_clues;
pub mod change_clue;
pub mod common;
pub mod keep_pattern;
pub mod minimise;
pub mod show_clash;
pub mod show_differences;
pub mod show_redundant;
