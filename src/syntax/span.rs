//! Places in a text, and changes to it.

use std::ops::Range;

use super::lines::first_line_length;

/// A line, counted from 0, and a byte offset in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub line: usize,
    pub offset: usize,
}

/// Bytes of one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(line: usize, bytes: Range<usize>) -> Self {
        Self { line, start: bytes.start, end: bytes.end }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn start_point(self) -> Point {
        Point { line: self.line, offset: self.start }
    }

    pub fn end_point(self) -> Point {
        Point { line: self.line, offset: self.end }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub range: Range<Point>,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { range: span.start_point()..span.end_point(), text: text.into() }
    }
}

/// Whole lines from the one numbered `first_line`, after edits that are in reading order.
pub(crate) fn text_after(whole: &str, first_line: usize, edits: &[Edit]) -> String {
    let (mut line, mut line_start) = (first_line, 0);
    let mut byte = |point: Point| {
        while line < point.line {
            (line, line_start) = (line + 1, line_start + first_line_length(&whole[line_start..]));
        }
        line_start + point.offset
    };
    let (mut text, mut done) = (String::with_capacity(whole.len()), 0);
    for edit in edits {
        text.extend([&whole[done..byte(edit.range.start)], &edit.text]);
        done = byte(edit.range.end);
    }
    text + &whole[done..]
}
