//! A Markdown text as the reader sees it: each line of a `sudoku` fence without its quote marks and indentation, and a
//! [wall](crate::Line::is_wall) in place of every other. So lines keep their numbers, and no reading leaves its fence.

mod edits;
mod fences;
mod passage;
mod update;

use std::ops::Range;
use std::sync::Arc;

use self::fences::Fence;
use self::passage::Passage;
pub use self::update::Replaced;
use self::update::{numbered, passage_length};
use crate::Point;

/// Points are of the text that the reader sees, unless they are called outer.
pub struct Markdown {
    /// Each with its first line. The texts before and after an edit share most of them. There is at least one.
    passages: Vec<(usize, Arc<Passage>)>,
    byte_count: usize,
}

impl Markdown {
    pub fn new(text: String) -> Self {
        let byte_count = text.len();
        let passages = Passage::all_of(text, "", passage_length(byte_count)).expect("no line follows");
        Self { passages: numbered(passages, 0).collect(), byte_count }
    }

    pub fn has_fences(&self) -> bool {
        self.passages.iter().any(|(_, passage)| !passage.fences.is_empty())
    }

    fn line_count(&self) -> usize {
        self.passages.last().map_or(0, |(first, passage)| first + passage.line_count())
    }

    /// Of the passage that has the line, or else of the last.
    fn index_of(&self, line: usize) -> usize {
        self.passages.partition_point(|&(first, _)| first <= line) - 1
    }

    /// That passage, and the line's number in it.
    fn locate(&self, line: usize) -> (&Passage, usize) {
        let (first, passage) = &self.passages[self.index_of(line)];
        (passage, line - first)
    }

    /// As it is written, with its end. There is no text past the last.
    pub fn outer_line(&self, line: usize) -> &str {
        let (passage, line) = self.locate(line);
        passage.outer_lines(line, line + 1)
    }

    pub fn outer_lines(&self, Range { start, end }: Range<usize>) -> String {
        let passages = self.passages[self.index_of(start)..].iter();
        passages
            .take_while(|&&(first, _)| first.max(start) < end)
            .map(|(first, passage)| passage.outer_lines(start.saturating_sub(*first), end - first))
            .collect()
    }

    /// The fence that has the line, or that would if a line were put in above it, and the end of its lines.
    fn fence_taking(&self, line: usize) -> Option<(&Fence, usize)> {
        let (passage, above) = self.locate(line.checked_sub(1)?);
        passage.fence_taking(above + 1).map(|fence| (fence, line + fence.lines.end - (above + 1)))
    }

    /// How many bytes of a fence's line belong to the Markdown around it. `None` for any other line.
    pub fn margin(&self, line: usize) -> Option<usize> {
        let (passage, line) = self.locate(line);
        passage.margin(line)
    }

    /// The text and the end of a line.
    fn parts(&self, line: usize) -> [&str; 2] {
        let (passage, line) = self.locate(line);
        passage.parts(line)
    }

    pub fn line(&self, line: usize) -> Option<String> {
        (line < self.line_count()).then(|| self.parts(line).concat())
    }

    pub fn lines_from(&self, first: usize) -> impl Iterator<Item = String> {
        self.passages[self.index_of(first)..].iter().flat_map(move |(start, passage)| {
            (first.saturating_sub(*start)..passage.line_count()).map(|line| passage.parts(line).concat())
        })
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
        let reached = |first: usize, fence: &Fence| {
            let lines = first + fence.lines.start..first + fence.lines.end;
            let last = lines.end - usize::from(!fence.is_closed && lines.end < self.line_count());
            (lines.start <= end.line + 1 && start.line <= last).then_some(lines)
        };
        let mut reached = self.passages[self.index_of(start.line)..=self.index_of(end.line)]
            .iter()
            .flat_map(|(first, passage)| passage.fences.iter().filter_map(move |it| reached(*first, it)));
        let first = reached.next()?;
        let last = reached.next_back().unwrap_or(first.clone());
        let last_line = last.clone().next_back().unwrap_or(last.start);
        let bounds = Point { line: first.start, offset: 0 }..Point {
            line: last_line,
            offset: self.margin(last_line).map_or(0, |_| self.parts(last_line)[0].len()),
        };
        let [start, end] = [start, end].map(|point| point.clamp(bounds.start, bounds.end));
        Some(start..end)
    }
}
