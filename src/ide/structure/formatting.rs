//! Lining up the grids of a document.

use std::ops::RangeInclusive;

use model::Budget;
use syntax::{Edit, formatted_sections};

use crate::{Analysis, Text};

/// The edits for every grid that reaches into the lines.
pub fn formatting(
    text: &dyn Text,
    analysis: &Analysis,
    lines: RangeInclusive<usize>,
    budget: &Budget,
) -> Vec<Edit> {
    let Some(from) = analysis.puzzles_reaching(lines.clone()).next() else { return Vec::new() };
    let first = analysis.first_reaching(from);
    let sections =
        formatted_sections(text.lines_from(first), first, from).take_while(|_| !budget.is_cancelled());
    let puzzles =
        sections.filter(|(section, _)| section.puzzle_lines.is_some() && section.lines[0].number >= from);
    puzzles.take(analysis.puzzle_count(lines)).flat_map(|(_, edits)| edits).collect()
}
