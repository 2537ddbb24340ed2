//! The rules that are to leave and to join a puzzle's headers.

use std::ops::Range;

use model::rules::kinds::{NO_BOXES, REGIONS};
use model::rules::{Color, Rule};

use crate::variant::WrittenRule;
use crate::{Line, Puzzle, Section};

pub(super) struct Revision<'a> {
    pub section: &'a Section,
    pub puzzle: &'a Puzzle,
    pub removed: &'a [Rule],
    pub added: &'a [Rule],
    /// Of the added rules.
    pub color: Option<Color>,
}

impl Revision<'_> {
    pub fn written(&self) -> &[WrittenRule] {
        self.puzzle.statement.as_ref().map_or(&[], |statement| &statement.written)
    }

    pub fn lines_with_key(&self, key: &str) -> Vec<&Line> {
        self.section.lines_with_key(key).collect()
    }

    pub fn rules_after(&self) -> impl Iterator<Item = &Rule> {
        let before = self.puzzle.rules().variant_rules.iter();
        before.filter(|rule| !self.removed.contains(rule)).chain(self.added)
    }

    /// Whether the code on those lines is a requirement that is to go.
    pub fn removes_statement(&self, lines: &Range<usize>) -> bool {
        let is_it = |written: &WrittenRule| {
            lines.contains(&written.spans[0].line) && self.removed.contains(&written.rule)
        };
        self.written().iter().any(is_it)
    }

    /// Whether the last region goes from a grid whose size has no boxes to go back to.
    pub fn needs_no_boxes(&self) -> bool {
        self.removed.iter().any(|rule| *rule.kind == REGIONS)
            && !self.rules_after().any(|rule| *rule.kind == REGIONS)
            && !self.written().iter().any(|written| *written.rule.kind == NO_BOXES)
            && self.puzzle.shape().footprint().usual_boxes().is_none()
    }
}
