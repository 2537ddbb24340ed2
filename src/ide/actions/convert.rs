//! Putting a puzzle in another layout, and settling how it is read.

use super::{Action, CONVERT, Change, Context, Intent, QUICKFIX, Refusal};
use crate::syntax::{Layout, Puzzle, Sheet};

fn name(layout: Layout) -> &'static str {
    match layout {
        Layout::Grid => "a framed grid",
        Layout::Compact => "packed rows",
        Layout::Line => "one line",
        Layout::Csv => "CSV",
        Layout::Candidates => "a candidates grid",
        Layout::Json => "JSON",
    }
}

/// `subject` is empty, or ends with a space.
pub(super) fn conversion(layout: Layout, subject: &str, has_marks: bool) -> Action {
    let loss = if has_marks && !layout.holds_marks() { " (drops the pencil marks)" } else { "" };
    let title = format!("Convert {subject}to {}{loss}", name(layout));
    Action::new(title, format!("{CONVERT}.{}", layout.name()), Intent::Convert { layout })
}

impl Context<'_> {
    /// On a cell the menu is about the cell, so it has only the way to the native layout.
    pub(super) fn conversions(&self) -> Vec<Action> {
        let Some(puzzle) = self.section.readable_puzzle() else { return Vec::new() };
        let (is_on_cell, is_alone) = (self.is_on_cell(), self.section.share.is_none());
        let offer = |layout| Action {
            shown_on_request_for: (!is_alone || (is_on_cell && layout != Layout::Grid))
                .then(|| CONVERT.to_owned()),
            is_instant: is_alone,
            ..conversion(layout, "", puzzle.has_marks())
        };
        Layout::ALL
            .into_iter()
            .filter(|&layout| !self.section.is_in(layout, Sheet::of(puzzle)))
            .map(offer)
            .collect()
    }

    pub(super) fn convert(&self, layout: Layout) -> Result<Change, Refusal> {
        let puzzle = self.section.readable_puzzle().ok_or(Refusal::Inapplicable)?;
        self.reprint(layout, Sheet::of(puzzle))
    }

    pub(super) fn reprint(&self, layout: Layout, sheet: Sheet) -> Result<Change, Refusal> {
        self.needs_own_lines()?;
        Ok(Change::new(&self.section, Some(sheet.grid), self.section.edits_into(layout, sheet)))
    }

    pub(super) fn needs_own_lines(&self) -> Result<(), Refusal> {
        let cause =
            "this puzzle shares its lines with others; select them all, and convert them to grids first";
        self.section.share.as_ref().map_or(Ok(()), |_| Err(Refusal::Because(cause.into())))
    }

    pub(super) fn other_reading(&self, puzzle: &Puzzle) -> Option<Action> {
        let title = format!("Add the header \"{}\"", puzzle.other_reading.as_ref()?.header);
        Some(Action::new(title, QUICKFIX, Intent::ReadOtherwise))
    }

    pub(super) fn read_otherwise(&self) -> Result<Change, Refusal> {
        let reading = self.puzzle_at_cursor().and_then(|puzzle| puzzle.other_reading.as_ref());
        let header = &reading.ok_or(Refusal::Inapplicable)?.header;
        Ok(Change::new(&self.section, None, vec![self.section.header_insertion(header)]))
    }
}
