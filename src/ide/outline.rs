//! The puzzles of a document, for its outline and its folds.

use std::ops::Range;

use super::Text;
use crate::budget::Budget;
use crate::syntax::{Point, Reader, Section, Span};

/// Editors ask for the outline after every edit, and stall on a longer one.
const MOST_ENTRIES: usize = 10_000;

pub(crate) struct Heading {
    pub name: String,
    pub detail: String,
    /// With the title and the headers.
    pub whole: Range<Point>,
    pub first_line: Span,
}

pub(crate) fn outline(text: &dyn Text, budget: &Budget) -> Vec<Heading> {
    let sections = Reader::new(text.lines_from(0), 0).take_while(|_| !budget.is_cancelled());
    let puzzles = (1..).zip(sections.filter(|section| section.puzzle_lines.is_some()));
    let mut entries: Vec<_> =
        puzzles.filter_map(|(number, section)| entry(number, &section)).take(MOST_ENTRIES + 1).collect();
    if let Some(rest) = entries.get_mut(MOST_ENTRIES) {
        (rest.name, rest.detail) =
            ("More puzzles".to_owned(), format!("the outline lists the first {MOST_ENTRIES}"));
    }
    entries
}

fn entry(number: usize, section: &Section) -> Option<Heading> {
    let lines = section.puzzle_lines.clone()?;
    let whole_line = |number| Span::new(number, 0..section.line(number).body().len());
    let detail = section.readable_puzzle().map_or("has errors".to_owned(), |puzzle| {
        format!("{}, {} clues", puzzle.shape().size_name(), puzzle.givens().clue_count())
    });
    let (whole, first_line) = match &section.share {
        Some(share) => (
            share.cells.clone(),
            Span::new(share.cells.start.line, share.cells.start.offset..share.cells.start.offset),
        ),
        None => (
            whole_line(lines.start).start_point()..whole_line(lines.end - 1).end_point(),
            whole_line(lines.start),
        ),
    };
    Some(Heading {
        name: section.title().unwrap_or_else(|| format!("Puzzle {number}")),
        detail,
        whole,
        first_line,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{PUZZLE, framed, unlimited};

    #[test]
    fn puzzles_are_named_by_their_titles() {
        let grid = framed(PUZZLE);
        let text = format!(
            "# a note\n# Title: Morning\n{grid}\nGrid 02\n{grid}\n{PUZZLE} hard one\n{PUZZLE}\n{}\n",
            &PUZZLE[1..]
        );
        let describe = |entry: Heading| {
            format!("{} ({}) {}-{}", entry.name, entry.detail, entry.whole.start.line, entry.whole.end.line)
        };
        assert_eq!(
            outline(&text, &unlimited()).into_iter().map(describe).collect::<Vec<_>>(),
            [
                "Morning (9x9, 28 clues) 0-14",
                "Grid 02 (9x9, 28 clues) 16-29",
                "hard one (9x9, 28 clues) 31-31",
                "Puzzle 4 (9x9, 28 clues) 32-32",
                "Puzzle 5 (has errors) 33-33",
            ]
        );
    }
}
