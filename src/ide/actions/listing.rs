//! What handlers go by when they offer their actions.

use std::cell::OnceCell;

use model::Budget;
use syntax::Puzzle;

use super::context::Context;
use crate::diagnostics::verdict::{Outcome, short_search};
use crate::spoilers::is_plainly_being_set;

pub(super) struct Listing<'a> {
    context: &'a Context<'a>,
    /// How many puzzles the selection reaches.
    pub selected_count: usize,
    /// Counts steps, so that a menu is the same on every machine.
    pub budget: Budget,
    quick_outcome: OnceCell<Outcome>,
}

impl<'a> std::ops::Deref for Listing<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.context
    }
}

impl<'a> Listing<'a> {
    pub fn new(context: &'a Context<'a>, budget: &Budget) -> Self {
        let budget =
            context.puzzle_at_cursor().map_or(budget.clone(), |puzzle| short_search(puzzle.shape(), budget));
        Self {
            context,
            selected_count: context.selected_puzzle_count(),
            budget,
            quick_outcome: OnceCell::new(),
        }
    }

    /// The one puzzle that the selection is on, even if its text has errors.
    pub fn puzzle(&self) -> Option<&'a Puzzle> {
        self.context.puzzle_at_cursor().filter(|_| self.selected_count <= 1)
    }

    /// The same, if it is fit to solve.
    pub fn sound(&self) -> Option<&'a Puzzle> {
        self.puzzle().and(self.context.section.sound_puzzle())
    }

    /// The same, if it can be played, though not all its rules may be known.
    pub fn playable(&self) -> Option<&'a Puzzle> {
        self.puzzle().and(self.context.section.playable_puzzle())
    }

    /// Such as `the 3 selected puzzles`, if there are several.
    pub fn several(&self) -> Option<String> {
        (self.selected_count > 1).then(|| format!("the {} selected puzzles", self.selected_count))
    }

    /// What a short search finds, and so what an action can find again at once.
    pub fn quick_outcome(&self) -> Outcome {
        let search =
            || self.sound().map_or(Outcome::Undecided, |puzzle| Outcome::of(puzzle.givens(), &self.budget));
        *self.quick_outcome.get_or_init(search)
    }

    /// The outcome of a quick search, or else of a background search that has ended.
    pub fn outcome(&self) -> Outcome {
        match self.quick_outcome() {
            Outcome::Undecided => {
                self.analysis.outcome_at(self.section.place()).unwrap_or(Outcome::Undecided)
            }
            decided => decided,
        }
    }

    /// The title of a change to one clue. It keeps the value secret if the other clues make a puzzle to play.
    pub fn title_of_change(&self, puzzle: &Puzzle, cell: usize, value: u8) -> String {
        let name = puzzle.shape().cell_name(cell);
        if value == 0 {
            format!("Clear {name}")
        } else if is_plainly_being_set(puzzle, Outcome::of(&puzzle.grid.with(cell, 0), &self.budget)) {
            format!("Change {name} to {}", puzzle.symbols.spell(value))
        } else {
            format!("Correct {name}")
        }
    }

    /// Whether the puzzle has one solution, or may have.
    pub fn may_be_unique(&self) -> bool {
        matches!(self.outcome(), Outcome::Unique | Outcome::Undecided)
    }

    /// The puzzle, if rules can be added to its headers and taken from them.
    pub fn open_to_rules(&self) -> Option<&'a Puzzle> {
        let section = &self.context.section;
        self.puzzle().and(section.readable_puzzle()).filter(|it| it.lock.is_none() && section.share.is_none())
    }

    /// The puzzle, if its clues are being set and have this outcome.
    pub fn being_set(&self, outcome: Outcome) -> Option<&'a Puzzle> {
        let has_clues = |puzzle: &&Puzzle| {
            puzzle.lock.is_none() && !puzzle.grid.is_unset() && !puzzle.grid.has_conflicts()
        };
        self.sound().filter(has_clues).filter(|_| self.outcome() == outcome)
    }
}
