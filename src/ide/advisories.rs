//! The diagnostics that would spoil a puzzle or clutter it, and so come only on request or by setting.

use super::diagnostics::{Code, Diagnostic};
use super::{Analysis, Mistakes, Preferences, Text};
use crate::budget::Budget;
use crate::generator::clues::redundant_clues;
use crate::solver::{self, Verdict, Wanted};
use crate::syntax::Puzzle;

/// Only the first puzzles get advisories, since every edit works them out again.
const MOST_PUZZLES: usize = 100;

pub(crate) fn advisories(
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
            found.extend(redundant(puzzle, &redundant_clues(&puzzle.grid, budget).unwrap_or_default()));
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

pub(super) fn mistakes(puzzle: &Puzzle, mistakes: &Mistakes) -> Vec<Diagnostic> {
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

pub(super) fn redundant(puzzle: &Puzzle, cells: &[usize]) -> Vec<Diagnostic> {
    on_cells(puzzle, cells.iter().copied(), Code::RedundantClue, "the other clues already decide {}")
}
