//! What a player may be told of a puzzle that has fog, or rules that are not known. Conflicts, candidates, hints and
//! hovers all go by this one view.

use std::sync::Arc;

use model::Grid;
use model::rules::kinds::{NO_BOXES, REGIONS, is_frame};
use model::rules::{Rule, Rules, VariantRules};

use crate::Puzzle;
use crate::variant::Statement;

impl Puzzle {
    /// The puzzle under the rules that surely hold, and that fog does not hide. `None` if not even its rows are sure.
    pub fn known(&self) -> Option<&Self> {
        self.known_part.as_deref().or((!self.has_unknown_rules()).then_some(self))
    }

    /// Whether the known rules are only some of them, so that they may allow several solutions.
    pub fn is_partly_known(&self) -> bool {
        self.known_part.is_some()
    }

    /// For each cell, whether it is clear of fog. `None` if it has no fog, or is unlocked for its setter to see.
    pub fn uncovered(&self) -> Option<Vec<bool>> {
        Some(self.presentation().fog.as_ref()?.uncovered(
            &self.grid,
            self.lock.as_ref()?,
            self.solution_check(),
        ))
    }

    /// Whether it is one of its rules, and fog leaves it for a player to see.
    pub fn is_in_sight(&self, rule: &Rule) -> bool {
        let is_clear = |uncovered: Vec<bool>| self.rules().is_in_sight(rule, &uncovered);
        self.rules().variant_rules.binary_search(rule).is_ok() && self.uncovered().is_none_or(is_clear)
    }

    /// By its rules, or by its solution check where those are not all known.
    pub fn is_solved(&self) -> bool {
        let is_intact = !(0..self.spans.len()).any(|cell| self.is_changed_given(cell));
        if self.has_unknown_rules() {
            is_intact && self.solution_check().is_some_and(|check| check.is_met_by(&self.grid))
        } else {
            is_intact && self.grid.blanks().next().is_none() && !self.grid.has_conflicts()
        }
    }

    pub(crate) fn find_known_part(&mut self) {
        self.known_part = None;
        let Some(statement) = self.statement.as_deref() else { return };
        let mut rules = self.rules().clone();
        if statement.has_unknown_rules {
            // Where a cell is not checked, it may have no digit or several.
            let check = statement.solution_check.as_ref().filter(|check| check.is_whole());
            let Some(obeyed) = check.and_then(|it| obeyed_by(&it.values(rules.shape.digits())?, &rules))
            else {
                return;
            };
            rules = obeyed;
        }
        if let Some(uncovered) = self.uncovered() {
            rules = Rules::new(&rules.shape, rules.rules_in_sight(&uncovered).into_iter().collect());
        }
        if statement.has_unknown_rules || rules != *self.rules() {
            let statement = Statement { has_unknown_rules: false, suspicion: None, ..statement.clone() };
            self.known_part = Some(Arc::new(Self {
                grid: self.grid.under(&rules),
                lock: self.lock.as_ref().map(|givens| givens.under(&rules)),
                statement: Some(Arc::new(statement)),
                ..self.clone()
            }));
        }
    }
}

/// A kind is kept only if all its rules hold, or conflicts would give away which ones lie.
fn obeyed_by(solution: &[u8], rules: &Rules) -> Option<Rules> {
    let is_solved_under = |rules: &Rules| !Grid::from_fn(rules, |cell| solution[cell]).has_conflicts();
    if is_solved_under(rules) {
        return Some(rules.clone());
    }
    let frame = rules.variant_rules.iter().filter(|rule| is_frame(&rule.kind)).cloned();
    let frames = [frame.collect(), VariantRules::from_iter([Rule::everywhere(&NO_BOXES)])];
    let mut kept = frames.into_iter().map(|frame| Rules::new(&rules.shape, frame)).find(is_solved_under)?;
    // A negative rule comes after the marks that excuse some cells.
    let mut kinds: Vec<_> = rules.variant_rules.chunk_by(|a, b| a.kind == b.kind).collect();
    kinds.sort_by_key(|alike| alike[0].kind.heeds_others);
    for alike in kinds.into_iter().filter(|alike| *alike[0].kind != REGIONS) {
        let more: VariantRules = kept.variant_rules.iter().chain(alike).cloned().collect();
        let geometry = more.geometry(&kept.shape);
        if alike.iter().all(|rule| rule.fault(&geometry).is_none() && rule.holds_in(solution, &geometry)) {
            kept = Rules::new(&kept.shape, more);
        }
    }
    Some(kept)
}
