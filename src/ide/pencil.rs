//! What placing a digit does to the pencil marks of other cells.

use super::Preferences;
use crate::digits::Digits;
use crate::grid::Grid;
use crate::syntax::Puzzle;

/// Without those that the values `placed` in their cells rule out, if the user wishes. A mark that was ruled out
/// already stays, since it is the player's to notice.
pub(in crate::ide) fn marks_after_placing(
    puzzle: &Puzzle,
    marks: &[Digits],
    placed: &[(usize, u8)],
    preferences: &Preferences,
) -> Vec<Digits> {
    let mut marks = marks.to_vec();
    if !preferences.removes_marks || puzzle.has_unknown_rules() || marks.iter().all(|marks| marks.is_empty())
    {
        return marks;
    }
    let (mut before, mut after) = (puzzle.grid.clone(), puzzle.grid.clone());
    for &(cell, value) in placed {
        before.set(cell, 0);
        after.set(cell, value);
        puzzle.rules().peers(cell).iter().for_each(|&peer| marks[peer] = marks[peer] - Digits::only(value));
    }
    // A rule that is broken forbids every value, which would wipe its other cells.
    if !puzzle.rules().has_only_groups() && after.breaches().is_empty() {
        let [before, after] = [&before, &after].map(Grid::all_candidates);
        (0..marks.len()).for_each(|cell| marks[cell] = marks[cell] - (before[cell] - after[cell]));
    }
    marks
}
