//! The techniques that a menu offers for practice, each with a sort of 9x9 puzzle that soon needs it.

use std::sync::LazyLock;

use logic::{Technique, Techniques};
use model::Shape;
use model::rules::Rules;

use crate::request::Request;
use crate::symmetry::Symmetry;
use crate::variant::drawn_variant::DrawnVariant;

/// A technique of variants is offered only if it is here.
const VARIANTS: &[(Technique, DrawnVariant)] = &[
    (Technique::RuleSingle, DrawnVariant::Kropki),
    (Technique::CageCombination, DrawnVariant::Killer),
    (Technique::RuleLimit, DrawnVariant::Thermo),
    (Technique::InniesAndOuties, DrawnVariant::Killer),
    (Technique::SharedNeighbour, DrawnVariant::Whisper),
    (Technique::RequiredDigit, DrawnVariant::Killer),
    (Technique::DigitClasses, DrawnVariant::Whisper),
    (Technique::RulePointing, DrawnVariant::Arrow),
    (Technique::Leftovers, DrawnVariant::Jigsaw),
    (Technique::LeastAndMost, DrawnVariant::Arrow),
    (Technique::WaysToFill, DrawnVariant::LittleKiller),
    (Technique::BlockingCell, DrawnVariant::Arrow),
    (Technique::DigitCount, DrawnVariant::Renban),
    (Technique::CaseSplit, DrawnVariant::Thermo),
];

/// These can be ordered, but often take more than a few seconds.
const SLOW: &[Technique] = &[
    Technique::MutantJellyfish,
    Technique::LargeFish,
    Technique::TuvwxyzWing,
    Technique::Rectangle5,
    Technique::ChainWithSets,
    Technique::AlignedPair,
    Technique::AlignedTriple,
    Technique::Template,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub technique: Technique,
    /// `None` for a classic puzzle.
    pub drawn_variant: Option<DrawnVariant>,
}

impl Lesson {
    /// By family, and always in the same order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| Technique::all().map(Lesson::of).filter(Lesson::is_soon_made).collect());
        &ALL
    }

    fn of(technique: Technique) -> Self {
        let drawn_variant = VARIANTS.iter().find(|(own, _)| *own == technique).map(|&(_, variant)| variant);
        Self { technique, drawn_variant }
    }

    fn is_soon_made(&self) -> bool {
        let request = self.request(Symmetry::default());
        !SLOW.contains(&self.technique) && !request.takes_minutes() && request.obstacle_in_order().is_none()
    }

    pub fn request(self, symmetry: Symmetry) -> Request {
        Request {
            drawn_variants: Vec::from_iter(self.drawn_variant),
            techniques: Techniques::named(self.technique.name()).ok(),
            ..Request::new(Rules::classic(Shape::CLASSIC), symmetry)
        }
    }
}
