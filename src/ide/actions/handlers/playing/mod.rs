//! The lock, and a player's entries and pencil marks.

pub mod enter;
pub mod lock;
pub mod marks;
pub mod reset;
pub mod unlock;
