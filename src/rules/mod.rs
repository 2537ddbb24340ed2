//! The rules of one puzzle as a value: its houses, its no-repeat groups, the peers of each cell, and the rules that a
//! variant adds. [`kinds`] has all that there is to say of each kind of rule.

mod areas;
mod badges;
mod constraints;
mod demand;
mod figure;
mod group;
mod inspection;
pub(crate) mod kinds;
mod notation;
mod rule;
mod setting;
mod sketch;
mod sums;
mod topology;
mod value;

pub(crate) use areas::{Balance, Combination, Equation, merged};
pub(crate) use constraints::{Constraints, MOST_CELLS_NAMED, MOST_RULES};
pub(crate) use demand::{Demand, Edge};
pub(crate) use figure::{CELL, Figure, Ink, Outline, Sign, Spot};
pub(crate) use group::{Group, House, HouseKind};
pub(crate) use inspection::Breach;
pub(crate) use notation::runs;
pub(crate) use rule::{Blame, Cells, Exchange, Kind, LARGEST_NUMBER, Numbers, Rule};
pub(crate) use setting::Setting;
pub(crate) use sums::sets_with_sum;
pub(crate) use topology::Topology;
pub(crate) use value::Rules;
