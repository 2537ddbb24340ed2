//! The rules and clues that leave a puzzle no solution.

use model::rules::{Cells, Rule, VariantRules};
use model::{Budget, Grid, Interrupted};

use super::parts::{PuzzlePart, PuzzleParts, parts_of, without};
use super::rounds::{brief, in_rounds};

pub struct Clash {
    /// They leave no solution. If the search is complete, there is one without any one of them.
    pub parts: PuzzleParts,
    /// Marks that are not to blame, but stay in place. Without its dot, a side would fall under a negative rule, and
    /// might make a clash that the puzzle does not have.
    pub excuses: Vec<PuzzlePart>,
}

/// Of a puzzle that is known to have no solution.
pub fn clash(puzzle: &Grid, budget: &Budget) -> Clash {
    let mut search = ClashSearch { puzzle, kept: parts_of(puzzle), dropped: Vec::new() };
    search.keep_to_a_conflict();
    search.drop_in_blocks(&brief(puzzle.grid_shape(), budget));
    let (mut waiting, mut is_complete) = (search.kept.clone(), true);
    // An excuse is free to go once the rule that it excuses from has gone.
    loop {
        let (before, mut excuses) = (search.kept.len(), Vec::new());
        let settle = |part, budget: &Budget| {
            if search.tightens(&[part]) {
                excuses.push(part);
                Ok(())
            } else {
                search.drop_if_still_unsolvable(&[part], budget)
            }
        };
        is_complete &= in_rounds(waiting, puzzle.grid_shape(), budget, settle).is_empty();
        waiting = excuses;
        if search.kept.len() == before {
            break;
        }
    }
    let mut excuses = Vec::new();
    let open = in_rounds(waiting, puzzle.grid_shape(), budget, |part, budget| {
        if search.is_unsolvable_without(&[part], budget)? {
            excuses.push(part);
        }
        Ok(())
    });
    search.kept.retain(|part| !excuses.contains(part));
    Clash { parts: PuzzleParts { found: search.kept, is_complete: is_complete && open.is_empty() }, excuses }
}

/// What is kept never has a solution.
struct ClashSearch<'a> {
    puzzle: &'a Grid,
    kept: Vec<PuzzlePart>,
    dropped: Vec<PuzzlePart>,
}

impl ClashSearch<'_> {
    fn drop(&mut self, parts: &[PuzzlePart]) {
        self.kept.retain(|part| !parts.contains(part));
        self.dropped.extend(parts);
    }

    /// A conflict that shows is the clash that a setter expects, even if there is another.
    fn keep_to_a_conflict(&mut self) {
        let repeat = self.puzzle.conflicts().next().map(|conflict| conflict.cells);
        if let Some(cells) = repeat.or_else(|| Some(self.puzzle.breaches().into_iter().next()?.cells)) {
            let is_other =
                |part: &PuzzlePart| matches!(part, PuzzlePart::Clue(cell) if !cells.contains(cell));
            let others: Vec<_> = self.kept.iter().copied().filter(is_other).collect();
            if without(self.puzzle, &others).has_conflicts() {
                self.drop(&others);
            }
        }
    }

    /// Most parts have nothing to do with the clash, so this saves most searches.
    fn drop_in_blocks(&mut self, budget: &Budget) {
        let mut length = self.kept.len() / 2;
        while length > 2 {
            for block in self.kept.clone().chunks(length) {
                if budget.check().is_ok() && !self.tightens(block) {
                    // What is not settled here is tried again, part by part.
                    let _ = self.drop_if_still_unsolvable(block, budget);
                }
            }
            length = length.min(self.kept.len()) / 2;
        }
    }

    fn is_unsolvable_without(&self, parts: &[PuzzlePart], budget: &Budget) -> Result<bool, Interrupted> {
        let thinner = without(self.puzzle, &[&self.dropped, parts].concat());
        Ok(thinner.has_conflicts() || solver::count(&thinner, 1, budget)? == 0)
    }

    fn drop_if_still_unsolvable(&mut self, parts: &[PuzzlePart], budget: &Budget) -> Result<(), Interrupted> {
        if self.is_unsolvable_without(parts, budget)? {
            self.drop(parts);
        }
        Ok(())
    }

    /// Whether a rule that stays would ask for more without these.
    fn tightens(&self, parts: &[PuzzlePart]) -> bool {
        let rule_of = |part: &PuzzlePart| match *part {
            PuzzlePart::Rule(index) => Some(&self.puzzle.rules().variant_rules[index]),
            PuzzlePart::Clue(_) => None,
        };
        let is_mark = |rule: &Rule| rule.kind.heeds_others || rule.kind.cells == Cells::Domino;
        if !parts.iter().filter_map(rule_of).any(is_mark) {
            return false;
        }
        let staying = || self.kept.iter().filter(|part| !parts.contains(part)).filter_map(rule_of);
        let asked = |rules: VariantRules| {
            let geometry = rules.geometry(self.puzzle.grid_shape());
            let heeding = staying().filter(|rule| rule.kind.heeds_others);
            heeding.map(|rule| rule.native_constraints(&geometry).len()).sum::<usize>()
        };
        asked(staying().cloned().collect()) > asked(self.kept.iter().filter_map(rule_of).cloned().collect())
    }
}
