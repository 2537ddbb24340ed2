//! The kinds of strong link that chains are made of.

/// The strong links that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// A value with two places in a house.
    OneValue,
    /// A cell with two candidates.
    Pairs,
    /// Both.
    Mixed,
    /// Also a value whose places make two groups.
    Grouped,
    /// Almost locked sets alone.
    Sets,
    All,
}
