//! The ways in which actions write to a puzzle.

use model::{Digits, Grid};
use syntax::{Edit, Layout, Notes, Point, Puzzle, Section, Sheet, split_lines};

use super::change::{Change, Refusal};
use super::context::Context;
use crate::typing::pencil::{after_placing, edits_to_corner_marks};

/// A cell and a value that have come back from the editor may be anything.
fn has_room(puzzle: &Puzzle, cell: usize, value: u8) -> bool {
    cell < puzzle.spans.len() && usize::from(value) <= puzzle.shape().digit_count()
}

impl Context<'_> {
    pub(super) fn set_cell(&self, cell: usize, value: u8) -> Result<Change, Refusal> {
        let puzzle = self
            .puzzle_at_cursor()
            .filter(|puzzle| has_room(puzzle, cell, value))
            .ok_or(Refusal::Inapplicable)?;
        Ok(self.place(puzzle, &[(cell, value)]))
    }

    /// Puts values in cells. The marks follow, unless that would take another layout.
    pub(super) fn place(&self, puzzle: &Puzzle, placed: &[(usize, u8)]) -> Change {
        let (grid, marks) = after_placing(puzzle, &puzzle.marks, placed, self.preferences);
        let change =
            self.in_place(puzzle, &grid, &marks).unwrap_or_else(|| Change::of_cells(&self.section, &grid));
        change.with_edits(edits_to_corner_marks(&self.section, placed, self.preferences))
    }

    /// Changes cells where they stand if the layout can hold the result.
    pub(super) fn write(&self, grid: &Grid, marks: &[Digits]) -> Result<Change, Refusal> {
        let puzzle = self.readable_puzzle()?;
        let as_grid = || self.as_grid(Sheet { grid, marks, lock: puzzle.lock.as_ref() }, "pencil marks");
        self.in_place(puzzle, grid, marks).map_or_else(as_grid, Ok)
    }

    /// Whether headers above it can hold all its notes. Those in a link have to come out first.
    pub(super) fn has_room_for_notes(puzzle: &Puzzle) -> bool {
        !puzzle.is_embedded() && puzzle.packing().is_none_or(|packing| packing.notes.is_empty())
    }

    pub(super) fn write_with_notes(
        &self,
        grid: &Grid,
        marks: &[Digits],
        notes: &Notes,
    ) -> Result<Change, Refusal> {
        let puzzle = self.readable_puzzle()?;
        let edits = self.section.edits_to_notes(notes);
        let adds_header = edits.iter().any(|edit| edit.added_lines() > 0);
        if adds_header {
            self.needs_own_lines()?;
        }
        let is_in_link = puzzle.packing().is_some() && *notes != self.section.notes();
        if (adds_header || is_in_link) && !Self::has_room_for_notes(puzzle) {
            let sheet = Sheet { grid, marks, ..Sheet::of(puzzle) };
            let mut change = self.as_grid_with(sheet, "notes", |framed| framed.edits_to_notes(notes))?;
            self.end_lines_alike(&mut change.edits);
            return Ok(change);
        } else if *grid == puzzle.grid && marks == puzzle.marks && !edits.is_empty() {
            return Ok(Change::new(&self.section, Some(grid), edits));
        }
        Ok(self.write(grid, marks)?.with_edits(edits))
    }

    fn in_place(&self, puzzle: &Puzzle, grid: &Grid, marks: &[Digits]) -> Option<Change> {
        let edits = self.section.edits_to_marked(grid, marks);
        let remarked = || grid.blanks().filter(|&cell| marks[cell] != puzzle.marks[cell]);
        let holds =
            |after: Puzzle| after.grid == *grid && remarked().all(|cell| after.marks[cell] == marks[cell]);
        let breaks_language = puzzle.is_embedded() && remarked().any(|cell| !marks[cell].is_empty());
        let fits = remarked().next().is_none()
            || (!breaks_language && self.section.puzzle_after(&edits).is_some_and(holds));
        fits.then(|| Change::new(&self.section, Some(grid), edits))
    }

    /// For a layout that cannot hold `what`.
    pub(super) fn as_grid(&self, sheet: Sheet, what: &str) -> Result<Change, Refusal> {
        let notice = format!("that layout cannot hold {what}, so the puzzle is now a framed grid");
        Ok(Change { notice: Some(notice), ..self.reprint(Layout::Grid, sheet)? })
    }

    /// The same, with edits to the headers of the framed grid. It has `\n` for each line end.
    pub(super) fn as_grid_with(
        &self,
        sheet: Sheet,
        what: &str,
        edits_to: impl FnOnce(&Section) -> Vec<Edit>,
    ) -> Result<Change, Refusal> {
        let change = self.as_grid(sheet, what)?;
        let framed = self.section.after(&change.edits).ok_or(Refusal::Inapplicable)?;
        let text = framed.text_after(&edits_to(&framed));
        let lines: Vec<_> =
            split_lines(&text).map(|line| line.trim_end_matches(['\r', '\n']).to_owned()).collect();
        let (above, grid) = self.section.split_at_grid();
        let kept = above.iter().zip(&lines).take_while(|(old, new)| old.body() == *new).count();
        let (first, last) = (&self.section.lines[kept], grid.last().ok_or(Refusal::Inapplicable)?);
        let start = Point { line: first.number, offset: first.start() };
        let range = start..Point { line: last.number, offset: last.body().len() };
        let text = lines[kept..].join("\n").trim_start_matches('\u{feff}').to_owned();
        Ok(Change { edits: vec![Edit { range, text }], ..change })
    }

    /// Gives new lines the line ends of the text.
    pub(super) fn end_lines_alike(&self, edits: &mut [Edit]) {
        let line_end = self.line_end().unwrap_or_else(|| "\n".to_owned());
        edits
            .iter_mut()
            .for_each(|edit| edit.text = edit.text.replace("\r\n", "\n").replace('\n', &line_end));
    }

    pub(super) fn reprint(&self, layout: Layout, sheet: Sheet) -> Result<Change, Refusal> {
        self.needs_own_lines()?;
        Ok(Change::new(&self.section, Some(sheet.grid), self.section.edits_into(layout, sheet)))
    }

    pub(super) fn needs_own_lines(&self) -> Result<(), Refusal> {
        let cause =
            "this puzzle shares its lines with others; select them all, and convert them to grids first";
        self.section.share.as_ref().map_or(Ok(()), |_| Err(Refusal::Because(cause.into())))
    }
}
