//! Decides whether digits of a solution may be shown to a user who has not asked for them.

use super::Outcome;

/// Of an unlocked puzzle, by the outcome of its clues. With one solution it may be there to be played, however it came
/// about: copying a puzzle from a newspaper looks just like setting one. With several or none, it is plainly being set.
pub(super) fn is_plainly_being_set(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Several | Outcome::Unsolvable)
}
