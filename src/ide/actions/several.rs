//! Actions on all the puzzles in a selection.

use std::ops::Range;

use super::convert::conversion;
use super::{Action, Change, Context, Intent, LOCK, RESET, Refusal, SOLVE, Touched, UNLOCK};
use crate::budget::{Budget, Interrupted};
use crate::syntax::{Edit, Layout, Point, Puzzle, Section, Sheet, Span};

/// How many of the selected puzzles are looked at to word the menu.
const SAMPLED: usize = 200;
/// Small edits leave cursors and marks in place, but each takes a kilobyte on its way to the editor.
const MOST_EDITED_BY_CELL: usize = 100;

impl Context<'_> {
    /// A selection of whole lines ends at the start of the next, which it does not include.
    fn selected_lines(&self) -> std::ops::RangeInclusive<usize> {
        let (start, end) = (self.selection.start, self.selection.end);
        start.line..=end.line - usize::from(end.offset == 0 && end.line > start.line)
    }

    fn selects_whole_lines(&self) -> bool {
        self.selection.start.offset == 0 && self.selection.end.offset == 0
    }

    pub(super) fn selected_puzzle_count(&self) -> usize {
        match self.analysis.has_sharing(self.selected_lines()) {
            true if self.selection.is_empty() => usize::from(self.is_on_puzzle()),
            true if !self.selects_whole_lines() => self.selected_sections().count(),
            _ => self.analysis.puzzle_count(self.selected_lines()),
        }
    }

    /// Of puzzles that share their lines, only those with a selected cell, unless whole lines are selected.
    fn selected_sections(&self) -> impl Iterator<Item = Section> {
        let is_selected = |section: &Section| {
            let cells = || section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten());
            let overlaps =
                |cells: Range<Point>| self.selection.start < cells.end && cells.start < self.selection.end;
            section.share.as_ref().filter(|_| !self.selects_whole_lines()).is_none_or(|share| {
                overlaps(share.cells.clone())
                    && (section.puzzle.is_none()
                        || cells().any(|cell| overlaps(cell.start_point()..cell.end_point())))
            })
        };
        self.analysis.puzzles_within(self.text, self.selected_lines()).filter(is_selected)
    }

    pub(super) fn actions_on_several(&self) -> Vec<Action> {
        let count = self.selected_puzzle_count();
        let subject = format!("the {count} selected puzzles ");
        let has_marks = self
            .selected_sections()
            .take(SAMPLED)
            .any(|section| section.puzzle.is_some_and(|puzzle| puzzle.has_marks()));
        let solve = Action::new(format!("Solve {}", subject.trim_end()), SOLVE, Intent::Solve);
        let conversions = Layout::ALL.map(|layout| conversion(layout, &subject, has_marks));
        let lock = Action::new(format!("Lock {subject}for play"), LOCK, Intent::Lock);
        let reset =
            Action::new(format!("Reset {}", subject.trim_end()), RESET, Intent::Reset).on_request_if(true);
        let unlock =
            Action::new(format!("Unlock {}", subject.trim_end()), UNLOCK, Intent::Unlock).on_request_if(true);
        let actions = [solve, lock, reset, unlock].into_iter().chain(conversions);
        actions.map(|action| Action { is_instant: false, ..action }).collect()
    }

    /// Does what it can, and says how many puzzles it left.
    pub(super) fn perform_on_several(&self, intent: Intent, budget: &Budget) -> Result<Change, Refusal> {
        let (mut whole, mut left, mut first_refusal) = (Change::default(), 0, None);
        let (count, mut sections) = (self.selected_puzzle_count(), self.selected_sections().peekable());
        while let Some(first) = sections.next() {
            let (number, mut sharing) = (first.grid_start + 1, vec![first]);
            sharing.extend(std::iter::from_fn(|| sections.next_if(|next| next.grid_start + 1 == number)));
            let drops_marks = matches!(intent, Intent::Convert { layout } if !layout.holds_marks())
                && sharing.iter().filter_map(|section| section.puzzle.as_ref()).any(Puzzle::has_marks);
            let on_each = || {
                let context = |section: &Section| Context {
                    section: section.clone(),
                    selection: self.selection.clone(),
                    ..*self
                };
                let perform = |section| {
                    budget
                        .check()
                        .map_err(Refusal::from)
                        .and_then(|()| context(section).perform_on_one(intent, budget))
                };
                sharing.iter().map(perform).collect()
            };
            let mut edits = Vec::new();
            for result in converted_together(&sharing, intent).map_or_else(on_each, |change| vec![Ok(change)])
            {
                match result {
                    Ok(change) => {
                        edits.extend(parting(&sharing[0], intent).filter(|_| !whole.edits.is_empty()));
                        edits.extend(change.edits);
                        whole.touched.extend(change.touched);
                        let dropped = drops_marks.then(|| "the pencil marks were dropped".to_owned());
                        whole.notice = whole.notice.or(change
                            .notice
                            .or(dropped)
                            .map(|notice| format!("on line {number}, {notice}")));
                    }
                    Err(Refusal::Interrupted(Interrupted::Cancelled)) => {
                        return Err(Interrupted::Cancelled.into());
                    }
                    Err(refusal) => {
                        left += 1;
                        first_refusal.get_or_insert((number, refusal));
                    }
                }
            }
            edits.sort_by_key(|edit| edit.range.start);
            match count > MOST_EDITED_BY_CELL && !edits.is_empty() {
                true => add_as_one(&mut whole.edits, &sharing[0], &edits),
                false => whole.edits.extend(edits),
            }
        }
        if let Some((number, refusal)) = first_refusal {
            let cause = if refusal == Refusal::Inapplicable {
                "its text has errors".to_owned()
            } else {
                refusal.to_string()
            };
            whole.notice =
                Some(format!("{left} of the {count} puzzles stayed as they were; on line {number}, {cause}"));
        }
        Ok(whole)
    }
}

