//! Locking a puzzle for play, unlocking it, and starting again.

use super::{Action, Change, Context, Intent, LOCK, RESET, Refusal, UNLOCK};
use crate::digits::Digits;
use crate::ide::Outcome;
use crate::syntax::{Layout, Puzzle, Sheet};

impl Context<'_> {
    pub(super) fn start_playing(&self, puzzle: &Puzzle, outcome: Outcome) -> Option<Action> {
        let is_alone = self.section.share.is_none();
        let action = Action::new("Start playing", LOCK, Intent::Lock)
            .on_request_if(outcome != Outcome::Unique || !is_alone);
        let is_playable =
            puzzle.lock.is_none() && !puzzle.grid.is_empty() && puzzle.grid.blanks().next().is_some();
        is_playable.then(|| Action {
            is_instant: !puzzle.is_embedded() && is_alone,
            is_preferred: outcome == Outcome::Unique,
            ..action
        })
    }

    pub(super) fn ends_of_play(&self, puzzle: &Puzzle) -> Vec<Action> {
        let Some(givens) = &puzzle.lock else { return Vec::new() };
        let is_finished = puzzle.grid.blanks().next().is_none();
        let reset = Action::new("Reset the puzzle", RESET, Intent::Reset)
            .on_request_if(self.is_on_cell() && !is_finished);
        let unlock =
            Action::slow("Unlock the puzzle", UNLOCK, Intent::Unlock).on_request_if(self.is_on_cell());
        (*givens != puzzle.grid || puzzle.has_marks()).then_some(reset).into_iter().chain([unlock]).collect()
    }

    pub(super) fn lock(&self) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        if puzzle.is_embedded() {
            return self.as_grid(Sheet { lock: Some(puzzle.givens()), ..Sheet::of(puzzle) }, "a lock");
        } else if puzzle.lock.is_some() {
            return Ok(Change::default());
        }
        self.needs_own_lines()?;
        let header = self.section.header_insertion(&format!("# givens: {}", puzzle.grid));
        Ok(Change::new(&self.section, Some(&puzzle.grid), vec![header]))
    }

    pub(super) fn unlock(&self) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let mut edits = self.section.removal_of_lock();
        let mut notices =
            Vec::from_iter((puzzle.givens() != &puzzle.grid).then_some("the entries now count as givens"));
        if self.section.puzzle_after(&edits).is_none_or(|after| after.lock.is_some()) {
            edits.extend(self.reprint(Layout::Grid, Sheet { lock: None, ..Sheet::of(puzzle) })?.edits);
            edits.sort_by_key(|edit| edit.range.start);
            notices.push("the layout held the lock, so the puzzle is now a framed grid");
        }
        Ok(Change {
            notice: Some(notices.join(", and ")).filter(|notice| !notice.is_empty()),
            ..Change::new(&self.section, Some(&puzzle.grid), edits)
        })
    }

    pub(super) fn reset(&self) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        self.write(puzzle.givens(), &vec![Digits::NONE; puzzle.marks.len()])
    }

    /// Changes cells where they stand if the layout can hold the result.
    pub(super) fn write(&self, grid: &crate::Grid, marks: &[Digits]) -> Result<Change, Refusal> {
        let puzzle = self.section.readable_puzzle().ok_or(Refusal::Inapplicable)?;
        let edits = self.section.edits_to_marked(grid, marks);
        let remarked = || grid.blanks().filter(|&cell| marks[cell] != puzzle.marks[cell]);
        let holds =
            |after: Puzzle| after.grid == *grid && remarked().all(|cell| after.marks[cell] == marks[cell]);
        let breaks_language = puzzle.is_embedded() && remarked().any(|cell| !marks[cell].is_empty());
        if remarked().next().is_none()
            || (!breaks_language && self.section.puzzle_after(&edits).is_some_and(holds))
        {
            return Ok(Change::new(&self.section, Some(grid), edits));
        }
        self.as_grid(Sheet { grid, marks, lock: puzzle.lock.as_ref() }, "pencil marks")
    }

    fn as_grid(&self, sheet: Sheet, what: &str) -> Result<Change, Refusal> {
        let notice = format!("that layout cannot hold {what}, so the puzzle is now a framed grid");
        Ok(Change { notice: Some(notice), ..self.reprint(Layout::Grid, sheet)? })
    }
}
