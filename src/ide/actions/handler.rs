//! What each action implements.

use model::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;
use syntax::{Puzzle, Section};

use super::action::Action;
use super::change::{Change, Refusal};
use super::context::Context;
use super::intent::Intent;
use super::listing::Listing;
use super::unavailable::why_link_stays;
use crate::diagnostics::verdict::short_search;
use crate::{Outcome, settle_suspicion};

/// A value of the type is one thing to do, such as a conversion to one layout.
pub(super) trait Handler: Copy + Serialize + DeserializeOwned {
    const KIND: &str;
    /// The title of its progress, if it turns out to be slow.
    const PROGRESS: &str = "Changing the puzzles";
    /// Whether it adds a puzzle, once however many are selected.
    const INSERTS: bool = false;
    /// Whether it leaves a link as it is, or else names what the link loses by becoming a grid.
    const SUITS_ANY_LINK: bool = false;

    /// Whether it comes of a key, which no search may hold up.
    const IS_TYPING: bool = false;

    /// This has to be quick, and makes no edits. `None` is as good as an empty list.
    fn offer(listing: &Listing) -> Option<Vec<Action>>;

    /// On the puzzle of the context. With several selected, this is called for each.
    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal>;

    /// Refuses to unpack a link in passing, if that would drop something, and to answer by rules that may be too few.
    fn perform_with_care(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        match context.section.puzzle.as_ref().and_then(why_link_stays).filter(|_| !Self::SUITS_ANY_LINK) {
            Some(cause) => Err(Refusal::Because(cause)),
            None if context.section.suspect_puzzle().is_some() => {
                let mut section = context.section.clone();
                let is_settled = context.analysis.outcome_at(section.place()) == Some(Outcome::Unique);
                match context.section.puzzle.as_ref().filter(|_| Self::IS_TYPING) {
                    Some(_) if is_settled => {}
                    Some(puzzle) => settle_suspicion(&mut section, &short_search(puzzle.shape(), budget)),
                    None => settle_suspicion(&mut section, budget),
                }
                let cause = section.problems.first().map(|problem| problem.message.clone());
                let change = self
                    .perform(&Context { section, selection: context.selection.clone(), ..*context }, budget);
                change.map_err(|refusal| {
                    cause.filter(|_| refusal == Refusal::Inapplicable).map_or(refusal, Refusal::Because)
                })
            }
            None => self.perform(context, budget),
        }
    }

    /// On selected puzzles that share their lines, if they cannot be changed one by one.
    fn perform_together(self, _sharing: &[Section]) -> Option<Change> {
        None
    }

    /// Whether selected puzzles need an empty line between them afterwards.
    fn parts_puzzles(self) -> bool {
        false
    }

    /// What a selected puzzle loses, for the notice. The title of an action on one puzzle says this itself.
    fn loss(self, _puzzle: &Puzzle) -> Option<&'static str> {
        None
    }

    fn titled(self, title: impl Into<String>) -> Action {
        Action::new(title, Self::KIND, Intent::of(self))
    }
}
