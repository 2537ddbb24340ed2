//! Reads the result of an action before it is sent. Only its own puzzles may have changed, and no word may be lost.

use std::collections::HashMap;

use model::{Budget, Interrupted};
use syntax::{Edit, Reader, Section, lines_after};

use super::change::{Change, Refusal, Touched};
use super::context::Context;

/// How many more times each word stands in the old text than in the new.
#[derive(Default)]
struct WordTally(HashMap<String, isize>);

impl WordTally {
    /// The next puzzle, with its words and those on the way counted.
    fn read(&mut self, sections: &mut impl Iterator<Item = Section>, weight: isize) -> Option<Section> {
        sections.find(|section| {
            section.for_each_word(|word| {
                let count = self.0.remove(word).unwrap_or(0) + weight;
                if count != 0 {
                    self.0.insert(word.to_owned(), count);
                }
            });
            section.puzzle_lines.is_some()
        })
    }
}

impl Context<'_> {
    pub(super) fn verified(&self, change: Change, budget: &Budget) -> Result<Change, Refusal> {
        self.verify(&change, budget).map(|()| change)
    }

    pub(super) fn verify(&self, change: &Change, budget: &Budget) -> Result<(), Refusal> {
        let (Some(first), Some(last)) = (change.edits.first(), change.edits.last()) else { return Ok(()) };
        let start = self.analysis.first_reaching(first.range.start.line.saturating_sub(1));
        let mut old = Reader::new(self.text.lines_from(start), start);
        let mut new = Reader::new(lines_after(self.text.lines_from(start), start, &change.edits), start);
        let added: usize = change.edits.iter().map(Edit::added_lines).sum();
        let removed: usize =
            change.edits.iter().map(|edit| edit.range.end.line - edit.range.start.line).sum();
        let (mut words, mut touched, mut inserted) =
            (WordTally::default(), change.touched.iter().peekable(), change.inserted.as_ref());
        let because = |cause: String| Err(Refusal::Because(format!("nothing was changed, because {cause}")));
        if self.text.markdown().is_some_and(|markdown| markdown.edited(&change.edits).is_none()) {
            return because("the change would not stay inside its fence".into());
        }
        loop {
            let before = words.read(&mut old, 1);
            let mut after = words.read(&mut new, -1);
            let is_new = |after: &Section| {
                after.grid_start >= first.range.start.line + usize::from(first.text.starts_with(['\r', '\n']))
                    && after.sound_puzzle().map(|puzzle| &puzzle.grid) == inserted
            };
            if inserted.is_some() && after.as_ref().is_some_and(is_new) {
                (inserted, after) = (None, words.read(&mut new, -1));
            }
            let Some(before) = before else {
                if after.is_some() || inserted.is_some() {
                    return because("the text around the puzzle would be read as cells".into());
                }
                break;
            };
            let own = touched.next_if(|own| own.place == before.place());
            let Some(after) = after.filter(|after| {
                is_as_meant(&before, after, own)
                    || ((change.corrects_words || change.may_add_problems) && own.is_some())
            }) else {
                let (line, which) = (before.grid_start + 1, if own.is_some() { "the" } else { "another" });
                return because(format!("{which} puzzle, on line {line}, would then be misread"));
            };
            // From here on the two texts are the same, and reading starts afresh.
            let is_in_step =
                old.next_line() > last.range.end.line && old.next_line() + added == new.next_line() + removed;
            if is_in_step
                && before.is_last_on_its_lines()
                && after.is_last_on_its_lines()
                && inserted.is_none()
            {
                break;
            } else if budget.is_cancelled() {
                return Err(Interrupted::Cancelled.into());
            }
        }
        let lost = words
            .0
            .iter()
            .filter(|&(_, &count)| count > 0 && !change.corrects_words)
            .map(|(word, _)| word)
            .min();
        lost.map_or(Ok(()), |word| because(format!("the text '{word:.24}' would be lost")))
    }
}

fn is_as_meant(before: &Section, after: &Section, own: Option<&Touched>) -> bool {
    match own {
        None => before.state() == after.state(),
        Some(Touched { grid, .. }) => {
            let is_shown = after
                .puzzle
                .as_ref()
                .is_some_and(|puzzle| grid.as_ref().is_none_or(|grid| *grid == puzzle.grid));
            // A link whose rules have proved too few becomes a grid that says so.
            let is_suspect = before.puzzle.as_ref().is_some_and(|puzzle| puzzle.suspicion().is_some());
            is_shown && after.problems.len() <= before.problems.len() + usize::from(is_suspect)
        }
    }
}
