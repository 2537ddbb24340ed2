//! The lines that a reader has pulled from its source and not yet handed on.

use super::Line;

pub(super) struct Window<I> {
    pub source: I,
    pub has_ended: bool,
    lines: Vec<Line>,
    pub next_number: usize,
}

/// Lines that are pulled only when asked for, so that a puzzle is answered before the next is typed.
pub(super) trait Lines {
    fn get(&mut self, index: usize) -> Option<&Line>;

    /// Those pulled so far.
    fn pulled(&self) -> &[Line];
}

impl<I: Iterator<Item = String>> Window<I> {
    pub fn new(source: I, first_line: usize) -> Self {
        Self { source, has_ended: false, lines: Vec::new(), next_number: first_line }
    }

    pub fn take(&mut self, count: usize) -> Vec<Line> {
        let rest = self.lines.split_off(count);
        std::mem::replace(&mut self.lines, rest)
    }
}

impl<I: Iterator<Item = String>> Lines for Window<I> {
    fn get(&mut self, index: usize) -> Option<&Line> {
        while self.lines.len() <= index {
            let text = if self.has_ended { None } else { self.source.next() };
            self.has_ended = text.is_none();
            self.lines.push(Line::new(self.next_number, text?));
            self.next_number += 1;
        }
        self.lines.get(index)
    }

    fn pulled(&self) -> &[Line] {
        &self.lines
    }
}
