//! Draws a rule on a puzzle or removes one, for a board and for a menu alike.

use model::language::Motif;
use model::phrases::listed;
use model::rules::kinds::NO_BOXES;
use model::rules::{Cells, Rule};
use syntax::{Edit, ProblemKind, Puzzle, Section, Sheet};

use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::actions::unavailable::why_unreadable;

pub(super) fn because<T>(cause: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Because(cause.into()))
}

/// Whether the new rule is a correction of the old one, which then goes.
fn replaces(new: &Rule, old: &Rule) -> bool {
    new.kind == old.kind
        && match new.kind.cells {
            Cells::Everywhere => false,
            Cells::Outside => new.cells == old.cells,
            Cells::Map => new.cells.iter().any(|cell| old.cells.contains(cell)),
            _ => new.distinct_cells() == old.distinct_cells(),
        }
}

/// Whether the new rule is more marks for the old one. Marks of a defined kind may count each other.
fn is_joined_by(new: &Rule, old: &Rule) -> bool {
    (&new.kind, &new.numbers) == (&old.kind, &old.numbers)
        && new.kind.cells == Cells::Set
        && matches!(new.kind.motif(), Some(Motif::Circle | Motif::Square))
        && new.cells.iter().any(|cell| !old.cells.contains(cell))
}

pub(super) fn names(rules: &[Rule], puzzle: &Puzzle) -> String {
    listed(rules.iter().map(|rule| rule.name(puzzle.shape())), "and")
}

impl Context<'_> {
    /// Its regions may be half painted.
    pub(super) fn puzzle_to_paint(&self) -> Result<&Puzzle, Refusal> {
        let Some(puzzle) = self.section.drawable_puzzle() else {
            return because(why_unreadable(&self.section));
        };
        if puzzle.lock.is_some() {
            return because("the rules of a locked puzzle stay as they are; unlock it first");
        }
        self.needs_own_lines().map(|()| puzzle)
    }

    pub(super) fn puzzle_to_rule(&self) -> Result<&Puzzle, Refusal> {
        self.puzzle_to_paint().and(self.puzzle_on_board())
    }

    pub(in crate::actions) fn with_rules(&self, rules: Vec<Rule>) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_rule()?;
        let present = &puzzle.rules().variant_rules;
        if let [new] = &rules[..]
            && let Some(old) = present.iter().find(|old| is_joined_by(new, old))
        {
            let added = new.cells.iter().filter(|cell| !old.cells.contains(cell));
            let joined = Rule { cells: old.cells.iter().chain(added).copied().collect(), ..old.clone() };
            return self.revised(std::slice::from_ref(old), &[joined]);
        }
        let is_known =
            |rule: &Rule| present.contains(rule) || (*rule.kind == NO_BOXES && !puzzle.shape().has_boxes());
        let (known, added): (Vec<_>, Vec<_>) = rules.into_iter().partition(is_known);
        if added.is_empty() {
            return because(format!("this puzzle has {} already", names(&known, puzzle)));
        }
        let is_replaced = |old: &&Rule| added.iter().any(|new| replaces(new, old));
        let removed: Vec<_> = present.iter().filter(is_replaced).cloned().collect();
        let change = self.revised(&removed, &added)?;
        let replaced = (!removed.is_empty()).then(|| format!("replaced {}", names(&removed, puzzle)));
        Ok(Change { notice: change.notice.clone().or(replaced), ..change })
    }

    pub(in crate::actions) fn revised(&self, removed: &[Rule], added: &[Rule]) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_rule()?;
        let (change, after) = self.edited_headers(|section| section.edits_to_rules(removed, added))?;
        let is_new = |message: &str| self.section.problems.iter().all(|old| old.message != message);
        if let Some(fault) = after.problems.iter().find(|fault| is_new(&fault.message)) {
            return because(format!("nothing was changed, because then {}", fault.message));
        }
        match after.puzzle.as_ref().filter(|after| is_as_meant(puzzle, after, removed, added)) {
            // The words of a requirement go with it.
            Some(_) => {
                Ok(Change { corrects_words: removed.iter().any(|rule| rule.kind.is_requirement()), ..change })
            }
            None => because("nothing was changed, because the headers would then say something else"),
        }
    }

    /// The puzzle may lose its verdict by it, or get regions of the wrong size, but a board can still draw it.
    pub(super) fn edit_headers(&self, edits_to: impl Fn(&Section) -> Vec<Edit>) -> Result<Change, Refusal> {
        let (change, after) = self.edited_headers(edits_to)?;
        if after.drawable_puzzle().is_none() {
            let fault = after.problems.iter().rfind(|fault| fault.kind != ProblemKind::Unsupported);
            let cause = fault.map_or("the puzzle could not be read", |fault| &fault.message);
            return because(format!("nothing was changed, because then {cause}"));
        }
        Ok(Change { may_add_problems: true, ..change })
    }

    /// With the section after it.
    fn edited_headers(&self, edits_to: impl Fn(&Section) -> Vec<Edit>) -> Result<(Change, Section), Refusal> {
        let puzzle = self.puzzle_to_paint()?;
        let Change { mut edits, notice, .. } = if puzzle.is_embedded() {
            self.as_grid_with(Sheet::of(puzzle), "a header", edits_to)?
        } else {
            Change { edits: edits_to(&self.section), ..Change::default() }
        };
        self.end_lines_alike(&mut edits);
        let after = self.section.after(&edits).ok_or(Refusal::Inapplicable)?;
        let change = Change::new(&self.section, after.puzzle.as_ref().map(|after| &after.grid), edits);
        Ok((Change { notice, ..change }, after))
    }
}

/// Whether there are boxes follows from the regions, so it is not compared.
fn is_as_meant(before: &Puzzle, after: &Puzzle, removed: &[Rule], added: &[Rule]) -> bool {
    let (old, new) = (&before.rules().variant_rules, &after.rules().variant_rules);
    let mut meant: Vec<_> = old.iter().filter(|rule| !removed.contains(rule)).chain(added).collect();
    meant.retain(|rule| *rule.kind != NO_BOXES);
    meant.sort_unstable();
    meant.dedup();
    before.grid.cells() == after.grid.cells()
        && before.rules().variant_rules != after.rules().variant_rules
        && new.iter().filter(|rule| *rule.kind != NO_BOXES).eq(meant)
}
