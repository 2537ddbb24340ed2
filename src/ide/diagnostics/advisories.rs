//! The diagnostics that would spoil a puzzle or clutter it, and so come only on request or by setting.

use generator::setter::parts::PuzzleParts;
use generator::setter::spare::spare_parts;
use model::Budget;
use model::rules::Rule;
use solver::{Verdict, Wanted};
use syntax::Puzzle;

use super::{Code, Diagnostic};
use crate::{Analysis, Mistakes, Preferences, Text};

/// Only the first puzzles get advisories, since every edit works them out again.
const MOST_PUZZLES: usize = 100;

pub fn advisories(
    text: &dyn Text,
    analysis: &Analysis,
    preferences: &Preferences,
    budget: &Budget,
) -> Vec<Diagnostic> {
    let of_puzzle = |puzzle: &Puzzle| {
        let Ok(Verdict::Unique(solution)) = solver::verdict(puzzle.givens(), Wanted::Count, budget) else {
            return Vec::new();
        };
        let mut found = if preferences.marks_mistakes {
            mistakes(puzzle, &Mistakes::of(puzzle, &solution))
        } else {
            Vec::new()
        };
        if preferences.dims_redundant_clues && puzzle.lock.is_none() && puzzle.grid != solution {
            found.extend(redundant(puzzle, &spare_parts(&puzzle.grid, &solution, budget)));
        }
        found
    };
    let sections = analysis.puzzles_within(text, 0..=usize::MAX).take(MOST_PUZZLES);
    sections.flat_map(|section| section.sound_puzzle().map(of_puzzle).unwrap_or_default()).collect()
}

fn on_cells(
    puzzle: &Puzzle,
    cells: impl Iterator<Item = usize>,
    code: Code,
    message: &str,
) -> Vec<Diagnostic> {
    let on_cell = |cell: usize| {
        Some(Diagnostic::new(
            code,
            puzzle.spans[cell]?,
            message.replace("{}", &puzzle.shape().cell_name(cell)),
        ))
    };
    cells.filter_map(on_cell).collect()
}

pub(crate) fn mistakes(puzzle: &Puzzle, mistakes: &Mistakes) -> Vec<Diagnostic> {
    let mut found =
        on_cells(puzzle, mistakes.entries.iter().copied(), Code::WrongEntry, "the entry in {} is wrong");
    found.extend(on_cells(
        puzzle,
        mistakes.marks.iter().copied(),
        Code::WrongMarks,
        "the pencil marks in {} lack the right digit",
    ));
    found
}

pub(crate) fn redundant(puzzle: &Puzzle, spare: &PuzzleParts) -> Vec<Diagnostic> {
    let rules = spare.rules(&puzzle.grid);
    let message = if puzzle.rules().is_classic() { "clues" } else { "clues and the rules" };
    let message = format!("the other {message} already decide {{}}");
    let mut all = on_rules(puzzle, &rules, Code::RedundantRule, "the solution is the only one without {}");
    all.extend(on_cells(puzzle, spare.clues().into_iter(), Code::RedundantClue, &message));
    all
}

/// Where each is written.
pub(crate) fn on_rules(puzzle: &Puzzle, rules: &[&Rule], code: Code, message: &str) -> Vec<Diagnostic> {
    let on_rule = |rule: &&Rule| {
        let message = message.replace("{}", &rule.name(puzzle.shape()));
        Some(Diagnostic::new(code, puzzle.statement.as_ref()?.place_of(rule)?, message))
    };
    rules.iter().filter_map(on_rule).collect()
}
