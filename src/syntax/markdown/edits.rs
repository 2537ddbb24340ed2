//! Carries edits out to the Markdown, where new lines need their fence's margin.

use super::fences::Fence;
use super::{Markdown, Replaced};
use crate::text::lines::without_line_end;
use crate::{Edit, Point, split_lines, text_after};

impl Fence {
    /// An empty line gets no trailing space.
    fn with_margin(&self, line: &str) -> String {
        let is_empty = line.starts_with(['\n', '\r']);
        format!("{}{line}", if is_empty { self.margin.trim_end() } else { &self.margin })
    }
}

impl Markdown {
    /// Whole lines as they would stand in the fence that has the line.
    pub fn with_margins(&self, line: usize, text: &str) -> Option<String> {
        let (fence, _) = self.fence_taking(line)?;
        Some(split_lines(text).map(|line| fence.with_margin(&line)).collect())
    }

    /// `None` if it reaches out of a fence.
    pub fn outer_edit(&self, Edit { range, text }: &Edit) -> Option<Edit> {
        let (start, end) = (range.start, range.end);
        let (fence, _) =
            self.fence_taking(start.line).filter(|&(_, line)| end <= Point { line, offset: 0 })?;
        let ends_line = text.ends_with(['\n', '\r']);
        let is_whole_lines = end.offset == 0 && (ends_line || (text.is_empty() && start.offset == 0));
        // A line may leave out some of the margin, but then it cannot gain a first word or space as it is.
        let lacks_margin = self.margin(start.line).is_none_or(|margin| {
            margin < fence.margin.len()
                && (self.parts(start.line)[0].is_empty() || text.starts_with([' ', '\t']))
        });
        let takes_margin =
            start.offset == 0 && (is_whole_lines || lacks_margin || text.contains(['\n', '\r']));
        let mut outer = String::new();
        for (index, line) in split_lines(text).enumerate() {
            outer += &if index > 0 || takes_margin { fence.with_margin(&line) } else { line };
        }
        if ends_line && !is_whole_lines {
            let rest = self.line(end.line)?;
            let is_empty = end.offset == without_line_end(&rest).len();
            outer += if is_empty { fence.margin.trim_end() } else { &fence.margin };
        }
        let place = |point: Point, is_before_margin| if is_before_margin { point } else { self.outer(point) };
        Some(Edit { range: place(start, takes_margin)..place(end, is_whole_lines), text: outer })
    }

    /// The outer edits and the text that they make, if that reads just as the edits meant.
    pub fn edited(&self, edits: &[Edit]) -> Option<(Vec<Edit>, Self)> {
        let outer: Vec<Edit> = edits.iter().map(|edit| self.outer_edit(edit)).collect::<Option<_>>()?;
        if outer.windows(2).any(|pair| pair[0].range.end > pair[1].range.start) {
            return None;
        }
        let ends = outer.first().zip(outer.last());
        let lines = ends.map_or(0..0, |(first, last)| first.range.start.line..last.range.end.line + 1);
        let text = text_after(&self.outer_lines(lines.clone()), lines.start, &outer);
        let (after, Replaced { old, new }) = self.rescanned(lines, &text);
        let meant =
            text_after(&self.lines_from(old.start).take(old.len()).collect::<String>(), old.start, edits);
        after.lines_from(new.start).take(new.len()).eq(split_lines(&meant)).then_some((outer, after))
    }
}
