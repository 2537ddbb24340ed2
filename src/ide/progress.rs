//! A player's work so far: where it starts from, what is wrong in it, and the steps from there in words.

use crate::grid::Grid;
use crate::logic::{Start, Step, Words, listed};
use crate::syntax::Puzzle;

const MOST_CELLS_NAMED: usize = 6;
const WIDTH: usize = 100;

pub(crate) fn start_of(puzzle: &Puzzle) -> Start<'_> {
    Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: &puzzle.marks }
}

pub(crate) struct Mistakes {
    /// With any given that was overwritten.
    pub entries: Vec<usize>,
    /// The blanks whose marks lack their value.
    pub marks: Vec<usize>,
}

impl Mistakes {
    pub fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let (cells, solution) = (puzzle.grid.cells(), solution.cells());
        let lacks_value =
            |&cell: &usize| !puzzle.marks[cell].is_empty() && !puzzle.marks[cell].contains(solution[cell]);
        Self {
            entries: (0..cells.len())
                .filter(|&cell| cells[cell] != 0 && cells[cell] != solution[cell])
                .collect(),
            marks: puzzle.grid.blanks().filter(lacks_value).collect(),
        }
    }

    /// How many there are, without saying where. `None` if there is none.
    pub fn summary(&self) -> Option<String> {
        let entries = match self.entries.len() {
            1 => "an entry is wrong".to_owned(),
            count => format!("{count} entries are wrong"),
        };
        let marks = match self.marks.len() {
            1 => "one cell's pencil marks lack its digit".to_owned(),
            count => format!("the pencil marks of {count} cells lack their digit"),
        };
        self.either(entries, marks)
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
        let entries = format!(
            "the {} {} wrong",
            if self.entries.len() == 1 { "entry in" } else { "entries in" },
            names(&self.entries) + if self.entries.len() == 1 { " is" } else { " are" }
        );
        self.either(entries, format!("the pencil marks in {} lack the right digit", names(&self.marks)))
    }

    fn either(&self, entries: String, marks: String) -> Option<String> {
        let parts =
            [(!self.entries.is_empty()).then_some(entries), (!self.marks.is_empty()).then_some(marks)];
        parts.into_iter().flatten().reduce(|entries, marks| format!("{entries}, and {marks}"))
    }
}

/// Numbered, and wrapped for reading.
pub(crate) fn worded_steps(steps: &[Step], words: Words) -> String {
    let worded = |(number, step): (usize, &Step)| {
        let mut lines = vec![format!("{number:3}.")];
        for word in format!("{}. {}", step.technique.title(), words.reason(step)).split(' ') {
            match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(format!("     {word}")),
            }
        }
        lines.extend(words.eureka(step).map(|eureka| format!("     {eureka}")));
        lines.join("\n") + "\n"
    };
    (1..).zip(steps).map(worded).collect()
}
