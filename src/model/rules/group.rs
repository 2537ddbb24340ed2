//! Cells that may not repeat a value.

use std::fmt;

/// Cells whose values all differ. With fewer cells than values, no value has to be among them.
#[derive(Debug, PartialEq, Eq)]
pub struct Group {
    /// As a sentence names it, such as `row 3`.
    pub name: String,
    /// In reading order.
    pub cells: Vec<usize>,
    /// The index of the rule that adds it.
    pub rule: Option<usize>,
}

/// Houses are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    Row,
    Column,
    /// A box, or a region in its place.
    Box,
    /// One that a rule adds.
    Extra,
}

/// A group that holds every value, so that a value with one place left in it goes there.
#[derive(Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// Among the houses of its kind, from 1.
    pub number: usize,
    pub group: Group,
}

impl std::ops::Deref for House {
    type Target = Group;

    fn deref(&self) -> &Group {
        &self.group
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
