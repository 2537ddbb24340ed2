//! Lining up the grids of a document.

use std::ops::RangeInclusive;

use super::{Analysis, Text};
use crate::budget::Budget;
use crate::syntax::Edit;

/// The edits for every grid that reaches into the lines.
pub(crate) fn formatting(
    text: &dyn Text,
    analysis: &Analysis,
    lines: RangeInclusive<usize>,
    budget: &Budget,
) -> Vec<Edit> {
    let sections = analysis.puzzles_within(text, lines).take_while(|_| !budget.is_cancelled());
    sections.flat_map(|section| section.formatting()).collect()
}
