//! Lines of Markdown that read the same without the text around them. They count from the first of them.

use super::fences::{Fence, Scan};
use crate::lex::line::WALL;
use crate::text::lines::{first_line_length, without_line_end};

pub(super) struct Passage {
    pub text: String,
    /// The byte at which each line starts, and then the end of the text.
    starts: Vec<usize>,
    pub fences: Vec<Fence>,
}

impl Passage {
    /// Cuts a text into passages of at least about `length` bytes. `next` is the line below the text, or empty. `None`
    /// if a passage cannot begin with that.
    pub fn all_of(mut text: String, next: &str, length: usize) -> Option<Vec<Self>> {
        let end = text.len();
        text += next;
        let below = |&start: &usize| (start < text.len()).then(|| start + first_line_length(&text[start..]));
        let starts: Vec<usize> = std::iter::successors(Some(0), below).collect();
        let Scan { fences, restarts } = Scan::of(&text, &starts);
        let line_count = starts.binary_search(&end).ok()?;
        if !next.is_empty() && restarts.last() != Some(&line_count) {
            return None;
        }
        let cuts = restarts.into_iter().take_while(|&line| starts[line] + length / 2 < end);
        let (mut passages, mut fences, mut first) = (Vec::new(), fences.into_iter().peekable(), 0);
        for cut in cuts.chain([line_count]) {
            if cut == line_count || starts[cut] - starts[first] > length {
                let own = std::iter::from_fn(|| fences.next_if(|fence| fence.lines.start <= cut));
                passages.push(Self {
                    text: text[starts[first]..starts[cut]].to_owned(),
                    starts: starts[first..=cut].iter().map(|start| start - starts[first]).collect(),
                    fences: own
                        .map(|it| Fence { lines: it.lines.start - first..it.lines.end - first, ..it })
                        .collect(),
                });
                first = cut;
            }
        }
        Some(passages)
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// As they are written, with their ends. There is no text past the last.
    pub fn outer_lines(&self, first: usize, end: usize) -> &str {
        let start = |line: usize| self.starts.get(line).copied().unwrap_or(self.text.len());
        &self.text[start(first)..start(end)]
    }

    /// The fence that has the line, or that would if a line were put in above it.
    pub fn fence_taking(&self, line: usize) -> Option<&Fence> {
        let fence = self.fences.get(self.fences.partition_point(|fence| fence.lines.end < line))?;
        (fence.lines.start <= line).then_some(fence)
    }

    pub fn margin(&self, line: usize) -> Option<usize> {
        self.fence_taking(line).and_then(|fence| fence.margins.get(line - fence.lines.start)).copied()
    }

    /// The text and the end of a line, as the reader sees them.
    pub fn parts(&self, line: usize) -> [&str; 2] {
        let outer = self.outer_lines(line, line + 1);
        let (body, end) = outer.split_at(without_line_end(outer).len());
        [self.margin(line).map_or(if outer.is_empty() { "" } else { WALL }, |margin| &body[margin..]), end]
    }
}