/// Puzzles that share their lines can be converted only all at once.
fn converted_together(sharing: &[Section], intent: Intent) -> Option<Change> {
    let (Intent::Convert { layout }, [first, .., last]) = (intent, sharing) else { return None };
    if !last.is_last_on_its_lines() || last.rank() + 1 != sharing.len() {
        return None;
    }
    let (mut printed, mut touched) = (Vec::new(), Vec::new());
    for section in sharing {
        let puzzle = section.sound_puzzle()?;
        printed.push(section.printed_into(layout, Sheet::of(puzzle)));
        touched.push(Touched { place: section.place(), grid: Some(puzzle.grid.clone()) });
    }
    let edits = first.replacement(&printed.join(if layout.is_one_line() { "\n" } else { "\n\n" }));
    Some(Change { edits, touched, ..Change::default() })
}

/// Replaces all the section's lines, as part of the last edit if that ends where they begin.
fn add_as_one(all: &mut Vec<Edit>, section: &Section, edits: &[Edit]) {
    let (first, last, text) =
        (&section.lines[0], &section.lines[section.lines.len() - 1], section.text_after(edits));
    let start = Point { line: first.number, offset: 0 };
    let end = match last.body() == last.text {
        true => Point { line: last.number, offset: last.text.len() },
        false => Point { line: last.number + 1, offset: 0 },
    };
    match all.last_mut().filter(|before| before.range.end == start) {
        Some(before) => {
            before.text += &text;
            before.range.end = end;
        }
        None => all.push(Edit { range: start..end, text }),
    }
}

/// The empty line that lines of a list need between them once they are grids.
fn parting(section: &Section, intent: Intent) -> Option<Edit> {
    let first = section.lines.first().filter(|first| !first.is_empty())?;
    let becomes_grid = matches!(intent, Intent::Convert { layout } if !layout.is_one_line());
    becomes_grid.then(|| Edit::new(Span::new(first.number, 0..0), section.line_end().unwrap_or("\n")))
}
