//! The cells that a cursor or a selection is typing at.

use std::ops::Range;

use model::Place;
use syntax::{Point, Puzzle, Section, Span};

use super::{Landing, Stroke};

pub(super) struct TypedCells<'a> {
    pub section: &'a Section,
    pub puzzle: &'a Puzzle,
    pub at: Point,
    /// Each place where a cell is written, in the order of the text. A **slot** is an index here. It is the same as its
    /// cell, unless grids that overlap are written one after another.
    slots: Vec<(usize, Span)>,
    /// That of the cursor, or the first that is selected.
    pub slot: usize,
    /// `None` for a bare cursor. A selection of spaces or bars has no slots.
    pub selected: Option<Vec<usize>>,
}

impl<'a> TypedCells<'a> {
    /// `None` outside the rows of a complete grid.
    pub fn new(section: &'a Section, selection: &Range<Point>) -> Option<Self> {
        let puzzle = section.whole_puzzle()?;
        let mut target = Self {
            section,
            puzzle,
            at: selection.start,
            slots: puzzle.written_cells_in_order(),
            slot: 0,
            selected: None,
        };
        if !selection.is_empty() {
            target.selected = Some(target.slots_within(selection)?);
        }
        match target.selected.as_deref() {
            Some(&[first, ..]) => (target.slot, target.at) = (first, target.span(first).start_point()),
            _ => {
                target.slot = target
                    .slot_at_cursor()
                    .or_else(|| target.slot_ahead())
                    .or_else(|| target.slot_behind())?
            }
        }
        Some(target)
    }

    pub fn cell(&self) -> usize {
        self.cell_in(self.slot)
    }

    pub fn cell_in(&self, slot: usize) -> usize {
        self.slots[slot].0
    }

    pub fn span(&self, slot: usize) -> Span {
        self.slots[slot].1
    }

    pub fn last_slot(&self) -> usize {
        self.slots.len() - 1
    }

    /// The row and the column of a slot. Grids that are written one after another count as standing below each other.
    pub fn place_of(&self, slot: usize) -> Place {
        let shape = self.puzzle.shape();
        if self.puzzle.twins.is_empty() {
            return shape.place_of(slot);
        }
        let side = shape.subgrids()[0].sides[1];
        [slot / side, slot % side]
    }

    pub fn slot_at(&self, place: Place) -> Option<usize> {
        if self.puzzle.twins.is_empty() {
            return self.puzzle.shape().cell_at(place);
        }
        (0..=self.last_slot()).find(|&slot| self.place_of(slot) == place)
    }

    fn slot_at_cursor(&self) -> Option<usize> {
        let cell = self.puzzle.cell_at(self.at)?;
        let is_it = |&(own, span): &(usize, Span)| {
            own == cell && (span.start_point()..=span.end_point()).contains(&self.at)
        };
        self.slots.iter().position(is_it)
    }

    fn slots_in_line(&self, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.last_slot()).filter(move |&slot| self.span(slot).line == line)
    }

    fn slot_ahead(&self) -> Option<usize> {
        let (line, offset) = (self.at.line, self.at.offset);
        let first = self.span(self.slots_in_line(line).next()?);
        // Before the first cell there may be a frame, but an id or a label is text like any other.
        let is_in_frame = !self.section.line(line).text[..first.start].contains(char::is_alphanumeric);
        self.slots_in_line(line)
            .find(|&slot| self.span(slot).start > offset)
            .filter(|_| offset > first.start || is_in_frame)
    }

    /// From the frame at the end of a row, but not from a remark there.
    fn slot_behind(&self) -> Option<usize> {
        let last = self.slots_in_line(self.at.line).next_back().filter(|_| !self.puzzle.is_on_one_line())?;
        let between = self.section.line(self.at.line).code().get(self.span(last).end..self.at.offset)?;
        (!between.contains(char::is_alphanumeric)).then_some(last)
    }

    /// `None` for the whole grid, or words beside it, which are edited as text.
    fn slots_within(&self, &Range { start, end }: &Range<Point>) -> Option<Vec<usize>> {
        let grid = self.section.grid_extent();
        if start < grid.start || end > (Point { line: grid.end.line + 1, offset: 0 }) {
            return None;
        }
        let has_words = |line: usize, bytes: Range<usize>| {
            self.section.line(line).text.get(bytes).is_some_and(|text| text.contains(char::is_alphanumeric))
        };
        let first = self.slots_in_line(start.line).next().map(|slot| self.span(slot));
        let last = self.slots_in_line(end.line).next_back().map(|slot| self.span(slot));
        let is_inside =
            |&slot: &usize| start < self.span(slot).end_point() && self.span(slot).start_point() < end;
        let cells: Vec<_> = (0..=self.last_slot()).filter(is_inside).collect();
        let is_text = cells.len() > self.last_slot()
            || first.is_some_and(|first| has_words(start.line, start.offset..first.start))
            || last.is_some_and(|last| has_words(end.line, last.end..end.offset));
        (!is_text).then_some(cells)
    }

    pub fn is_after_cell(&self) -> bool {
        let span = self.span(self.slot);
        self.at.offset >= span.end && !span.bytes().is_empty()
    }

    pub fn is_after_line(&self) -> bool {
        self.is_after_cell() && self.slots_in_line(self.at.line).next_back() == Some(self.slot)
    }

    /// Whether there is more of the frame between the row's last cell and the cursor.
    pub fn is_past_line(&self) -> bool {
        self.is_after_line() && self.at.offset > self.span(self.slot).end
    }

    /// Whether the cursor is at the start or the end of the grid's text, where other lines can be added.
    pub fn is_at_edge(&self) -> bool {
        let grid = self.section.grid_extent();
        self.selected.is_none() && (self.at == grid.start || self.at == grid.end)
    }

    /// Where the cursor is now.
    pub fn place(&self) -> Landing {
        match self.open_marks() {
            Some(open) => Landing::InMarks(self.slot, open.cursor),
            None if self.is_after_cell() => Landing::After(self.slot),
            None => Landing::Before(self.slot),
        }
    }

    /// Where the cursor goes once a cell is done.
    pub fn onward_from(&self, slot: usize) -> Landing {
        if slot == self.last_slot() { Landing::After(slot) } else { Landing::Before(slot + 1) }
    }

    pub fn refuse(&self, cause: String) -> Stroke {
        Stroke { refusal: Some(cause), ..Stroke::new([], self.place()) }
    }
}
