//! Draws a rule on a puzzle or removes one, for a board and for a menu alike.

use model::Budget;
use model::phrases::listed;
use model::rules::kinds::NO_BOXES;
use model::rules::{Cells, Rule};
use syntax::{Edit, Point, Puzzle, Sheet, drawn_rules, split_lines};

use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::actions::unavailable::why_unreadable;

fn because<T>(cause: impl Into<String>) -> Result<T, Refusal> {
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

fn names(rules: &[Rule], puzzle: &Puzzle) -> String {
    listed(rules.iter().map(|rule| rule.name(puzzle.shape().size())), "and")
}

impl Context<'_> {
    /// `text` is such as `cage 12`, and the cells are in the order in which they were picked.
    pub fn draw_rule(&self, text: &str, picks: &[usize], budget: &Budget) -> Result<Change, Refusal> {
        let rules = drawn_rules(text, picks, &self.puzzle_to_rule()?.rules().geometry);
        let change = self.with_rules(rules.map_err(Refusal::Because)?)?;
        self.verify(&change, budget).map(|()| change)
    }

    /// By its name, or by any words that would draw it.
    pub fn erase_rule(&self, name: &str, budget: &Budget) -> Result<Change, Refusal> {
        let rules = self.puzzle_to_rule()?.rules();
        let drawn = drawn_rules(name, &[], &rules.geometry).unwrap_or_default();
        let is_meant = |rule: &&Rule| drawn.contains(rule) || rule.name(rules.shape.size()) == name;
        let meant: Vec<_> = rules.variant_rules.iter().filter(is_meant).cloned().collect();
        if meant.is_empty() {
            return because(format!("this puzzle has no rule '{:.60}'", name.replace(char::is_control, " ")));
        }
        let change = self.revised(&meant, &[])?;
        self.verify(&change, budget).map(|()| change)
    }

    fn puzzle_to_rule(&self) -> Result<&Puzzle, Refusal> {
        let Some(puzzle) = self.section.readable_puzzle() else {
            return because(why_unreadable(&self.section));
        };
        if puzzle.lock.is_some() {
            return because("the rules of a locked puzzle stay as they are; unlock it first");
        }
        self.needs_own_lines().map(|()| puzzle)
    }

    pub(in crate::actions) fn with_rules(&self, rules: Vec<Rule>) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_rule()?;
        let present = &puzzle.rules().variant_rules;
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
        let (mut edits, notice) = if puzzle.is_embedded() {
            self.revised_as_grid(puzzle, removed, added)?
        } else {
            (self.section.edits_to_rules(removed, added), None)
        };
        let line_end = self.line_end().unwrap_or_else(|| "\n".to_owned());
        edits.iter_mut().for_each(|edit| edit.text = edit.text.replace('\n', &line_end));
        let after = self.section.after(&edits).ok_or(Refusal::Inapplicable)?;
        let is_new = |message: &str| self.section.problems.iter().all(|old| old.message != message);
        if let Some(fault) = after.problems.iter().find(|fault| is_new(&fault.message)) {
            return because(format!("nothing was changed, because then {}", fault.message));
        }
        match after.puzzle.as_ref().filter(|after| is_as_meant(puzzle, after, removed, added)) {
            Some(after) => Ok(Change { notice, ..Change::new(&self.section, Some(&after.grid), edits) }),
            None => because("nothing was changed, because the headers would then say something else"),
        }
    }

    /// For a layout that cannot hold headers. The edit has `\n` for each line end.
    fn revised_as_grid(
        &self,
        puzzle: &Puzzle,
        removed: &[Rule],
        added: &[Rule],
    ) -> Result<(Vec<Edit>, Option<String>), Refusal> {
        let Change { edits, notice, .. } = self.as_grid(Sheet::of(puzzle), "a header")?;
        let framed = self.section.after(&edits).ok_or(Refusal::Inapplicable)?;
        let text = framed.text_after(&framed.edits_to_rules(removed, added));
        let lines: Vec<_> =
            split_lines(&text).map(|line| line.trim_end_matches(['\r', '\n']).to_owned()).collect();
        let (above, grid) = self.section.split_at_grid();
        let kept = above.iter().zip(&lines).take_while(|(old, new)| old.body() == *new).count();
        let (first, last) = (&self.section.lines[kept], grid.last().ok_or(Refusal::Inapplicable)?);
        let start = Point { line: first.number, offset: first.start() };
        let range = start..Point { line: last.number, offset: last.body().len() };
        let text = lines[kept..].join("\n").trim_start_matches('\u{feff}').to_owned();
        Ok((vec![Edit { range, text }], notice))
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
