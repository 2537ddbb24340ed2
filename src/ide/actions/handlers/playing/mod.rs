//! The lock, a player's entries, pencil marks and other notes, and the way from puzzle to puzzle.

pub mod enter;
pub mod go;
pub mod lock;
pub mod marks;
mod notes;
pub mod reset;
pub mod unlock;
