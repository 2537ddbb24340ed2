//! Code actions. Listing them is quick, and says only what each intends; performing one makes the edits.

mod action;
mod clues;
mod complete;
mod convert;
mod guard;
mod hint;
mod insert;
mod lock;
mod marks;
mod menu;
mod repair;
mod selection;
mod several;
#[cfg(test)]
mod tests;
mod transform;

use std::ops::Range;

pub(crate) use action::*;
pub(crate) use marks::Marking;
pub(crate) use menu::Menu;

use super::verdict::glance;
use super::{Analysis, Outcome, Preferences, Revealed, Text};
use crate::budget::Budget;
use crate::syntax::{Point, Puzzle, Section};

/// Everything that an action depends on.
pub(crate) struct Context<'a> {
    pub text: &'a dyn Text,
    pub analysis: &'a Analysis,
    /// The section at the start of the selection.
    pub section: Section,
    pub selection: Range<Point>,
    pub revealed: &'a Revealed,
    pub preferences: Preferences,
    pub seed: u64,
}

impl Context<'_> {
    /// The actions of the kinds in `only`, or the ordinary menu, most likely first.
    pub fn actions(&self, only: Option<&[String]>, budget: &Budget) -> Vec<Action> {
        let is_asked = |kind: &str| {
            only.is_none_or(|only| {
                only.is_empty() || only.iter().any(|asked| is_within(kind, asked) || is_within(asked, kind))
            })
        };
        let mut actions = self.all_actions(&is_asked, budget);
        if is_asked(MORE) {
            actions = self.first_menu(&actions);
        }
        actions.retain(|action| action.is_wanted(only));
        actions
    }

    /// With those that are shown only on request. Kinds that take a search are left out unless they are asked for.
    fn all_actions(&self, is_asked: &dyn Fn(&str) -> bool, budget: &Budget) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.selected_puzzle_count() > 1 {
            actions.extend(self.actions_on_several());
        } else if let Some(puzzle) = self.puzzle_at_cursor() {
            let budget = glance(puzzle.shape(), budget);
            if is_asked(QUICKFIX) {
                actions.extend(self.other_reading(puzzle));
                actions.extend(self.repairs(puzzle, &budget));
            }
            if self.section.sound_puzzle().is_some()
                && KINDS.iter().any(|&kind| kind != GENERATE && kind != CONVERT && is_asked(kind))
            {
                actions.extend(self.actions_on_sound(puzzle, is_asked, &budget));
            }
            actions.extend(self.conversions());
        }
        actions.extend(self.insertions());
        actions
    }

    fn actions_on_sound(
        &self,
        puzzle: &Puzzle,
        is_asked: &dyn Fn(&str) -> bool,
        budget: &Budget,
    ) -> Vec<Action> {
        let quick_outcome = Outcome::of(puzzle.givens(), budget);
        let outcome = match quick_outcome {
            Outcome::Undecided => {
                self.analysis.outcome_at(self.section.place()).unwrap_or(Outcome::Undecided)
            }
            decided => decided,
        };
        let has_logic = matches!(outcome, Outcome::Unique | Outcome::Undecided);
        let mut actions = Vec::from_iter(self.start_playing(puzzle, outcome));
        actions.extend(self.hints(puzzle).into_iter().map(|action| action.on_request_if(!has_logic)));
        if self.is_hinting() {
            actions.sort_by_key(|action| action.intent != Intent::Hint);
        }
        let clues = if is_asked(CLUE) || is_asked(QUICKFIX) {
            self.clue_actions(puzzle, outcome, budget)
        } else {
            Vec::new()
        };
        let completions = if is_asked(FILL) || is_asked(SOLVE) {
            self.completions(puzzle, [quick_outcome, outcome], budget)
        } else {
            Vec::new()
        };
        // A player wants help before answers, and a setter first wants one solution.
        let markings = self.markings(puzzle);
        let rest = match (puzzle.lock.is_some(), has_logic) {
            (true, _) => [markings, completions, clues],
            (false, true) => [completions, markings, clues],
            (false, false) => [clues, completions, markings],
        };
        actions.extend(rest.into_iter().flatten());
        actions.extend(self.ends_of_play(puzzle).into_iter().chain(self.transforms(puzzle)));
        actions
    }

    pub fn perform(&self, intent: Intent, budget: &Budget) -> Result<Change, Refusal> {
        let change = match self.selected_puzzle_count() > 1 && !intent.is_insertion() {
            true => self.perform_on_several(intent, budget)?,
            false => self.perform_on_one(intent, budget)?,
        };
        self.verify(&change, budget)?;
        Ok(change)
    }

    fn perform_on_one(&self, intent: Intent, budget: &Budget) -> Result<Change, Refusal> {
        match intent {
            Intent::Set { cell, value } => self.set_cell(cell, value),
            Intent::Enter { cell, value } => self.enter(cell, value),
            Intent::Fill => self.fill(budget),
            Intent::Solve => self.solve(budget),
            Intent::Hint => self.hint(budget),
            Intent::Check => self.check(budget),
            Intent::Explain => self.explain(budget),
            Intent::Lock => self.lock(),
            Intent::Unlock => self.unlock(),
            Intent::Reset => self.reset(),
            Intent::Marks(marking) => self.mark(marking),
            Intent::Clues(work) => self.work_on_clues(work, budget),
            Intent::Transform(transform) => self.transform(transform),
            Intent::Convert { layout } => self.convert(layout),
            Intent::ReadOtherwise => self.read_otherwise(),
            Intent::Generate { size, difficulty } => self.generate(size, difficulty, budget),
            Intent::InsertEmpty { size } => self.insert_empty(size),
            Intent::Open(_) => Err(Refusal::Inapplicable),
        }
    }

    fn sound_puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.section.sound_puzzle().ok_or(Refusal::Inapplicable)
    }

    fn revelation(&self, message: String) -> Revealed {
        Revealed { place: self.section.place(), message, ..Revealed::default() }
    }
}
