//! A file or a folder for each command.

pub(crate) mod check;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod download;
pub(crate) mod explain;
pub(crate) mod format;
pub(crate) mod generate;
mod grading;
pub(crate) mod print;
pub(crate) mod rate;
pub(crate) mod select;
pub(crate) mod solve;
