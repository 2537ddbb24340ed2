//! The puzzles of a document, for its outline and its folds.

use std::ops::Range;

use syntax::{Point, Span};

use crate::Analysis;

/// Editors ask for the outline after every edit, and stall on a longer one.
const MOST_HEADINGS: usize = 10_000;

#[derive(Debug, PartialEq)]
pub struct Heading {
    pub name: String,
    pub detail: String,
    /// With the title and the headers.
    pub whole: Range<Point>,
    pub first_line: Span,
    /// The lines of the headers that state what fog hides.
    pub under_fog: Option<Range<usize>>,
}

/// `None` if the text is past the size limit.
pub fn outline(analysis: &Analysis) -> Option<Vec<Heading>> {
    let all = (1..).zip(analysis.captions()?).map(|(number, (start, caption))| {
        let placed = |point: Point| Point { line: start + point.line, ..point };
        let whole = placed(caption.whole.start)..placed(caption.whole.end);
        Heading {
            name: caption.title.as_deref().map_or_else(|| format!("Puzzle {number}"), str::to_owned),
            detail: caption.contents.map_or("has errors".to_owned(), |([rows, columns], clues)| {
                format!("{rows}x{columns}, {clues} clues")
            }),
            first_line: Span::new(whole.start.line, whole.start.offset..caption.first_line_end),
            whole,
            under_fog: caption.under_fog.as_ref().map(|lines| start + lines.start..start + lines.end),
        }
    });
    let mut headings: Vec<_> = all.take(MOST_HEADINGS + 1).collect();
    if let Some(rest) = headings.get_mut(MOST_HEADINGS) {
        (rest.name, rest.detail) =
            ("More puzzles".to_owned(), format!("the outline lists the first {MOST_HEADINGS}"));
    }
    Some(headings)
}

#[cfg(test)]
mod tests {
    use testing::{PUZZLE, framed};

    use super::*;
    use crate::testing::picture::unsearched;

    #[test]
    fn puzzles_are_named_by_their_titles() {
        let grid = framed(PUZZLE);
        let text = format!(
            "# a note\n# Title: Morning\n{grid}\nGrid 02\n{grid}\n{PUZZLE} hard one\n{PUZZLE}\n{}\n",
            &PUZZLE[1..]
        );
        let describe = |heading: Heading| {
            format!(
                "{} ({}) {}-{}",
                heading.name, heading.detail, heading.whole.start.line, heading.whole.end.line
            )
        };
        assert_eq!(
            outline(&unsearched(&text)).unwrap().into_iter().map(describe).collect::<Vec<_>>(),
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
