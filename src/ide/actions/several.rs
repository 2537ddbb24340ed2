//! Actions on all the puzzles in a selection.

use super::convert::conversion;
use super::{Action, Change, Context, Intent, LOCK, RESET, Refusal, SOLVE, UNLOCK};
use crate::budget::{Budget, Interrupted};
use crate::syntax::{Edit, Layout, Section, Span};

/// How many of the selected puzzles are looked at to word the menu.
const SAMPLED: usize = 200;

impl Context<'_> {
    /// A selection of whole lines ends at the start of the next, which it does not include.
    fn selected_lines(&self) -> std::ops::RangeInclusive<usize> {
        let (start, end) = (self.selection.start, self.selection.end);
        start.line..=end.line - usize::from(end.offset == 0 && end.line > start.line)
    }

    pub(super) fn selected_puzzle_count(&self) -> usize {
        self.analysis.puzzle_count(self.selected_lines())
    }

    fn selected_sections(&self) -> impl Iterator<Item = Section> {
        self.analysis.puzzles_within(self.text, self.selected_lines())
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
        for section in self.selected_sections() {
            let drops_marks = matches!(intent, Intent::Convert { layout } if !layout.holds_marks())
                && section.puzzle.as_ref().is_some_and(|puzzle| puzzle.has_marks());
            let (number, selection) = (section.grid_start + 1, self.selection.clone());
            let one = Context { section, selection, ..*self };
            match budget.check().map_err(Refusal::from).and_then(|()| one.perform_on_one(intent, budget)) {
                Ok(change) => {
                    whole.edits.extend(parting(&one.section, intent).filter(|_| !whole.edits.is_empty()));
                    whole.edits.extend(change.edits);
                    let dropped = drops_marks.then(|| "the pencil marks were dropped".to_owned());
                    whole.notice = whole
                        .notice
                        .or(change.notice.or(dropped).map(|notice| format!("on line {number}, {notice}")));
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
        if let Some((number, refusal)) = first_refusal {
            let cause = if refusal == Refusal::Inapplicable {
                "its text has errors".to_owned()
            } else {
                refusal.to_string()
            };
            let count = self.selected_puzzle_count();
            whole.notice =
                Some(format!("{left} of the {count} puzzles stayed as they were; on line {number}, {cause}"));
        }
        Ok(whole)
    }
}

/// The empty line that lines of a list need between them once they are grids.
fn parting(section: &Section, intent: Intent) -> Option<Edit> {
    let first = section.lines.first().filter(|first| !first.is_empty())?;
    let becomes_grid = matches!(intent, Intent::Convert { layout } if !layout.is_one_line());
    becomes_grid.then(|| Edit::new(Span::new(first.number, 0..0), section.line_end().unwrap_or("\n")))
}
