//! Performs an action on all the puzzles in a selection.

use model::{Budget, Interrupted};
use syntax::{Edit, Point, Section, Span, text_after};

use super::change::{Change, Refusal};
use super::context::Context;
use super::handler::Handler;

/// Small edits leave cursors and marks in place, but each takes a kilobyte on its way to the editor.
const MOST_EDITED_BY_CELL: usize = 100;

impl Context<'_> {
    /// Does what it can, and says how many puzzles it left.
    pub(super) fn perform_on_several(
        &self,
        handler: impl Handler,
        budget: &Budget,
    ) -> Result<Change, Refusal> {
        let (mut whole, mut left, mut first_refusal) = (Change::default(), 0, None);
        let (count, mut sections) = (self.selected_puzzle_count(), self.selected_sections().peekable());
        while let Some(first) = sections.next() {
            let (number, mut sharing) = (first.grid_start + 1, vec![first]);
            sharing.extend(std::iter::from_fn(|| sections.next_if(|next| next.grid_start + 1 == number)));
            let loss = sharing.iter().find_map(|section| handler.loss(section.puzzle.as_ref()?));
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
                        .and_then(|()| handler.perform_with_care(&context(section), budget))
                };
                sharing.iter().map(perform).collect()
            };
            let mut edits = Vec::new();
            for result in handler.perform_together(&sharing).map_or_else(on_each, |change| vec![Ok(change)]) {
                match result {
                    Ok(change) => {
                        edits.extend(
                            parting(&sharing[0])
                                .filter(|_| handler.parts_puzzles() && !whole.edits.is_empty()),
                        );
                        edits.extend(change.edits);
                        whole.touched.extend(change.touched);
                        whole.notice = whole.notice.or(change
                            .notice
                            .or(loss.map(str::to_owned))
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
            if count > MOST_EDITED_BY_CELL && !edits.is_empty() {
                add_as_one(&mut whole.edits, &sharing[0], &edits)
            } else {
                whole.edits.extend(edits)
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

/// Replaces all the section's lines, as part of the last edit if that ends where they begin.
fn add_as_one(all: &mut Vec<Edit>, section: &Section, edits: &[Edit]) {
    let lines = section.lines_past_walls();
    let (first, last) = (&lines[0], &lines[lines.len() - 1]);
    let text =
        text_after(&lines.iter().map(|line| line.text.as_str()).collect::<String>(), first.number, edits);
    let start = Point { line: first.number, offset: 0 };
    let end = if last.body() == last.text {
        Point { line: last.number, offset: last.text.len() }
    } else {
        Point { line: last.number + 1, offset: 0 }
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
fn parting(section: &Section) -> Option<Edit> {
    let first = section.lines.first().filter(|first| !first.is_empty())?;
    Some(Edit::new(Span::new(first.number, 0..0), section.line_end().unwrap_or("\n")))
}
