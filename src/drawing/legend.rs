//! The rules in words, as lines below a grid.

use crate::font::Font;
use crate::page_items::{PageItem, PageText};

pub(crate) const LEGEND_SIZE: f32 = 10.0;
/// From one line to the next, as a share of the size.
pub(crate) const LEADING: f32 = 1.3;
/// The rules in words get smaller print before they take more of a panel's height than this.
const LEGEND_SHARE: f32 = 0.3;
const SMALLEST_LEGEND_SIZE: f32 = 7.0;

/// What is still to be set of some rules. Each starts a line.
#[derive(Clone, Copy)]
pub(crate) struct LegendText<'a> {
    /// Empty only at the end.
    current: &'a str,
    later: &'a [String],
}

impl<'a> LegendText<'a> {
    pub fn new(rules: &'a [String]) -> Self {
        Self::skipping_spaces("", rules)
    }

    fn skipping_spaces(mut current: &'a str, mut later: &'a [String]) -> Self {
        while current.trim_start().is_empty()
            && let Some((next, rest)) = later.split_first()
        {
            (current, later) = (next, rest);
        }
        Self { current: current.trim_start(), later }
    }

    pub fn is_empty(self) -> bool {
        self.current.is_empty()
    }

    /// `room` counts in font sizes. A word that is wider than that is broken.
    pub fn next_line(&mut self, room: f32) -> Option<String> {
        let (text, first) = (self.current, self.current.chars().next()?);
        let fitting = Font::Regular.fitting(text, room);
        let end = match text[fitting.len()..].chars().next() {
            Some(next) if !next.is_whitespace() => fitting.rfind(char::is_whitespace),
            _ => None,
        };
        let (line, rest) = text.split_at(end.unwrap_or(fitting.len()).max(first.len_utf8()));
        *self = Self::skipping_spaces(rest, self.later);
        Some(line.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

pub(crate) struct Legend<'a> {
    lines: Vec<String>,
    pub width: f32,
    size: f32,
    /// What has no room. A last line then says where that is.
    pub rest: LegendText<'a>,
}

impl<'a> Legend<'a> {
    /// As much as fits in that width and height.
    pub fn new(rules: &'a [String], [width, height]: [f32; 2], size: f32) -> Self {
        // One line's height goes to the gaps above and below.
        let most = ((height / (size * LEADING)) as usize).saturating_sub(1).max(1);
        let (mut rest, mut lines) = (LegendText::new(rules), Vec::new());
        lines.extend(std::iter::from_fn(|| rest.next_line(width / size)).take(most - 1));
        let mut after = rest;
        if let Some(last) = after.next_line(width / size).filter(|_| after.is_empty()) {
            lines.push(last);
            rest = after;
        }
        Self { lines, width, size, rest }
    }

    /// In a room of that width and height, of which its grid keeps at least half, or all that it can use.
    pub fn fitted(rules: &'a [String], [width, height]: [f32; 2]) -> Self {
        let unused = height - width;
        let width = width.min(height * (1.0 - LEGEND_SHARE / 2.0));
        let within = |share: f32, size| Self::new(rules, [width, unused.max(height * share)], size);
        let sizes = std::iter::successors(Some(LEGEND_SIZE), |size| Some(size - 0.5));
        let mut tried =
            sizes.take_while(|&size| size > SMALLEST_LEGEND_SIZE).map(|it| within(LEGEND_SHARE, it));
        tried.find(|legend| legend.rest.is_empty()).unwrap_or_else(|| within(0.5, SMALLEST_LEGEND_SIZE))
    }

    pub fn height(&self) -> f32 {
        let count = self.lines.len() + usize::from(!self.rest.is_empty());
        if count == 0 { 0.0 } else { (count + 1) as f32 * self.size * LEADING }
    }

    /// `pointer` says where the rest is, if there is any.
    pub fn marks(
        self,
        [left, top]: [f32; 2],
        pointer: Option<String>,
    ) -> impl Iterator<Item = PageItem> + use<> {
        let Self { lines, size, .. } = self;
        let baseline = move |number: usize| top + (number as f32 + 1.6) * size * LEADING;
        let lines = lines.into_iter().map(|line| (line, Font::Regular));
        lines.chain(pointer.map(|line| (line, Font::Bold))).enumerate().map(move |(number, (line, font))| {
            PageText { font, ..PageText::plain([left, baseline(number)], line, size) }.into()
        })
    }
}
