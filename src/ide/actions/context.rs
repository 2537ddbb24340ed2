//! Everything that an action depends on, and the puzzles and cells that its selection points at.

use std::ops::Range;

use syntax::{Point, Puzzle, Section, Span};

use super::change::Refusal;
use super::unavailable::why_unreadable;
use crate::hints::revealed::Topic;
use crate::{Analysis, Downloader, Preferences, Revealed, Text};

pub(super) const NOTHING_KNOWN: &str =
    "not all the rules of this puzzle are known, and it has no full solution that shows which of them hold";

pub struct Context<'a> {
    pub text: &'a dyn Text,
    pub analysis: &'a Analysis,
    /// The section at the start of the selection.
    pub section: Section,
    pub selection: Range<Point>,
    pub revealed: &'a Revealed,
    pub preferences: &'a Preferences,
    pub seed: u64,
    pub downloader: &'a dyn Downloader,
}

impl Context<'_> {
    pub(super) fn sound_puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.section.sound_puzzle().ok_or(Refusal::Inapplicable)
    }

    pub(super) fn playable_puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.section.playable_puzzle().ok_or(Refusal::Inapplicable)
    }

    /// Under the rules that a player may be told of.
    pub(super) fn known_puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.playable_puzzle()?.known().ok_or_else(|| Refusal::Because(NOTHING_KNOWN.to_owned()))
    }

    pub(super) fn readable_puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.section.readable_puzzle().ok_or(Refusal::Inapplicable)
    }

    /// The same for a board, which offers all its keys at any time and so has to say why one does nothing.
    pub(super) fn puzzle_on_board(&self) -> Result<&Puzzle, Refusal> {
        self.section.readable_puzzle().ok_or_else(|| Refusal::Because(why_unreadable(&self.section)))
    }

    /// What the user was last shown about this puzzle.
    pub(super) fn topic(&self) -> &Topic {
        if self.revealed.place == self.section.place() { &self.revealed.topic } else { &Topic::Other }
    }

    pub(super) fn revelation(&self, message: String) -> Revealed {
        Revealed { place: self.section.place(), message, ..self.revealed.remembered() }
    }

    /// A selection of whole lines ends at the start of the next, which it does not include.
    fn selected_lines(&self) -> std::ops::RangeInclusive<usize> {
        let (start, end) = (self.selection.start, self.selection.end);
        start.line..=end.line - usize::from(end.offset == 0 && end.line > start.line)
    }

    fn selects_whole_lines(&self) -> bool {
        self.selection.start.offset == 0 && self.selection.end.offset == 0
    }

    pub(super) fn selected_puzzle_count(&self) -> usize {
        match self.analysis.has_sharing(self.selected_lines()) {
            true if self.selection.is_empty() => usize::from(self.is_on_puzzle()),
            true if !self.selects_whole_lines() => self.selected_sections().count(),
            _ => self.analysis.puzzle_count(self.selected_lines()),
        }
    }

    /// Of puzzles that share their lines, only those with a selected cell, unless whole lines are selected.
    pub(super) fn selected_sections(&self) -> impl Iterator<Item = Section> {
        let is_selected = |section: &Section| {
            let cells = || section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten());
            let overlaps =
                |cells: Range<Point>| self.selection.start < cells.end && cells.start < self.selection.end;
            section.share.as_ref().filter(|_| !self.selects_whole_lines()).is_none_or(|share| {
                overlaps(share.cells.clone())
                    && (section.puzzle.is_none()
                        || cells().any(|cell| overlaps(cell.start_point()..cell.end_point())))
            })
        };
        self.analysis.puzzles_within(self.text, self.selected_lines()).filter(is_selected)
    }

    /// Whether the selection reaches the lines of the section's puzzle, readable or not.
    pub(super) fn is_on_puzzle(&self) -> bool {
        let (first, last) = (self.selection.start.line, self.selection.end.line);
        self.section.puzzle_lines.as_ref().is_some_and(|lines| first < lines.end && last >= lines.start)
    }

    pub(super) fn puzzle_at_cursor(&self) -> Option<&Puzzle> {
        self.section.puzzle.as_ref().filter(|_| self.is_on_puzzle())
    }

    /// The selected cells that `suit`. With no cell selected, the one under the cursor, or else the one just
    /// before it, which is where typing leaves a cursor.
    pub(super) fn selected_cells(&self, puzzle: &Puzzle, suit: impl Fn(usize) -> bool) -> Vec<usize> {
        let (start, end) = (self.selection.start, self.selection.end);
        let is_selected = |span: Span| {
            start < span.end_point() && (span.start_point() < end || span.start_point() == start)
        };
        let mut cells: Vec<usize> = cells_where(puzzle, is_selected).collect();
        if cells.is_empty() {
            cells.extend(self.cell_before_cursor(puzzle));
        }
        cells.retain(|&cell| suit(cell));
        cells
    }

    /// On a cell the menu is about the cell. Elsewhere, and at the end of a one-line puzzle, it is about the puzzle.
    pub(super) fn is_on_cell(&self) -> bool {
        let is_at_end = |puzzle: &Puzzle| {
            self.cell_before_cursor(puzzle) == Some(puzzle.spans.len() - 1)
                && puzzle.first_row().line == self.selection.start.line
        };
        self.puzzle_at_cursor()
            .is_some_and(|puzzle| self.selected_cells(puzzle, |_| true).len() == 1 && !is_at_end(puzzle))
    }

    /// Below the last puzzle, a board shows that one.
    pub fn section_for_board(&self) -> Option<Section> {
        let above = |section: &Section| {
            let line =
                section.lines.first().filter(|_| section.puzzle_lines.is_none())?.number.checked_sub(1)?;
            self.analysis.section_at(self.text, Point { line, offset: usize::MAX })
        };
        std::iter::successors(above(&self.section), above).last()
    }

    pub(super) fn cell_before_cursor(&self, puzzle: &Puzzle) -> Option<usize> {
        cells_where(puzzle, |span| span.end_point() == self.selection.start).next()
    }
}

fn cells_where(puzzle: &Puzzle, test: impl Fn(Span) -> bool) -> impl Iterator<Item = usize> {
    (0..puzzle.spans.len()).filter(move |&cell| puzzle.spans[cell].is_some_and(&test))
}
