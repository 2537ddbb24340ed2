//! Puts a new grid between the user's paragraphs, and never over them.

use model::{Grid, Shape};
use syntax::{Edit, Line, Reader, Span, split_lines};

use crate::actions::change::Change;
use crate::actions::context::Context;
use crate::{Cursor, cursor_before};

/// How far a paragraph of remarks is followed to its end.
const LONGEST_REMARKS: usize = 1000;

impl Context<'_> {
    /// The user's default first.
    pub(in crate::actions) fn shapes_to_insert(&self) -> impl Iterator<Item = Shape> {
        let default = self.preferences.shape;
        [default].into_iter().chain(Shape::usual().filter(move |&shape| shape != default))
    }

    fn lines_from(&self, first: usize) -> impl Iterator<Item = Line> {
        self.text.lines_from(first).zip(first..).map(|(text, number)| Line::new(number, text))
    }

    /// The line that the new text goes above, which may be one past the last.
    fn insertion_line(&self) -> usize {
        let section_end = self.section.lines.last().map_or(0, |line| line.number + 1);
        let cursor = self.selection.start.line.min(section_end);
        if self.is_on_puzzle() || (self.section.puzzle_lines.is_some() && cursor == section_end) {
            // Remarks that close the puzzle's paragraph stay with it.
            let rest: Vec<_> = self
                .lines_from(section_end)
                .take_while(|line| !line.is_empty())
                .take(LONGEST_REMARKS)
                .collect();
            return section_end
                + if rest.iter().all(|line| line.is_remark() && !line.is_header()) { rest.len() } else { 0 };
        }
        // A header that waits for a grid of its own must not bind the new one.
        let stop = self
            .section
            .lines
            .iter()
            .find(|line| line.is_binding_header() || (line.number >= cursor && line.is_empty()));
        let puzzle_start = self.section.puzzle_lines.as_ref().map(|lines| lines.start);
        stop.map(|line| line.number).into_iter().chain(puzzle_start).min().unwrap_or(section_end)
    }

    /// `grid` is the puzzle as it is to be written.
    pub(in crate::actions) fn insert(&self, puzzle: Grid, grid: &str) -> Change {
        let line = self.insertion_line();
        let above = line.checked_sub(1).and_then(|above| self.lines_from(above).next());
        let below: Vec<_> = self.lines_from(line).take_while(|line| !line.is_wall()).take(2).collect();
        let gap = if above.as_ref().is_some_and(|above| !above.is_empty() && !above.is_header()) {
            "\n"
        } else {
            ""
        };
        let unended_grid = grid.trim_end();
        // Text goes before the last line end, not after it, where Neovim would add an empty line.
        let (line, offset, text) = match (above, below.as_slice()) {
            (Some(opening), []) if opening.is_wall() => (line, 0, grid.to_owned()),
            (Some(last), []) => {
                let grid = if last.body() == last.text { grid } else { unended_grid };
                (last.number, last.body().len(), format!("\n{gap}{grid}"))
            }
            (_, [last]) if last.body().is_empty() => (line, 0, format!("{gap}{unended_grid}")),
            (_, [next, ..]) => {
                (line, next.start(), format!("{gap}{grid}{}", if next.is_empty() { "" } else { "\n" }))
            }
            (None, []) => (0, 0, grid.to_owned()),
        };
        let text = text.replace('\n', self.line_end().as_deref().unwrap_or("\n"));
        Change {
            cursor: first_blank(&text, line),
            edits: vec![Edit::new(Span::new(line, offset..offset), text)],
            inserted: Some(puzzle),
            ..Change::default()
        }
    }

    /// The way the document ends its first line.
    pub(in crate::actions) fn line_end(&self) -> Option<String> {
        let first = self.lines_from(0).next()?;
        Some(first.text[first.body().len()..].to_owned()).filter(|end| !end.is_empty())
    }
}

fn first_blank(inserted: &str, first_line: usize) -> Option<Cursor> {
    let section = Reader::new(split_lines(inserted), first_line).next()?;
    cursor_before(&section, section.puzzle.as_ref()?.grid.blanks().next()?)
}
