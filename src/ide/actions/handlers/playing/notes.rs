//! A board's pen and its timer. No menu lists them.

use model::Budget;
use model::rules::Spot;
use syntax::{Notes, ink_numbered};

use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;

impl Context<'_> {
    /// `color` is a place in the palette, from 1. Without points, it rubs out what touches the cells.
    pub fn use_pen(
        &self,
        points: &[Spot],
        color: u8,
        cells: &[usize],
        budget: &Budget,
    ) -> Result<Change, Refusal> {
        let (geometry, mut notes) = (&self.puzzle_on_board()?.rules().geometry, self.section.notes());
        ink_numbered(color).ok_or(Refusal::Inapplicable)?;
        if points.is_empty() {
            notes.rub_out(cells, geometry);
        } else {
            let drawn = notes.use_pen(points, color, &geometry.shape);
            drawn.map_err(|cause| Refusal::Because(format!("a point of the pen {cause}")))?;
        }
        self.keep_notes(&notes, budget)
    }

    /// For a pause. It is no reason to change a layout, so one without room for a header keeps no time.
    pub fn keep_time(&self, seconds: u32, budget: &Budget) -> Result<Change, Refusal> {
        if !self.has_room_for_time() {
            return Ok(Change::default());
        }
        self.keep_notes(&Notes { seconds: Some(seconds), ..self.section.notes() }, budget)
    }

    /// In the same undo step as the last digit.
    pub(super) fn with_time_if_solved(&self, change: Change, seconds: Option<u32>) -> Change {
        let is_full =
            change.touched.iter().flat_map(|it| &it.grid).any(|grid| grid.blanks().next().is_none());
        let is_solved =
            || self.section.puzzle_after(&change.edits).is_some_and(|it| it.lock.is_some() && it.is_solved());
        if seconds.is_some() && is_full && self.has_room_for_time() && is_solved() {
            change.with_edits(self.section.edits_to_notes(&Notes { seconds, ..self.section.notes() }))
        } else {
            change
        }
    }

    fn has_room_for_time(&self) -> bool {
        self.section.share.is_none() && self.readable_puzzle().is_ok_and(Self::has_room_for_notes)
    }

    fn keep_notes(&self, notes: &Notes, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_on_board()?;
        self.verified(self.write_with_notes(&puzzle.grid, &puzzle.marks, notes)?, budget)
    }
}
