//! What a variant adds to the rows, columns and boxes, or puts in place of the boxes.

use super::geometry::Geometry;
use super::kind::{Cells, Kind};
use super::kinds::{self, DIAGONAL, FALLING, NO_BOXES, NO_ROWS_OR_COLUMNS, REGIONS, RISING};
use super::rule::Rule;
use crate::GridShape;

/// For one puzzle. A 25x25 with a dot on every side has a quarter of the rules, and an eighth of the cells.
pub const MOST_RULES: usize = 5_000;
pub const MOST_CELLS_NAMED: usize = 20_000;

/// A set of rules, which is the same in whatever order and however often they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct VariantRules(Vec<Rule>);

impl FromIterator<Rule> for VariantRules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let mut rules = Vec::from_iter(rules);
        rules.sort_unstable();
        rules.dedup();
        if rules.iter().any(|rule| *rule.kind == REGIONS) {
            rules.retain(|rule| *rule.kind != NO_BOXES);
        }
        Self(rules)
    }
}

impl std::ops::Deref for VariantRules {
    type Target = [Rule];

    fn deref(&self) -> &[Rule] {
        &self.0
    }
}

impl VariantRules {
    fn regions(&self) -> impl Iterator<Item = &Rule> {
        self.iter().filter(|rule| *rule.kind == REGIONS)
    }

    /// The shape, without its boxes if these rules take them away.
    pub fn shape_within(&self, shape: &GridShape) -> GridShape {
        if self.iter().any(|rule| [&REGIONS, &NO_BOXES].contains(&&*rule.kind)) {
            shape.without_boxes()
        } else {
            shape.clone()
        }
    }

    pub fn geometry(&self, shape: &GridShape) -> Geometry {
        let shape = self.shape_within(shape);
        let regions =
            shape.boxes().into_iter().chain(self.regions().map(|rule| rule.cells.clone())).collect();
        let is_mark =
            |kind: &Kind| kind.heeds_others || (kind.cells == Cells::Domino && kind.definition.is_none());
        let marks = self.iter().filter(|rule| is_mark(&rule.kind));
        Geometry::new(
            shape,
            !self.has(&NO_ROWS_OR_COLUMNS),
            regions,
            marks.map(|rule| (rule.kind.key, &*rule.cells)),
        )
    }

    pub fn has(&self, kind: &Kind) -> bool {
        self.iter().any(|rule| *rule.kind == *kind)
    }

    /// Its part of the `variant` header, such as `killer, diagonal`.
    pub fn words(&self) -> String {
        self.words_after(Vec::new())
    }

    pub(super) fn words_after(&self, mut words: Vec<&str>) -> String {
        let has_both = [&RISING, &FALLING].iter().all(|&kind| self.has(kind));
        for kind in kinds::in_order(self.iter().map(|rule| &*rule.kind)) {
            let word = if has_both && [&RISING, &FALLING].contains(&kind) {
                DIAGONAL
            } else {
                kinds::label_of(kind)
            };
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words.extend(self.iter().any(|rule| rule.kind.own_definition().is_some()).then_some(kinds::CUSTOM));
        words.join(", ")
    }
}
