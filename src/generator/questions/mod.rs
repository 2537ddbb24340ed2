//! What a setter asks about a puzzle's rules and clues together. Each answer is as good as its budget allows, and true
//! however early that ends.

pub(crate) mod candidates;
pub(crate) mod clash;
pub(crate) mod completion;
mod cover;
pub(crate) mod parts;
pub(super) mod rounds;
pub(crate) mod spare;
#[cfg(test)]
mod tests;
