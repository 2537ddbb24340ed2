//! The techniques that are a fixed pattern, a file for each family.

pub(crate) mod coloring;
pub(crate) mod combinations;
pub(crate) mod complex_fish;
pub(crate) mod corners;
pub(crate) mod exclusion;
pub(crate) mod fish;
pub(crate) mod intersections;
pub(crate) mod sectors;
pub(crate) mod sets;
pub(crate) mod singles;
pub(crate) mod strong_links;
pub(crate) mod subsets;
pub(crate) mod templates;
pub(crate) mod wings;
