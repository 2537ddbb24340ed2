//! The techniques that are a fixed pattern, a file for each family.

pub(super) mod coloring;
pub(super) mod complex_fish;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod sectors;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod templates;
pub(super) mod wings;
