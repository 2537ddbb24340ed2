//! The commands, run as a user runs them.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod layouts;
mod logic;
mod print;
mod program;
