//! Places in a text, and changes to it.

use std::ops::Range;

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
