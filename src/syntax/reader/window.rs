//! The text that a reader has pulled from its source and not yet handed on.

use crate::Line;
use crate::text::lines::first_line_length;

pub(crate) struct Window<I> {
    pub source: I,
    has_ended: bool,
    /// While this is set, the text at hand passes for all that there is.
    pub is_hasty: bool,
    text: String,
    /// Offsets in `text`: of the first line that is still in use, and of the end of `lines`.
    start: usize,
    end_of_lines: usize,
    lines: Vec<Line>,
    pub first_number: usize,
    /// How many lines have been asked for since the last were handed on. The end of the text counts as one.
    pub asked: usize,
}

/// Lines that are pulled only when asked for, so that a puzzle is answered before the next is typed.
pub(crate) trait Lines {
    fn get(&mut self, index: usize) -> Option<&Line>;

    /// Those asked for so far.
    fn pulled(&self) -> &[Line];

    /// For when the text shows that more of it is on its way.
    fn wait_for_more(&mut self);
}

impl<I: Iterator<Item = String>> Window<I> {
    pub fn new(source: I, first_number: usize) -> Self {
        let (text, lines) = (String::new(), Vec::new());
        Self {
            source,
            has_ended: false,
            is_hasty: false,
            text,
            start: 0,
            end_of_lines: 0,
            lines,
            first_number,
            asked: 0,
        }
    }

    /// The whole lines that can be had without waiting.
    pub fn buffered(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn has_unseen_lines(&self) -> bool {
        self.end_of_lines < self.text.len()
    }

    /// Whether the source had more.
    pub fn pull(&mut self) -> bool {
        let Some(more) = (!self.has_ended).then(|| self.source.next()).flatten() else {
            self.has_ended = true;
            return false;
        };
        if self.start == self.text.len() {
            (self.text, self.start, self.end_of_lines) = (more, 0, 0);
            return true;
        }
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            (self.start, self.end_of_lines) = (0, self.end_of_lines - self.start);
        }
        self.text += &more;
        true
    }

    pub fn take(&mut self, count: usize) -> Vec<Line> {
        let rest = self.lines.split_off(count);
        let taken = std::mem::replace(&mut self.lines, rest);
        self.start += taken.iter().map(|line| line.text.len()).sum::<usize>();
        (self.first_number, self.asked) = (self.first_number + count, 0);
        taken
    }

    /// How many of the lines at hand a reading may see. It stops at a wall below its own text.
    fn visible(&self) -> usize {
        let is_walled = matches!(&self.lines[..], [.., above, last] if last.is_wall() && !above.is_wall());
        self.lines.len() - usize::from(is_walled)
    }

    /// Hands on text that nobody needs as lines.
    pub fn skip(&mut self, bytes: usize, line_count: usize) {
        self.lines.drain(..line_count.min(self.lines.len()));
        (self.start, self.first_number) = (self.start + bytes, self.first_number + line_count);
        self.end_of_lines = self.end_of_lines.max(self.start);
    }
}

impl<I: Iterator<Item = String>> Lines for Window<I> {
    fn get(&mut self, index: usize) -> Option<&Line> {
        while self.lines.len() <= index
            && self.visible() == self.lines.len()
            && (self.end_of_lines < self.text.len() || (!self.is_hasty && self.pull()))
        {
            let rest = &self.text[self.end_of_lines..];
            let text = rest[..first_line_length(rest)].to_owned();
            self.end_of_lines += text.len();
            if !text.is_empty() {
                self.lines.push(Line::new(self.first_number + self.lines.len(), text));
            }
        }
        self.asked = self.asked.max(index.min(self.visible()) + 1);
        self.lines[..self.visible()].get(index)
    }

    fn pulled(&self) -> &[Line] {
        &self.lines[..self.asked.min(self.visible())]
    }

    fn wait_for_more(&mut self) {
        self.is_hasty = false;
    }
}

/// The lines from `start` on, as if there were none above them.
pub(crate) struct Rest<'a> {
    pub whole: &'a mut dyn Lines,
    start: usize,
    pub asked: usize,
}

impl<'a> Rest<'a> {
    pub fn new(whole: &'a mut dyn Lines, start: usize) -> Self {
        Self { whole, start, asked: 0 }
    }
}

impl Lines for Rest<'_> {
    fn get(&mut self, index: usize) -> Option<&Line> {
        self.whole.get(self.start + index);
        let lines = self.whole.pulled().get(self.start..)?;
        self.asked = self.asked.max(index.min(lines.len()) + 1);
        lines.get(index)
    }

    fn pulled(&self) -> &[Line] {
        let lines = self.whole.pulled().get(self.start..).unwrap_or_default();
        &lines[..self.asked.min(lines.len())]
    }

    fn wait_for_more(&mut self) {
        self.whole.wait_for_more();
    }
}
