//! The commands, run as a user runs them.

mod collections;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod curating;
mod download;
mod echoes;
mod files;
mod layouts;
mod logic;
mod markdown;
mod orders;
mod print;
mod program;
mod snapshots;
mod variants;
mod whole_puzzles;
