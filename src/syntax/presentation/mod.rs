//! How a setter shows a puzzle, apart from what its rules mean: drawings, the colours of rules, and fog.

mod artwork;
mod cosmetic;
mod drawn;
mod figures;
mod fog;
mod grouping;
mod headers;
pub(crate) mod reading;
mod secrets;
pub(crate) mod writing;

use std::collections::BTreeMap;

use model::rules::{Color, Rule};

pub use self::cosmetic::{Cosmetic, CosmeticForm, Style};
pub(crate) use self::cosmetic::{FARTHEST, LONGEST_LABEL, MOST_COSMETICS, MOST_POINTS, too_many_cosmetics};
pub use self::drawn::drawn_cosmetics;
pub(crate) use self::fog::FogTrigger;
pub use self::fog::{Fog, LIGHT_KEY, TRIGGER_KEY};
pub(crate) use self::grouping::grouped_by_style;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Presentation {
    /// In the order of painting, within each layer.
    pub cosmetics: Vec<Cosmetic>,
    pub rule_colors: BTreeMap<Rule, Color>,
    pub fog: Option<Fog>,
}

impl Presentation {
    pub const NONE: &Self = &Self { cosmetics: Vec::new(), rule_colors: BTreeMap::new(), fog: None };

    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.cosmetics.extend(other.cosmetics);
        self.rule_colors.extend(other.rule_colors);
        self.fog = self.fog.take().or(other.fog);
    }
}
