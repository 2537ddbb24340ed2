//! A Markdown text as the reader sees it: each line of a `sudoku` fence without its quote marks and indentation, and a
//! [wall](crate::Line::is_wall) in place of every other. So lines keep their numbers, and no reading leaves its fence.

mod edits;
mod fences;

use std::ops::Range;

use self::fences::{Fence, fences_in};
use crate::Point;
use crate::lex::line::WALL;
use crate::text::lines::{first_line_length, without_line_end};

/// Points are of the text that the reader sees, unless they are called outer.
pub struct Markdown {
    text: String,
    /// The byte at which each line starts, and then the end of the text.
    starts: Vec<usize>,
    fences: Vec<Fence>,
}

impl Markdown {
    pub fn new(text: String) -> Self {
        let next = |&start: &usize| (start < text.len()).then(|| start + first_line_length(&text[start..]));
        let starts: Vec<usize> = std::iter::successors(Some(0), next).collect();
        Self { fences: fences_in(&text, &starts), text, starts }
    }

    pub fn has_fences(&self) -> bool {
        !self.fences.is_empty()
    }

    /// As they are written, with their ends. There is no text past the last.
    pub fn outer_lines(&self, lines: Range<usize>) -> &str {
        let start = |line: usize| self.starts.get(line).copied().unwrap_or(self.text.len());
        &self.text[start(lines.start)..start(lines.end)]
    }

    /// The fence that has the line, or that would if a line were put in above it.
    fn fence_taking(&self, line: usize) -> Option<&Fence> {
        let fence = self.fences.get(self.fences.partition_point(|fence| fence.lines.end < line))?;
        (fence.lines.start <= line).then_some(fence)
    }

    /// How many bytes of a fence's line belong to the Markdown around it. `None` for any other line.
    pub fn margin(&self, line: usize) -> Option<usize> {
        self.fence_taking(line).and_then(|fence| fence.margins.get(line - fence.lines.start)).copied()
    }

    /// The text and the end of a line.
    fn parts(&self, line: usize) -> [&str; 2] {
        let outer = self.outer_lines(line..line + 1);
        let (body, end) = outer.split_at(without_line_end(outer).len());
        [self.margin(line).map_or(if outer.is_empty() { "" } else { WALL }, |margin| &body[margin..]), end]
    }

    pub fn line(&self, line: usize) -> Option<String> {
        (line + 1 < self.starts.len()).then(|| self.parts(line).concat())
    }

    pub fn lines_from(&self, first: usize) -> impl Iterator<Item = String> {
        (first..).map_while(|line| self.line(line))
    }

    /// How many of the pairs of lines, of this text and of the other, read the same before one differs.
    pub fn lines_alike(&self, other: &Self, pairs: impl Iterator<Item = (usize, usize)>) -> usize {
        pairs.take_while(|&(own, its)| self.parts(own) == other.parts(its)).count()
    }

    pub fn inner(&self, outer: Point) -> Point {
        Point {
            offset: self.margin(outer.line).map_or(0, |margin| outer.offset.saturating_sub(margin)),
            ..outer
        }
    }

    pub fn outer(&self, point: Point) -> Point {
        Point { offset: self.margin(point.line).map_or(0, |margin| margin + point.offset), ..point }
    }

    /// The part of a selection from the first fence that it reaches to the last. Their opening and closing lines count.
    pub fn within_fences(&self, selection: Range<Point>) -> Option<Range<Point>> {
        let (start, end) = (selection.start, selection.end);
        let is_reached = |fence: &&Fence| {
            let last =
                fence.lines.end - usize::from(!fence.is_closed && self.line(fence.lines.end).is_some());
            fence.lines.start <= end.line + 1 && start.line <= last
        };
        let mut reached = self.fences.iter().filter(is_reached);
        let first = reached.next()?;
        let last = reached.next_back().unwrap_or(first);
        let last_line = last.lines.clone().last().unwrap_or(last.lines.start);
        let bounds = Point { line: first.lines.start, offset: 0 }..Point {
            line: last_line,
            offset: self.margin(last_line).map_or(0, |_| self.parts(last_line)[0].len()),
        };
        let [start, end] = [start, end].map(|point| point.clamp(bounds.start, bounds.end));
        Some(start..end)
    }
}
