//! The rules of one puzzle as a value: its houses, its no-repeat groups, the peers of each cell, and the constraints
//! that a variant adds. Each kind of constraint has a file of its own, and a line in [`words`].

mod constraint;
mod diagonal;
mod figure;
mod group;
mod topology;
mod value;
mod words;

#[cfg(test)]
pub(crate) use constraint::Constraint;
pub(crate) use constraint::Constraints;
pub(crate) use figure::{CELL, Figure, Spot};
pub(crate) use group::{Group, House, HouseKind};
pub(crate) use topology::Topology;
pub(crate) use value::Rules;
