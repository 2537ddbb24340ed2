//! What a setter asks about a puzzle's rules and clues together. Each answer is as good as its budget allows, and true
//! however early that ends.

pub mod candidates;
pub mod clash;
pub mod clues;
pub mod completion;
mod cover;
pub mod deduced;
pub mod parts;
mod rounds;
pub mod spare;
#[cfg(test)]
mod tests;
