//! How the format of f-puzzles holds each kind of rule.

/// The form of a kind's entries, with the key that they stand under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FPuzzlesForm {
    Flag(&'static str),
    /// A word in its list `negative`.
    Negative(&'static str),
    /// With `cells`, and the numbers as `value` or `values`.
    Group(&'static str),
    /// The same with this `value`.
    Letter(&'static str, &'static str),
    /// An entry for each `cell`.
    Each(&'static str),
    /// With a `cell` beside the grid.
    Outside(&'static str),
    Diagonal(&'static str),
    Lines(&'static str),
    Arrow(&'static str),
    Clone(&'static str),
    /// In the cells of its `grid`.
    Regions,
    GivenMarks,
    /// Other programs get it as extra regions.
    Groups,
    /// It can only be drawn and described.
    Lacking,
}

impl FPuzzlesForm {
    /// That of its list of entries.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Group(key)
            | Self::Letter(key, _)
            | Self::Each(key)
            | Self::Outside(key)
            | Self::Diagonal(key)
            | Self::Lines(key)
            | Self::Arrow(key)
            | Self::Clone(key) => Some(key),
            _ => None,
        }
    }
}
