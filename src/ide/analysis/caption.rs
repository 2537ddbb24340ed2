//! What the outline shows of a puzzle.

use std::ops::Range;

use syntax::{Point, Section};

/// Lines count from the start of the section.
pub(crate) struct Caption {
    pub title: Option<Box<str>>,
    /// Its rows and columns, and the number of clues, unless the puzzle has errors.
    pub contents: Option<([u8; 2], u16)>,
    /// With the title and the headers.
    pub whole: Range<Point>,
    /// The byte at which its part of its first line ends. A puzzle that shares its lines is only pointed at.
    pub first_line_end: usize,
    /// The headers that state what fog hides.
    pub under_fog: Option<Range<usize>>,
}

impl Caption {
    pub(super) fn of(section: &Section) -> Option<Self> {
        let lines = section.puzzle_lines.clone()?;
        let end_of = |line| Point { line, offset: section.line(line).body().len() };
        let (whole, first_line_end) = match &section.share {
            Some(share) => (share.cells.clone(), share.cells.start.offset),
            None => {
                (Point { line: lines.start, offset: 0 }..end_of(lines.end - 1), end_of(lines.start).offset)
            }
        };
        let first = section.lines[0].number;
        let own = |point: Point| Point { line: point.line - first, ..point };
        Some(Self {
            title: section.title().map(String::into_boxed_str),
            contents: section.readable_puzzle().map(|puzzle| {
                (puzzle.shape().sides().map(|side| side as u8), puzzle.givens().clue_count() as u16)
            }),
            whole: own(whole.start)..own(whole.end),
            first_line_end,
            under_fog: section.lines_that_fog_hides().map(|lines| lines.start - first..lines.end - first),
        })
    }
}
