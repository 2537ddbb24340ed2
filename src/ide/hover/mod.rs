//! Hover, completions and highlights for what is at the cursor.

pub(crate) mod cell;
pub(crate) mod header;
