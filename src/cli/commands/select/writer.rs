//! Writes chosen puzzles one after another, so that each is read again as it was.

use std::sync::Arc;

use syntax::{Excerpt, Layout, Sheet};

use crate::input::Input;
use crate::output::Report;

const PRINTED_AFRESH: &str = "puzzles that cannot be cut from the text around them are printed as grids";

/// The names of a table's columns, and the text that they stand in.
pub(crate) type TableHeading = Arc<(String, String)>;

pub(crate) struct PuzzleText {
    /// Whole lines.
    pub text: String,
    heading: Option<TableHeading>,
    spacing: Spacing,
}

impl PuzzleText {
    /// With what to say if it is written.
    pub fn of(input: &Input, excerpt: &mut Excerpt) -> Option<(Self, Report)> {
        let grid = input.section.split_at_grid().1;
        let Some(text) = excerpt.puzzle.take() else {
            let puzzle = input.section.readable_puzzle()?;
            let mut report =
                input.printed(Layout::Grid, Sheet { lock: puzzle.stated_lock(), ..Sheet::of(puzzle) });
            report.notes.push(PRINTED_AFRESH);
            let spacing =
                Spacing { has_gap: Some(true), has_rows: true, has_lead: false, has_closing: false };
            return Some((Self { text: std::mem::take(&mut report.result), heading: None, spacing }, report));
        };
        let spacing = Spacing {
            has_gap: (!excerpt.starts_text).then_some(excerpt.has_gap),
            has_rows: grid.len() > 1,
            has_lead: !text.starts_with(&grid[0].body()[grid[0].start()..]),
            has_closing: false,
        };
        Some((Self { text, heading: None, spacing }, Report::default()))
    }

    /// A grid of several lines is in no table.
    pub fn put_under(&mut self, heading: Option<&TableHeading>) {
        self.heading = heading.filter(|_| !self.spacing.has_rows).cloned();
    }

    pub fn close(&mut self, closing: &str) {
        self.text += closing;
        self.spacing.has_closing = true;
    }
}

#[derive(Clone, Copy)]
struct Spacing {
    /// Whether an empty line stood above it. The first of a text does not tell.
    has_gap: Option<bool>,
    /// Whether its grid has several lines, which could run into a neighbour's.
    has_rows: bool,
    /// Whether a title or a header stands above its grid.
    has_lead: bool,
    /// Whether text stands below its grid, which must not become the title of the next.
    has_closing: bool,
}

#[derive(Default)]
pub(crate) struct CollectionWriter {
    heading: Option<TableHeading>,
    last: Option<Spacing>,
}

impl CollectionWriter {
    /// With whatever must come before it.
    pub fn add(&mut self, PuzzleText { text, heading, spacing }: PuzzleText) -> String {
        let is_new = |heading: &TableHeading| self.heading.as_ref().is_none_or(|last| last.0 != heading.0);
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

    /// For text that goes below the last entry.
    pub fn close<'a>(&mut self, closing: &'a str) -> &'a str {
        self.last.iter_mut().for_each(|last| last.has_closing = true);
        closing
    }
}
