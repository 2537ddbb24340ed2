//! What placing a digit, or taking one back, does to the pencil marks.

use model::{Digits, Grid};
use syntax::{Edit, Puzzle, Section};

use crate::Preferences;

/// The grid with the values `placed` in their cells, and the marks that go with it.
pub(crate) fn after_placing(
    puzzle: &Puzzle,
    marks: &[Digits],
    placed: &[(usize, u8)],
    preferences: &Preferences,
) -> (Grid, Vec<Digits>) {
    let mut grid = puzzle.grid.clone();
    for &(cell, value) in placed {
        grid.set(cell, value);
    }
    (grid, marks_after_placing(puzzle, marks, placed, preferences))
}

/// Without those that the values `placed` in their cells rule out, if the user wishes. A mark that was ruled out
/// already stays, since it is the player's to notice. A value of 0 clears its cell.
pub(crate) fn marks_after_placing(
    puzzle: &Puzzle,
    marks: &[Digits],
    placed: &[(usize, u8)],
    preferences: &Preferences,
) -> Vec<Digits> {
    let mut marks = marks_after_removing(puzzle, marks, placed);
    let Some(puzzle) = puzzle.known() else { return marks };
    if !preferences.removes_marks || marks.iter().all(|marks| marks.is_empty()) {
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
        for cell in before.blanks() {
            let is_blank = after.cells()[cell] == 0;
            let kept = if is_blank { after.candidates_among(cell, marks[cell]) } else { Digits::NONE };
            marks[cell] = marks[cell] - before.candidates_among(cell, marks[cell] - kept);
        }
    }
    marks
}

/// The edits that take the values `placed` out of the corner marks of the cells that see them, if the user wishes. A
/// cell keeps its own, which come back when it is cleared.
pub(crate) fn edits_to_corner_marks(
    section: &Section,
    placed: &[(usize, u8)],
    preferences: &Preferences,
) -> Vec<Edit> {
    let puzzle = section.puzzle.as_ref().and_then(Puzzle::known);
    let Some(puzzle) = puzzle.filter(|puzzle| preferences.removes_marks && puzzle.packing().is_none()) else {
        return Vec::new();
    };
    let mut notes = section.notes();
    if notes.corner_marks.is_empty() {
        return Vec::new();
    }
    for &(cell, value) in placed {
        for &peer in puzzle.rules().peers(cell) {
            notes.corner_marks.set(peer, notes.corner_marks.of(peer) - Digits::only(value));
        }
    }
    section.edits_to_notes(&notes)
}

/// With the candidates that the replaced digits had ruled out. Without them, a wrong digit would live on as marks
/// that lack the right one. A few marks are notes, and stay as they are.
fn marks_after_removing(puzzle: &Puzzle, marks: &[Digits], placed: &[(usize, u8)]) -> Vec<Digits> {
    let Some(puzzle) = puzzle.known() else { return marks.to_vec() };
    let mut emptied = puzzle.grid.clone();
    for &(cell, _) in placed.iter().filter(|&&(cell, value)| value != puzzle.grid.cells()[cell]) {
        emptied.set(cell, 0);
    }
    if emptied == puzzle.grid || !puzzle.has_marks() {
        return marks.to_vec();
    }
    let [before, after] = [&puzzle.grid, &emptied].map(Grid::all_candidates);
    let freed =
        |cell: usize| if puzzle.grid.cells()[cell] == 0 { after[cell] - before[cell] } else { after[cell] };
    // A few blanks may have lost their last mark to other wrong digits.
    let unmarked =
        puzzle.grid.blanks().filter(|&cell| marks[cell].is_empty() && freed(cell).is_empty()).count();
    let mut marks = marks.to_vec();
    if 4 * unmarked <= puzzle.grid.blanks().count() {
        for cell in emptied.blanks().filter(|&cell| !freed(cell).is_empty()) {
            marks[cell] = if marks[cell].is_empty() { after[cell] } else { marks[cell] | freed(cell) };
        }
    }
    marks
}
