//! The rules of one puzzle as a value: its houses, its no-repeat groups, the peers of each cell, and the rules that a
//! variant adds. [`kinds`] has all that there is to say of each kind of rule.

mod areas;
mod badges;
mod constraint;
mod context;
mod exchange;
mod figure;
mod group;
mod inspection;
mod kind;
pub mod kinds;
mod notation;
mod pairs;
mod rule;
mod shared;
mod sketch;
mod sums;
mod topology;
mod variant_rules;

pub use self::areas::{Balance, Combination, Equation, merged};
pub use self::constraint::{Demand, Edge};
pub use self::context::Setting;
pub use self::exchange::Exchange;
pub use self::figure::{CELL, Figure, Ink, Outline, Sign, Spot};
pub use self::group::{Group, House, HouseKind};
pub use self::inspection::Breach;
pub use self::kind::{Blame, Cells, Kind, LARGEST_NUMBER, Numbers};
pub use self::notation::runs;
pub use self::rule::Rule;
pub use self::shared::Rules;
pub use self::sums::sets_with_sum;
pub use self::topology::Topology;
pub use self::variant_rules::{Constraints, MOST_CELLS_NAMED, MOST_RULES};
