//! Scans again only the passages that a change can have affected.

use std::ops::Range;
use std::sync::Arc;

use super::Markdown;
use super::passage::Passage;

/// Lines of a text, and those that stand in their place in a later one. All others read the same in both.
#[derive(Debug)]
pub struct Replaced {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// A change scans a passage and copies the list of them all. This many bytes keeps the two about equally cheap.
pub(super) fn passage_length(byte_count: usize) -> usize {
    byte_count.isqrt()
}

impl Markdown {
    /// With other outer lines in place of some. A fence that is opened or closed changes lines far from those.
    pub fn with_lines(&self, lines: Range<usize>, text: &str) -> (Self, Replaced) {
        let (after, Replaced { mut old, mut new }) = self.rescanned(lines, text);
        let is_alike = |&(own, its): &(usize, usize)| self.parts(own) == after.parts(its);
        let above = old.clone().zip(new.clone()).take_while(is_alike).count();
        (old.start, new.start) = (old.start + above, new.start + above);
        let below = old.clone().rev().zip(new.clone().rev()).take_while(is_alike).count();
        (old.end, new.end) = (old.end - below, new.end - below);
        (after, Replaced { old, new })
    }

    /// The same with all the lines that were scanned, which include the changed ones.
    pub(super) fn rescanned(&self, lines: Range<usize>, text: &str) -> (Self, Replaced) {
        // A passage whose first line has changed may belong to the one above.
        let first = self.index_of(lines.start.saturating_sub(1));
        let start = self.passages[first].0;
        let byte_count = self.byte_count + text.len() - self.outer_lines(lines.clone()).len();
        let mut below = self.index_of(lines.end.saturating_sub(1)) + 1;
        let (end, scanned) = loop {
            let end = self.passages.get(below).map_or(self.line_count(), |&(line, _)| line);
            let whole = self.outer_lines(start..lines.start) + text + &self.outer_lines(lines.end..end);
            match Passage::all_of(whole, self.outer_line(end), passage_length(byte_count)) {
                Some(scanned) => break (end, scanned),
                None => below = (2 * below - first).min(self.passages.len()),
            }
        };
        let mut passages = Vec::with_capacity(self.passages.len() + scanned.len());
        passages.extend_from_slice(&self.passages[..first]);
        passages.extend(numbered(scanned, start));
        let new_end = passages.last().map_or(start, |(line, passage)| line + passage.line_count());
        passages.extend(self.passages[below..].iter().map(|(line, it)| (line - end + new_end, it.clone())));
        (Self { passages, byte_count }, Replaced { old: start..end, new: start..new_end })
    }
}

/// Each with its first line.
pub(super) fn numbered(
    passages: Vec<Passage>,
    mut end: usize,
) -> impl Iterator<Item = (usize, Arc<Passage>)> {
    passages.into_iter().map(move |passage| {
        end += passage.line_count();
        (end - passage.line_count(), Arc::new(passage))
    })
}
