//! What is wrong in a player's work.

use model::phrases::listed;
use model::{Digits, Grid};
use syntax::Puzzle;

use crate::hints::steps::candidate_marks;

const MOST_CELLS_NAMED: usize = 6;

pub struct Mistakes {
    /// Overwritten or erased.
    pub givens: Vec<usize>,
    pub entries: Vec<usize>,
    /// The blanks whose marks lack their value.
    pub marks: Vec<usize>,
}

impl Mistakes {
    /// As an editor counts them, where a few marks are only notes.
    pub fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        Self::with_marks(puzzle, candidate_marks(puzzle), solution)
    }

    /// A blank of the solution is not checked.
    pub fn with_marks(puzzle: &Puzzle, marks: &[Digits], solution: &Grid) -> Self {
        let (cells, solution) = (puzzle.grid.cells(), solution.cells());
        let lacks_value = |&cell: &usize| {
            marks.get(cell).is_some_and(|own| !own.is_empty() && !own.contains(solution[cell]))
        };
        let open = || (0..cells.len()).filter(|&cell| !puzzle.is_locked_given(cell) && solution[cell] != 0);
        Self {
            entries: open().filter(|&cell| cells[cell] != 0 && cells[cell] != solution[cell]).collect(),
            marks: open().filter(|&cell| cells[cell] == 0).filter(lacks_value).collect(),
            ..Self::in_givens(puzzle)
        }
    }

    /// Those that it takes no solution to find.
    pub fn in_givens(puzzle: &Puzzle) -> Self {
        let givens = (0..puzzle.spans.len()).filter(|&cell| puzzle.is_changed_given(cell)).collect();
        Self { givens, entries: Vec::new(), marks: Vec::new() }
    }

    /// How many there are, without saying where. `None` if there is none.
    pub fn summary(&self) -> Option<String> {
        let givens = match self.givens.len() {
            1 => "a given was changed".to_owned(),
            count => format!("{count} givens were changed"),
        };
        let entries = match self.entries.len() {
            1 => "an entry is wrong".to_owned(),
            count => format!("{count} entries are wrong"),
        };
        let marks = match self.marks.len() {
            1 => "one cell's pencil marks lack its digit".to_owned(),
            count => format!("the pencil marks of {count} cells lack their digit"),
        };
        self.any_of(givens, entries, marks)
    }

    /// Where they are, without saying what is right.
    pub fn places(&self, puzzle: &Puzzle) -> Option<String> {
        let names = |cells: &[usize]| {
            let more = cells.len().checked_sub(MOST_CELLS_NAMED + 1).map(|more| format!("{} more", more + 1));
            listed(
                cells.iter().take(MOST_CELLS_NAMED).map(|&cell| puzzle.shape().cell_name(cell)).chain(more),
                "and",
            )
        };
        let givens = match self.givens.len() {
            1 => format!("the given in {} was changed", names(&self.givens)),
            _ => format!("the givens in {} were changed", names(&self.givens)),
        };
        let entries = format!(
            "the {} {} wrong",
            if self.entries.len() == 1 { "entry in" } else { "entries in" },
            names(&self.entries) + if self.entries.len() == 1 { " is" } else { " are" }
        );
        self.any_of(
            givens,
            entries,
            format!("the pencil marks in {} lack the right digit", names(&self.marks)),
        )
    }

    fn any_of(&self, givens: String, entries: String, marks: String) -> Option<String> {
        let parts = [(&self.givens, givens), (&self.entries, entries), (&self.marks, marks)];
        let found = parts.into_iter().filter_map(|(cells, words)| (!cells.is_empty()).then_some(words));
        found.reduce(|first, second| format!("{first}, and {second}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::picture::{Editor, editor};

    fn locked(first_row: &str) -> Editor {
        editor(&format!("# givens: 1.3..4.22.4..3.1\n‸{first_row}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n"))
    }

    #[test]
    fn a_given_that_is_erased_or_overwritten_stops_hints_and_fails_the_check() {
        for row in [". . 3 .", "{1} . 3 .", "{4} . 3 .", "4 . 3 ."] {
            for request in ["Check my work", "Hint: where to look?"] {
                let mut editor = locked(row);
                assert_eq!(editor.ask(request), "a given was changed; ask again to see where |");
                assert_eq!(editor.ask("Show where the mistakes are"), "the given in r1c1 was changed | T0");
            }
            assert!(locked(row).choose("Explain the whole solution").unwrap().contains("From the givens."));
        }
        assert!(
            locked(". 4 . .")
                .ask("Check my work")
                .starts_with("2 givens were changed, and an entry is wrong")
        );
    }
}
