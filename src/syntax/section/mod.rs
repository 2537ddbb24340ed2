//! A piece of a text that can be read by itself.

pub(crate) mod excerpt;
pub(crate) mod problem;
mod remarks;
mod table_heading;
pub(crate) mod table_row;
mod titles;

use std::ops::Range;
use std::sync::Arc;

use crate::find::BINARY;
use crate::variant::UNKNOWN;
use crate::{Doubt, Edit, Line, Point, Problem, ProblemKind, Puzzle, text_after};

/// A puzzle with the text above it, or the text after the last puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    /// Never empty. Puzzles that share a line have a section each, and the same lines.
    pub lines: Arc<[Line]>,
    /// The lines of the puzzle with its title and headers, even if it is too damaged to read.
    pub puzzle_lines: Option<Range<usize>>,
    /// The first line of the grid itself, or of its frame. The grid ends the section.
    pub grid_start: usize,
    pub share: Option<Share>,
    pub puzzle: Option<Puzzle>,
    pub problems: Vec<Problem>,
    pub doubts: Vec<Doubt>,
}

/// A puzzle's part of the lines that it shares with others.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// Counts from 0, in reading order.
    pub rank: usize,
    pub is_last: bool,
    /// From its first cell to its last.
    pub cells: Range<Point>,
    /// The text whose remarks and fields are its own.
    pub(crate) text: Range<Point>,
}

/// Tells a puzzle from every other in its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub rank: usize,
}

