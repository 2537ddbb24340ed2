//! The rules of one puzzle as a value: its houses, its no-repeat groups, the peers of each cell, and the rules that a
//! variant adds. [`kinds`] has all that there is to say of each kind of rule.

mod badges;
mod color;
mod figure;
mod fpuzzles_form;
mod geometry;
mod group;
mod houses;
mod inspection;
mod kind;
mod kind_ref;
pub mod kinds;
mod naming;
mod notation;
mod pairs;
mod rule;
mod shared;
mod sketch;
mod topology;
mod variant_rules;
mod visibility;

pub use self::color::Color;
pub use self::figure::{CELL, Figure, Ink, Outline, Sign, Spot, in_cells, snapped};
pub use self::fpuzzles_form::FPuzzlesForm;
pub use self::geometry::{Geometry, centre_of};
pub use self::group::{Group, House, HouseKind};
pub use self::houses::HouseGrid;
pub use self::inspection::Breach;
pub use self::kind::{Blame, Cells, Kind, LARGEST_NUMBER, Numbers};
pub use self::kind_ref::KindRef;
pub use self::notation::{runs, runs_of_places};
pub use self::rule::Rule;
pub use self::shared::Rules;
pub use self::sketch::{Artwork, Bounds, arrowhead, outline_loops};
pub use self::topology::Topology;
pub use self::variant_rules::{MOST_CELLS_NAMED, MOST_RULES, VariantRules};
