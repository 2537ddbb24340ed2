//! Places in a text, and changes to it.

use std::ops::Range;

use super::lines::{first_line_length, split_lines};

/// A line, counted from 0, and a byte offset in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub line: usize,
    pub offset: usize,
}

/// Bytes of one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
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
pub struct Edit {
    pub range: Range<Point>,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { range: span.start_point()..span.end_point(), text: text.into() }
    }

    /// The line ends in its text.
    pub fn added_lines(&self) -> usize {
        split_lines(&self.text).filter(|line| line.ends_with(['\n', '\r'])).count()
    }
}

/// Whole lines from the one numbered `first_line`, after edits that are in reading order.
pub fn text_after(whole: &str, first_line: usize, edits: &[Edit]) -> String {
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

/// The lines from the one numbered `number` on, after the edits. An edited line may have become several.
pub fn lines_after(
    mut lines: impl Iterator<Item = String>,
    mut number: usize,
    edits: &[Edit],
) -> impl Iterator<Item = String> {
    let mut edits = edits.iter().peekable();
    let pieces = std::iter::from_fn(move || {
        let mut line = lines.next().or_else(|| edits.peek().map(|_| String::new()))?;
        let (mut text, mut done) = (String::new(), 0);
        while let Some(Edit { range, text: new }) = edits.next_if(|edit| edit.range.start.line <= number) {
            text.extend([line.get(done..range.start.offset)?, new]);
            if range.end.line > number {
                line = lines.nth(range.end.line - number - 1).unwrap_or_default();
            }
            (number, done) = (range.end.line, range.end.offset);
        }
        number += 1;
        Some(text + line.get(done..)?)
    });
    // An edit may bring a CR and an LF together, which then end one line.
    let mut pieces = pieces.peekable();
    std::iter::from_fn(move || {
        let mut text = pieces.next()?;
        while let Some(next) =
            pieces.next_if(|next| text.ends_with('\r') && (next.is_empty() || next.starts_with('\n')))
        {
            text += &next;
        }
        Some(text)
    })
}

/// Where a point is after edits that are in reading order, of which none has it inside.
pub fn point_after(point: Point, edits: &[Edit]) -> Point {
    edits.iter().rev().filter(|edit| edit.range.end <= point).fold(point, |point, edit| {
        let (Range { start, end }, added) = (edit.range.clone(), edit.added_lines());
        let last_line = edit.text.rsplit(['\n', '\r']).next().unwrap_or_default();
        let new_end = last_line.len() + if added == 0 { start.offset } else { 0 };
        Point {
            line: point.line - (end.line - start.line) + added,
            offset: if point.line == end.line { point.offset - end.offset + new_end } else { point.offset },
        }
    })
}
