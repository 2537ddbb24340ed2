//! Changes cells where they stand, and lines a grid up, in the puzzle's own style.

use model::{Digits, Grid};

use super::dividers::Guides;
use super::print::{Layout, Sheet};
use super::table::{Parts, RowTemplate, column_widths, width};
use crate::find::Marks;
use crate::lex::line::Kind;
use crate::{Edit, Line, Puzzle, Reader, Section, Span, split_lines};

impl Section {
    /// The edits, in reading order, that make the puzzle show `target`. Blanks that stay keep their marks.
    pub fn edits_to(&self, target: &Grid) -> Vec<Edit> {
        self.puzzle.as_ref().map(|puzzle| self.edits_to_marked(target, &puzzle.marks)).unwrap_or_default()
    }

    /// The same, with these marks in the blanks. A grid that was aligned stays aligned, and a link becomes a grid.
    pub fn edits_to_marked(&self, target: &Grid, marks: &[Digits]) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        if puzzle.packing().is_some() {
            return self.edits_into(Layout::Grid, Sheet { grid: target, marks, ..Sheet::of(puzzle) });
        }
        self.edits_to_written(|cell| {
            let value = target.cells()[cell];
            let marks = if value == 0 { marks[cell] } else { Digits::NONE };
            ((value, marks) != (puzzle.grid.cells()[cell], puzzle.marks[cell])).then(|| {
                if marks.is_empty() { puzzle.written(cell, value) } else { puzzle.written_marks(marks) }
            })
        })
    }

    /// The same, given the new text of each cell that changes.
    pub fn edits_to_written(&self, written: impl Fn(usize) -> Option<String>) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        if self.share.is_some() {
            return self.edits_without_moving_others(puzzle, written);
        } else if !puzzle.shape().is_rectangle() {
            return self.edits_by_stretching(puzzle, written);
        }
        let old = self.parts(puzzle);
        let mut new = old.clone();
        let cells = (0..puzzle.spans.len()).filter(|&cell| puzzle.spans[cell].is_some());
        let mut has_resized = false;
        for (cell, text) in cells.zip(new.iter_mut().flat_map(|row| &mut row.cells)) {
            let Some(written) = written(cell) else { continue };
            // A blank that is spaces takes the room of a value, and gives it back.
            let is_spaces = text.trim().is_empty() || (written.is_empty() && self.has_space_blanks(puzzle));
            has_resized |= width(&written) != width(text);
            *text = format!("{written:>0$}", if is_spaces { width(text) } else { 0 });
        }
        let template = (has_resized && is_table(&old, puzzle)).then(|| RowTemplate::of(&old, puzzle));
        let Some(mut template) =
            template.filter(|template| template.pads() && old.iter().all(|row| template.fits(row)))
        else {
            return new.iter().flat_map(|row| differences(row.line, &row.joined())).collect();
        };
        let before = template.widths.clone();
        let is_braced =
            |rows: &[Parts], column: usize| rows.iter().any(|row| row.cells[column].starts_with('{'));
        let plain = width(&puzzle.symbols.spell(puzzle.shape().digit_count() as u8));
        for (column, needed) in column_widths(&new).into_iter().enumerate() {
            // The room that marks in braces took is given back.
            let shrinks = is_braced(&old, column) && puzzle.notation.marks != Marks::Bare;
            template.widths[column] = needed.max(if shrinks { plain } else { before[column] });
        }
        if before.iter().all(|&width| width == 1) && plain == 1 {
            template.align_left();
        }
        self.lined_up(&new, &template, template.widths != before)
    }

    /// One edit for each line, from the first cell that changes to the last.
    fn edits_without_moving_others(
        &self,
        puzzle: &Puzzle,
        written: impl Fn(usize) -> Option<String>,
    ) -> Vec<Edit> {
        let mut edits: Vec<Edit> = Vec::new();
        let changes = puzzle
            .written_cells_in_order()
            .into_iter()
            .filter_map(|(cell, span)| Some((span, written(cell)?)));
        for (span, text) in changes {
            match edits.last_mut().filter(|last| last.range.end.line == span.line) {
                Some(last) => {
                    last.text.extend([&self.line(span.line).text[last.range.end.offset..span.start], &text]);
                    last.range.end = span.end_point();
                }
                None => edits.push(Edit::new(span, text)),
            }
        }
        edits
    }

    /// The edits that line the grid up. A puzzle with a fault in its text, with others on its lines, or with rows that
    /// differ, is left alone.
    pub(super) fn formatting(&self) -> Vec<Edit> {
        let Some(puzzle) = self.readable_puzzle().filter(|_| self.share.is_none()) else { return Vec::new() };
        if !puzzle.shape().is_rectangle() {
            return Vec::new();
        }
        let rows = self.parts(puzzle);
        if !is_table(&rows, puzzle) {
            return Vec::new();
        }
        let template = RowTemplate::of(&rows, puzzle);
        if rows.iter().any(|row| template.is_run_together(row)) {
            return Vec::new();
        }
        self.lined_up(&rows, &template, !rows.iter().all(|row| template.fits(row)))
    }

    /// The section as it would be read after the edits.
    pub fn after(&self, edits: &[Edit]) -> Option<Self> {
        Reader::new(split_lines(&self.text_after(edits)), self.lines[0].number).nth(self.rank())
    }

    /// Its puzzle, unless the edits would leave a fault in the text.
    pub fn puzzle_after(&self, edits: &[Edit]) -> Option<Puzzle> {
        self.after(edits).filter(|after| after.problems.len() <= self.problems.len())?.puzzle
    }

    fn parts(&self, puzzle: &Puzzle) -> Vec<Parts<'_>> {
        let spans: Vec<Span> = puzzle.spans.iter().flatten().copied().collect();
        spans
            .chunk_by(|a, b| a.line == b.line)
            .map(|spans| Parts::new(self.line(spans[0].line), spans, &puzzle.form))
            .collect()
    }

    fn has_space_blanks(&self, puzzle: &Puzzle) -> bool {
        puzzle.spans.iter().flatten().any(|span| self.line(span.line).text[span.bytes()].starts_with(' '))
    }

    fn lined_up(&self, rows: &[Parts], template: &RowTemplate, rows_moved: bool) -> Vec<Edit> {
        let model =
            rows.iter().map(|row| template.render(row)).min_by_key(|row| width(row)).unwrap_or_default();
        let guides = Guides::new(template, &model);
        let (first, last) = (rows[0].line.number, rows[rows.len() - 1].line.number);
        let redrawn = |line: &Line| match rows.iter().find(|row| row.line.number == line.number) {
            Some(row) => Some(template.render(row)),
            None if line.content.start > line.start() => None,
            None => match line.kind {
                Kind::Divider => guides.divider(line.content(), rows_moved),
                Kind::Row if rows_moved => guides.labels(line.content()),
                _ => None,
            }
            .map(|drawn| drawn + &line.body()[line.content.end..]),
        };
        let frame = self
            .split_at_grid()
            .1
            .iter()
            .filter(|line| (first.saturating_sub(2)..=last + 2).contains(&line.number));
        frame
            .flat_map(|line| redrawn(line).map(|text| differences(line, &text)).unwrap_or_default())
            .collect()
    }
}