impl Section {
    /// The puzzle, if it is fit to solve.
    pub fn sound_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|_| self.problems.is_empty())
    }

    /// The puzzle, if every cell was read. It may have rules that are not supported.
    pub fn readable_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle
            .as_ref()
            .filter(|_| self.problems.iter().all(|problem| problem.kind == ProblemKind::Unsupported))
    }

    /// The puzzle, if each of its cells has a place in the text and was read. Its headers may have faults.
    pub fn whole_puzzle(&self) -> Option<&Puzzle> {
        let is_harmless = |problem: &Problem| {
            problem.kind == ProblemKind::Unsupported || problem.span.line < self.grid_start
        };
        let puzzle = self.puzzle.as_ref().filter(|_| self.problems.iter().all(is_harmless))?;
        puzzle.spans.iter().all(Option::is_some).then_some(puzzle)
    }

    /// The puzzle, if it is sound and may have more rules than were read.
    pub fn suspect_puzzle(&self) -> Option<&Puzzle> {
        self.sound_puzzle().filter(|puzzle| puzzle.suspicion().is_some())
    }

    /// The puzzle, if its text has all that a player needs, though we may not know all its rules.
    pub fn playable_puzzle(&self) -> Option<&Puzzle> {
        let says_so = |puzzle: &&Puzzle| {
            let unread = puzzle.statement.as_ref().map_or(&[][..], |statement| &statement.unread);
            let only_says_unknown =
                unread.iter().all(|header| header.strip_prefix("variant: ") == Some(UNKNOWN));
            only_says_unknown && (!unread.is_empty() || puzzle.packing().is_some())
        };
        self.sound_puzzle().or_else(|| self.readable_puzzle().filter(says_so))
    }

    /// Makes a suspicion of further rules a certainty, so that the puzzle gets no verdict.
    pub fn uphold_suspicion(&mut self) {
        let Some(puzzle) = &mut self.puzzle else { return };
        let Some(suspicion) = puzzle.suspicion().cloned() else { return };
        if let Some((rules, statement)) = suspicion.without_guesses {
            puzzle.grid = puzzle.grid.under(&rules);
            puzzle.lock = puzzle.lock.as_ref().map(|givens| givens.under(&rules));
            puzzle.statement = Some(statement);
        }
        let statement = Arc::make_mut(puzzle.statement.get_or_insert_default());
        (statement.suspicion, statement.has_unknown_rules) = (None, true);
        puzzle.find_known_part();
        self.problems.push(Problem::unsupported(suspicion.span, suspicion.message));
    }

    /// Tells the lines on which a rule's key makes a rule, whatever follows it: a map's, or any beside a `variant`
    /// header.
    pub fn expects_rules(&self) -> impl Fn(&Line) -> bool {
        let is_named = self.split_at_grid().0.iter().any(|line| line.has_key("variant"));
        let statement = self.puzzle.as_ref().and_then(|puzzle| puzzle.statement.as_ref());
        let has_maps = statement.is_some_and(|statement| !statement.maps.is_empty());
        move |line| is_named || (has_maps && line.header().is_some_and(|header| header.has_key_of_a_map()))
    }

    /// Then its text is not fit to be shown.
    pub fn is_binary(&self) -> bool {
        self.problems.iter().any(|problem| problem.message == BINARY)
    }

    pub fn rank(&self) -> usize {
        self.share.as_ref().map_or(0, |share| share.rank)
    }

    pub fn place(&self) -> Place {
        Place { line: self.grid_start, rank: self.rank() }
    }

    /// Whether the next section has other lines.
    pub fn is_last_on_its_lines(&self) -> bool {
        self.share.as_ref().is_none_or(|share| share.is_last)
    }

    /// A point that stands for this puzzle and no other.
    pub fn anchor(&self) -> Point {
        self.share.as_ref().map_or(Point { line: self.grid_start, offset: 0 }, |share| share.cells.start)
    }

    /// What an edit to another puzzle, or to this one's layout, must leave as it is.
    pub fn state(&self) -> impl Eq + std::hash::Hash {
        (self.puzzle.as_ref().map(|puzzle| (&puzzle.grid, &puzzle.lock, &puzzle.marks)), self.problems.len())
    }

    pub fn line(&self, number: usize) -> &Line {
        &self.lines[number - self.lines[0].number]
    }

    /// The lines above the grid, and those of the grid. Of puzzles that share lines, the first has those above.
    pub fn split_at_grid(&self) -> (&[Line], &[Line]) {
        let start =
            self.puzzle_lines.as_ref().map_or(self.lines.len(), |_| self.grid_start - self.lines[0].number);
        (&self.lines[..if self.rank() == 0 { start } else { 0 }], &self.lines[start..])
    }

    /// From the start of the grid's first line to the end of its last.
    pub fn grid_extent(&self) -> Range<Point> {
        let end = |line: &Line| Point { line: line.number, offset: line.body().len() };
        Point { line: self.grid_start, offset: 0 }..self.lines.last().map(end).unwrap_or_default()
    }

    /// The way the section ends its lines, if it has a line end.
    pub fn line_end(&self) -> Option<&str> {
        self.lines.first().map(|line| &line.text[line.body().len()..]).filter(|end| !end.is_empty())
    }

    /// The grid's lines, each with the bytes of it that are this puzzle's own.
    pub(crate) fn own_text(&self) -> impl Iterator<Item = (&Line, Range<usize>)> {
        let grid = self.split_at_grid().1;
        let whole = Point { line: self.grid_start, offset: 0 }..Point { line: usize::MAX, offset: 0 };
        let Range { start, end } = self.share.as_ref().map_or(whole, |share| share.text.clone());
        let lines =
            grid.iter().skip(start.line - self.grid_start).take_while(move |line| line.number <= end.line);
        lines.map(move |line| {
            let at =
                |point: Point, elsewhere| if point.line == line.number { point.offset } else { elsewhere };
            let end = at(end, usize::MAX).min(line.body().len());
            (line, at(start, 0).max(line.start()).min(end)..end)
        })
    }

    /// The text of the section's lines after edits that are in reading order.
    pub fn text_after(&self, edits: &[Edit]) -> String {
        let whole: String = self.lines.iter().map(|line| line.text.as_str()).collect();
        text_after(&whole, self.lines[0].number, edits)
    }

    /// Whether it is the first of its text, or of a fence.
    pub fn starts_text(&self) -> bool {
        self.rank() == 0 && self.lines.first().is_some_and(|line| line.number == 0 || line.is_wall())
    }

    /// Its lines without the Markdown above them.
    pub fn lines_past_walls(&self) -> &[Line] {
        &self.lines[self.lines.iter().take_while(|line| line.is_wall()).count()..]
    }
}
