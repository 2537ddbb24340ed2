//! Writes chosen puzzles one after another, so that each is read again as it was.

use std::sync::Arc;

/// The names of a table's columns, and the text that they stand in.
pub(super) type Heading = Arc<(String, String)>;

pub(super) struct Entry {
    /// Whole lines.
    pub text: String,
    pub heading: Option<Heading>,
    pub spacing: Spacing,
}

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// Whether an empty line stood above it. The first of a text does not tell.
    pub has_gap: Option<bool>,
    /// Whether its grid has several lines, which could run into a neighbour's.
    pub has_rows: bool,
    /// Whether a title or a header stands above its grid.
    pub has_lead: bool,
    /// Whether text stands below its grid, which must not become the title of the next.
    pub has_closing: bool,
}

#[derive(Default)]
pub(super) struct Anthology {
    heading: Option<Heading>,
    last: Option<Spacing>,
}

impl Anthology {
    /// With whatever must come before it.
    pub fn add(&mut self, Entry { text, heading, spacing }: Entry) -> String {
        let is_new = |heading: &Heading| self.heading.as_ref().is_none_or(|last| last.0 != heading.0);
        let heading = heading.filter(is_new);
        let needs_gap = self.last.replace(spacing).is_some_and(|last| {
            spacing.has_gap.or(last.has_gap).unwrap_or(false)
                || last.has_closing
                || ((spacing.has_rows || last.has_rows) && !spacing.has_lead)
        });
        let gap = match () {
            () if !needs_gap => "",
            () if text.ends_with("\r\n") => "\r\n",
            () => &text[text.len() - 1..],
        };
        let written = [gap, heading.as_ref().map_or("", |heading| &heading.1), &text].concat();
        self.heading = heading.or(self.heading.take());
        written
    }

    /// Text has been written below the last entry.
    pub fn close(&mut self) {
        self.last.iter_mut().for_each(|last| last.has_closing = true);
    }
}