/// Whether each row is whole and has a line to itself.
fn is_table(rows: &[Parts], puzzle: &Puzzle) -> bool {
    let shape = puzzle.shape();
    rows.len() == shape.row_count() && rows.iter().all(|row| row.cells.len() == shape.column_count())
}

/// The smallest edits that give a line this text, so that a cursor in it stays where it is.
pub(super) fn differences(line: &Line, new: &str) -> Vec<Edit> {
    let (start, old) = (line.start(), &line.body()[line.start()..]);
    let edit = |bytes: std::ops::Range<usize>, text: &str| {
        Edit::new(Span::new(line.number, start + bytes.start..start + bytes.end), text)
    };
    if old.len() == new.len() && old.is_ascii() && new.is_ascii() {
        let differs = |at: &usize| old.as_bytes()[*at] != new.as_bytes()[*at];
        let changed: Vec<usize> = (0..old.len()).filter(differs).collect();
        let runs = changed.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1);
        return runs.map(|run| edit(run.clone(), &new[run])).collect();
    }
    let same = |(a, b): (char, char)| (a == b).then(|| a.len_utf8());
    let head: usize = old.chars().zip(new.chars()).map_while(same).sum();
    let tail: usize = old[head..].chars().rev().zip(new[head..].chars().rev()).map_while(same).sum();
    (old != new).then(|| edit(head..old.len() - tail, &new[head..new.len() - tail])).into_iter().collect()
}
