//! Which ratings and techniques a new puzzle can have at all, and why not the others.

use model::GridShape;

use super::range::RatingRange;
use super::work::LEAST_THAT_IS_WORK;
use crate::search::order;
use crate::search::order::{Attempt, RuleClass};
use crate::technique::Technique::*;
use crate::technique::{Technique, Techniques};

/// From here on a larger pattern rates higher, which fills the gaps between techniques.
const FIRST_OPEN_RATING: u8 = 40;
/// A hidden single in a line.
const LINE_SINGLE: u8 = 15;
/// What further houses or cells make of the ratings of a rule's steps, below those.
const OF_LARGER_RULE_STEPS: [u8; 8] = [20, 23, 24, 30, 31, 36, 37, 38];
/// It would take a proof of millions of steps.
const BEYOND_THE_SCALE: u8 = 150;

/// The size below which the rest of the house, or the other lines, make a pattern that is tried sooner.
const LEAST_SIZES: [(Technique, usize); 7] = [
    (HiddenPair, 5),
    (NakedTriple, 6),
    (Swordfish, 6),
    (HiddenTriple, 7),
    (NakedQuad, 8),
    (Jellyfish, 8),
    (HiddenQuad, 9),
];

/// Simpler steps so nearly always do their work that climbing hardly ever finds a classic puzzle up to 9x9 that needs one.
const TOO_RARE: &[Technique] = &[FrankenXWing, MutantXWing, XChain, XCycle, SkLoop, MultiSectorSet, Nested];
/// Climbing finds these in a classic 9x9, but seldom within a minute.
const SLOW: [Technique; 2] = [Nishio, DynamicPlus];

/// The puzzles of one shape, under one sort of rules.
#[derive(Clone, Copy)]
pub struct Attainable<'a> {
    pub shape: &'a GridShape,
    pub rule_class: RuleClass,
}

impl Attainable<'_> {
    /// Why none of them has one of the ratings and needs one of the techniques.
    pub fn impossibility(self, ratings: RatingRange, techniques: Option<Techniques>) -> Option<String> {
        self.obstacle_to_rating(ratings).or_else(|| self.obstacle_to_use(techniques?, ratings))
    }

    pub fn takes_minutes(self, techniques: Techniques) -> bool {
        self.is_classic() && self.shape.digit_count() == 9 && techniques.iter().all(|it| SLOW.contains(&it))
    }

    /// No puzzle whose path uses one of the techniques rates lower.
    pub fn ratings_with(self, techniques: Techniques) -> RatingRange {
        RatingRange { least: order::least_rating_with(techniques, self.rule_class), ..RatingRange::ALL }
    }

    fn is_classic(self) -> bool {
        self.rule_class == RuleClass::Classic
    }

    /// Every classic 4x4 falls to singles in boxes, and decades of search have found no 9x9 above 11.9.
    fn highest_rating(self) -> u8 {
        match self.shape.digit_count() {
            4 if self.is_classic() => HiddenSingle.rating(),
            ..=9 if self.is_classic() => 119,
            _ => BEYOND_THE_SCALE - 1,
        }
    }

    fn has_rating(self, tenths: u8, scale: &[Attempt]) -> bool {
        let has_short_chutes =
            self.shape.box_shape().is_some_and(|boxes| boxes.sides().iter().all(|&side| side <= 3));
        let is_of = |attempt: &Attempt| attempt.finds.iter().any(|technique| technique.rating() == tenths);
        match tenths {
            _ if tenths > self.highest_rating() => false,
            // Among three boxes, a direct pointing places the same digit.
            _ if tenths == DirectClaiming.rating() => !(self.is_classic() && has_short_chutes),
            // So short a loop is a fish, a subset or three strong links.
            _ if tenths == XCycle.rating() => !self.is_classic(),
            LINE_SINGLE | FIRST_OPEN_RATING.. => true,
            LEAST_THAT_IS_WORK.. if self.rule_class == RuleClass::Other => true,
            _ => scale.iter().any(is_of) || (!self.is_classic() && OF_LARGER_RULE_STEPS.contains(&tenths)),
        }
    }

    fn name(self) -> String {
        format!("{}{} puzzle", if self.is_classic() { "classic " } else { "" }, self.shape.size_name())
    }

    fn obstacle_to_rating(self, ratings: RatingRange) -> Option<String> {
        let scale = order::on_the_scale(self.rule_class);
        let exists = |&tenths: &u8| self.has_rating(tenths, &scale);
        if (ratings.least..=ratings.most).any(|tenths| exists(&tenths)) {
            return None;
        }
        let [below, above] = [(0..ratings.least).rfind(exists), (ratings.most..u8::MAX).find(exists)]
            .map(|tenths| tenths.map(RatingRange::only));
        let name = self.name();
        Some(match (below, above) {
            (Some(below), Some(above)) => {
                format!("no {name} is rated {ratings}; the nearest ratings are {below} and {above}")
            }
            (Some(below), None) => format!("no {name} is known to rate above {below}"),
            (None, above) => format!("no puzzle rates below {}", above?),
        })
    }

    fn obstacle_to_use(self, wanted: Techniques, ratings: RatingRange) -> Option<String> {
        let causes: Option<Vec<_>> = wanted.iter().map(|technique| self.why_unused(technique)).collect();
        if let Some(causes) = causes {
            return causes.into_iter().next();
        }
        let needed = self.ratings_with(wanted);
        let least = RatingRange::only(needed.least);
        if needed.least > self.highest_rating() {
            Some(format!("no {} is hard enough to need that technique", self.name()))
        } else if needed.shared_with(ratings).is_none() {
            let (asked, difficulty) = (RatingRange::only(ratings.most), needed.easiest());
            Some(format!(
                "a puzzle that needs that technique is {difficulty} or harder and rates at least {least}, but this order ends at {asked}"
            ))
        } else {
            None
        }
    }

    fn why_unused(self, technique: Technique) -> Option<String> {
        let (name, size) = (technique.name(), self.shape.digit_count());
        let finds = |attempt: &Attempt| attempt.finds.contains(technique);
        let sooner = match technique {
            FinnedXWing => Some(GroupedTurbotFish),
            SashimiXWing => Some(Skyscraper),
            RemotePair if self.is_classic() => Some(SimpleColoring),
            _ => None,
        };
        let least_size = LEAST_SIZES.iter().find(|&&(own, least)| own == technique && size < least);
        Some(
            if order::on_the_scale(self.rule_class).iter().any(|attempt| attempt.is_direct && finds(attempt))
            {
                let plain = name.trim_start_matches("direct-");
                format!(
                    "'explain' never uses {name}, which is two steps in one and only counts for ratings; ask for {plain}, or for a rating"
                )
            } else if !order::in_a_path(self.rule_class).iter().any(finds) {
                format!("'explain' does not look for {name} under these rules")
            } else if let Some(sooner) = sooner {
                let sooner = sooner.name();
                format!(
                    "'explain' never uses {name}: it finds the same sooner, as {sooner} or the like; ask for that"
                )
            } else if let Some((_, least)) = least_size {
                format!(
                    "'explain' never uses {name} below {least}x{least}: a simpler pattern always shows the same"
                )
            } else if self.is_classic() && size <= 9 && TOO_RARE.contains(&technique) {
                let family = technique.family().name();
                format!(
                    "'explain' needs {name} too seldom for a search to find such a puzzle; ask for its family, {family}"
                )
            } else {
                return None;
            },
        )
    }
}
