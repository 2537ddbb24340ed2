//! Requests that no puzzle can meet, and why.

use logic::{RatingRange, Standing, Technique, Techniques};
use model::{Budget, Grid, Shape};

use super::Request;
use crate::variant::drawn_variant::DrawnVariant;

const UNFIT_TECHNIQUE: &str = "that technique does not hold under these rules";
const STEPS_TO_REFUTE_RULES: u64 = 10_000;

impl Request {
    /// Why no puzzle can meet it, as far as a quick look tells.
    pub fn impossibility(&self, budget: &Budget) -> Option<String> {
        self.obstacle_in_order().or_else(|| self.obstacle_in_rules(budget))
    }

    /// The same, as far as it takes no search.
    pub(crate) fn obstacle_in_order(&self) -> Option<String> {
        self.misfit()
            .or_else(|| self.pattern.as_ref()?.impossibility(&self.rules))
            .or_else(|| self.unreachable_target())
    }

    /// Whether a search of the usual length would most likely be in vain.
    pub fn takes_minutes(&self) -> bool {
        self.techniques.is_some_and(|wanted| self.attainable().takes_minutes(wanted))
    }

    /// Parts of the request that do not go together.
    fn misfit(&self) -> Option<String> {
        let is_unfit = |wanted: Techniques| {
            if self.drawn_variants.is_empty() {
                wanted.sound_under(&self.rules).is_empty()
            } else {
                wanted.without_uniqueness().is_empty()
            }
        };
        let is_jigsaw = self.drawn_variants.contains(&DrawnVariant::Jigsaw);
        if is_jigsaw && !self.rules.variant_rules.shape_within(&Shape::CLASSIC.into()).has_boxes() {
            Some("a jigsaw draws its own regions, so it cannot have others, or none".into())
        } else if is_jigsaw && !self.rules.shape.is_standard() {
            Some(format!(
                "new regions can be drawn only on one square grid, and this is a {}",
                self.rules.name()
            ))
        } else if !self.symmetry.fits(&self.rules.shape) && self.pattern.is_none() {
            Some(format!(
                "a {} does not have that symmetry; choose another, such as rotate180 or none",
                self.rules.name()
            ))
        } else if let Some(drawn_variant) = self.drawn_variants.first().filter(|_| self.pattern.is_some()) {
            Some(format!(
                "a new {} puzzle is drawn together with its givens, so it cannot follow a pattern; write its rules \
                 above the pattern instead",
                drawn_variant.name()
            ))
        } else if self.techniques?.is_only(Technique::Leftovers) && !is_jigsaw && self.rules.shape.has_boxes()
        {
            Some("only a jigsaw has leftovers; add --variant jigsaw".into())
        } else {
            self.techniques.is_some_and(is_unfit).then(|| UNFIT_TECHNIQUE.into())
        }
    }

    fn unreachable_target(&self) -> Option<String> {
        let Some(target) = self.target() else {
            let (difficulty, ratings) = (self.difficulty?, self.ratings?);
            return Some(format!(
                "{difficulty} puzzles are rated {}, so none is rated {ratings}",
                RatingRange::from(difficulty)
            ));
        };
        (self.may_be_rare() || self.pattern.is_some())
            .then(|| self.attainable().impossibility(target.ratings, target.techniques))?
    }

    fn obstacle_in_rules(&self, budget: &Budget) -> Option<String> {
        if self.rules.is_classic() || !self.drawn_variants.is_empty() {
            return None;
        }
        let blank = Grid::blank(self.rules.clone());
        if solver::count(&blank, 1, &budget.with_steps(STEPS_TO_REFUTE_RULES)) == Ok(0) {
            return Some(format!("no grid meets the rules of {}", self.rules.name()));
        }
        let ratings = self.target()?.ratings;
        // Beyond these, steps take long to fail on a grid with several solutions.
        let easier =
            ratings.below()?.shared_with(RatingRange::from(logic::Difficulty::Diabolical).below()?)?;
        (easier.standing_of(&blank, budget).ok()? == Standing::Within).then_some(())?;
        let alone = logic::rate_unique(&blank, budget).ok()?;
        let alone =
            self.ratings.map_or(alone.difficulty().to_string(), |_| format!("rated {:.1}", alone.value()));
        Some(format!("these rules are {alone} with no givens, and givens cannot make them harder"))
    }
}
