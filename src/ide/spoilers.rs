//! Decides whether digits of a solution may be shown to a user who has not asked for them.

use syntax::Puzzle;

use crate::Outcome;

/// By the outcome of its clues. With one solution a puzzle may be there to be played, however it came about: copying
/// one from a newspaper looks just like setting it. So may one with several, if it has more rules in prose or drawings.
pub(crate) fn is_plainly_being_set(puzzle: &Puzzle, outcome: Outcome) -> bool {
    puzzle.lock.is_none()
        && (outcome == Outcome::Unsolvable
            || (outcome == Outcome::Several && !puzzle.may_have_unchecked_rules()))
}
