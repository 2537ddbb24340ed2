//! The cells that a cursor or a selection is typing at.

use std::ops::Range;

use syntax::{Point, Puzzle, Section, Span};

use super::{Landing, Stroke};

pub(super) struct TypedCells<'a> {
    pub section: &'a Section,
    pub puzzle: &'a Puzzle,
    pub at: Point,
    /// The cell of the cursor, or the first that is selected.
    pub cell: usize,
    /// `None` for a bare cursor. A selection of spaces or bars has no cells.
    pub selected: Option<Vec<usize>>,
}

impl<'a> TypedCells<'a> {
    /// `None` outside the rows of a complete grid.
    pub fn new(section: &'a Section, selection: &Range<Point>) -> Option<Self> {
        let puzzle = section.whole_puzzle()?;
        let mut target = Self { section, puzzle, at: selection.start, cell: 0, selected: None };
        if !selection.is_empty() {
            target.selected = Some(target.cells_within(selection)?);
        }
        match target.selected.as_deref() {
            Some(&[first, ..]) => (target.cell, target.at) = (first, target.span(first).start_point()),
            _ => {
                target.cell = puzzle
                    .cell_at(target.at)
                    .or_else(|| target.cell_ahead())
                    .or_else(|| target.cell_behind())?
            }
        }
        Some(target)
    }

    pub fn span(&self, cell: usize) -> Span {
        self.puzzle.spans[cell].unwrap_or_default()
    }

    pub fn last_cell(&self) -> usize {
        self.puzzle.spans.len() - 1
    }

    fn cells_in_line(&self, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.last_cell()).filter(move |&cell| self.span(cell).line == line)
    }

    fn cell_ahead(&self) -> Option<usize> {
        let (line, offset) = (self.at.line, self.at.offset);
        let first = self.span(self.cells_in_line(line).next()?);
        // Before the first cell there may be a frame, but an id or a label is text like any other.
        let is_in_frame = !self.section.line(line).text[..first.start].contains(char::is_alphanumeric);
        self.cells_in_line(line)
            .find(|&cell| self.span(cell).start > offset)
            .filter(|_| offset > first.start || is_in_frame)
    }

    /// From the frame at the end of a row, but not from a remark there.
    fn cell_behind(&self) -> Option<usize> {
        let last = self.cells_in_line(self.at.line).next_back().filter(|_| !self.puzzle.is_on_one_line())?;
        let between = self.section.line(self.at.line).code().get(self.span(last).end..self.at.offset)?;
        (!between.contains(char::is_alphanumeric)).then_some(last)
    }

    /// `None` for the whole grid, or words beside it, which are edited as text.
    fn cells_within(&self, &Range { start, end }: &Range<Point>) -> Option<Vec<usize>> {
        let grid = self.section.grid_extent();
        if start < grid.start || end > (Point { line: grid.end.line + 1, offset: 0 }) {
            return None;
        }
        let has_words = |line: usize, bytes: Range<usize>| {
            self.section.line(line).text.get(bytes).is_some_and(|text| text.contains(char::is_alphanumeric))
        };
        let first = self.cells_in_line(start.line).next().map(|cell| self.span(cell));
        let last = self.cells_in_line(end.line).next_back().map(|cell| self.span(cell));
        let is_inside =
            |&cell: &usize| start < self.span(cell).end_point() && self.span(cell).start_point() < end;
        let cells: Vec<_> = (0..=self.last_cell()).filter(is_inside).collect();
        let is_text = cells.len() > self.last_cell()
            || first.is_some_and(|first| has_words(start.line, start.offset..first.start))
            || last.is_some_and(|last| has_words(end.line, last.end..end.offset));
        (!is_text).then_some(cells)
    }

    pub fn is_after_cell(&self) -> bool {
        let span = self.span(self.cell);
        self.at.offset >= span.end && !span.bytes().is_empty()
    }

    pub fn is_after_line(&self) -> bool {
        self.is_after_cell() && self.cells_in_line(self.at.line).next_back() == Some(self.cell)
    }

    /// Whether there is more of the frame between the row's last cell and the cursor.
    pub fn is_past_line(&self) -> bool {
        self.is_after_line() && self.at.offset > self.span(self.cell).end
    }

    /// Whether the cursor is at the start or the end of the grid's text, where other lines can be added.
    pub fn is_at_edge(&self) -> bool {
        let grid = self.section.grid_extent();
        self.selected.is_none() && (self.at == grid.start || self.at == grid.end)
    }

    /// Where the cursor is now.
    pub fn place(&self) -> Landing {
        match self.open_marks() {
            Some(open) => Landing::InMarks(self.cell, open.cursor),
            None if self.is_after_cell() => Landing::After(self.cell),
            None => Landing::Before(self.cell),
        }
    }

    /// Where the cursor goes once a cell is done.
    pub fn onward_from(&self, cell: usize) -> Landing {
        if cell == self.last_cell() { Landing::After(cell) } else { Landing::Before(cell + 1) }
    }

    pub fn refuse(&self, cause: String) -> Stroke {
        Stroke { refusal: Some(cause), ..Stroke::new([], self.place()) }
    }
}
