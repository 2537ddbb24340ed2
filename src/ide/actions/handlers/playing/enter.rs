//! A value, a mark or a colour from a board, for the cells that are selected there. No menu lists it.

use model::MAX_SIZE;
use syntax::{Notes, NumbersInCells, ink_numbered};

use crate::actions::prelude::*;
use crate::typing::damage::why_given_stays;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Enter {
    /// A bit for each cell, since a handler is `Copy`.
    selected: [u32; MAX_SIZE],
    entry: Entry,
    /// How long the puzzle has been played, which is kept if this solves it.
    seconds: Option<u32>,
}

/// Each counts from 1. A value or a mark of 0 clears, and a colour of 0 takes the colours away.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Entry {
    Value(u8),
    Mark(u8),
    CornerMark(u8),
    Color(u8),
}

impl Enter {
    /// `None` if no grid has such a cell.
    pub fn new(cells: &[usize], entry: Entry) -> Option<Self> {
        let mut selected = [0; MAX_SIZE];
        for cell in cells {
            *selected.get_mut(cell / MAX_SIZE)? |= 1 << (cell % MAX_SIZE);
        }
        Some(Self { selected, entry, seconds: None })
    }

    pub fn at_time(self, seconds: Option<u32>) -> Self {
        Self { seconds, ..self }
    }

    fn cells(self) -> Vec<usize> {
        let is_selected = |cell: &usize| self.selected[cell / MAX_SIZE] >> (cell % MAX_SIZE) & 1 == 1;
        (0..MAX_SIZE * MAX_SIZE).filter(is_selected).collect()
    }
}

impl Handler for Enter {
    const KIND: &str = kind!("fill");
    const IS_TYPING: bool = true;

    fn offer(_: &Listing) -> Option<Vec<Action>> {
        None
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let (puzzle, cells) = (context.puzzle_on_board()?, self.cells());
        cells.last().filter(|&&last| last < puzzle.spans.len()).ok_or(Refusal::Inapplicable)?;
        let blanks = || -> Result<Vec<usize>, Refusal> {
            let open = without_givens(puzzle, &cells, 0)?;
            Ok(Vec::from_iter(open.into_iter().filter(|&cell| puzzle.grid.cells()[cell] == 0)))
        };
        let (mut marks, mut notes) = (puzzle.marks.clone(), context.section.notes());
        match self.entry {
            Entry::Value(0) | Entry::Mark(0) | Entry::CornerMark(0) => {
                return clear(context, puzzle, &cells, self.entry);
            }
            Entry::Value(value) | Entry::Mark(value) | Entry::CornerMark(value)
                if usize::from(value) > puzzle.shape().digit_count() =>
            {
                return Err(Refusal::Inapplicable);
            }
            Entry::Value(value) => {
                // Its own value restores a given that was overwritten.
                let open = without_givens(puzzle, &cells, value)?;
                let placed = Vec::from_iter(open.into_iter().map(|cell| (cell, value)));
                return Ok(context.with_time_if_solved(context.place(puzzle, &placed), self.seconds));
            }
            Entry::Mark(value) => {
                toggled(&blanks()?, value, |cell| puzzle.marks[cell])
                    .for_each(|(cell, new)| marks[cell] = new);
            }
            Entry::CornerMark(value) => toggle(&mut notes.corner_marks, &blanks()?, value),
            Entry::Color(0) => empty(&mut notes.colors, &cells),
            Entry::Color(number) => {
                ink_numbered(number).ok_or(Refusal::Inapplicable)?;
                toggle(&mut notes.colors, &cells, number);
            }
        }
        context.write_with_notes(&puzzle.grid, &marks, &notes)
    }
}

/// The cells but for the locked givens other than `value`. It is a refusal if that leaves none.
fn without_givens(puzzle: &Puzzle, cells: &[usize], value: u8) -> Result<Vec<usize>, Refusal> {
    let is_open = |&cell: &usize| !puzzle.is_locked_given(cell) || puzzle.givens().cells()[cell] == value;
    Some(cells.iter().copied().filter(is_open).collect::<Vec<_>>())
        .filter(|open| !open.is_empty())
        .ok_or_else(|| Refusal::Because(why_given_stays(puzzle, cells[0])))
}

/// The number joins what each cell has, or leaves them if they all have it.
fn toggled(
    cells: &[usize],
    number: u8,
    old: impl Fn(usize) -> Digits,
) -> impl Iterator<Item = (usize, Digits)> {
    let (is_everywhere, own) = (cells.iter().all(|&cell| old(cell).contains(number)), Digits::only(number));
    cells.iter().map(move |&cell| (cell, if is_everywhere { old(cell) - own } else { old(cell) | own }))
}

fn toggle(all: &mut NumbersInCells, cells: &[usize], number: u8) {
    let changed: Vec<_> = toggled(cells, number, |cell| all.of(cell)).collect();
    changed.into_iter().for_each(|(cell, numbers)| all.set(cell, numbers));
}

fn empty(all: &mut NumbersInCells, cells: &[usize]) {
    cells.iter().for_each(|&cell| all.set(cell, Digits::NONE));
}

#[derive(Clone, Copy)]
enum Layer {
    Values,
    Marks,
    CornerMarks,
    Colors,
    Pen,
}

/// One layer at a time: the first that shows anything in the cells, beginning with that of the entry.
fn clear(context: &Context, puzzle: &Puzzle, cells: &[usize], entry: Entry) -> Result<Change, Refusal> {
    let open = without_givens(puzzle, cells, 0);
    let (filled, blanks): (Vec<usize>, Vec<_>) =
        open.iter().flatten().partition(|&&cell| puzzle.grid.cells()[cell] != 0);
    let first = match entry {
        Entry::Mark(_) => Layer::Marks,
        Entry::CornerMark(_) => Layer::CornerMarks,
        Entry::Value(_) | Entry::Color(_) => Layer::Values,
    };
    let (mut marks, old_notes) = (puzzle.marks.clone(), context.section.notes());
    let mut notes: Notes = old_notes.clone();
    for layer in [first, Layer::Values, Layer::Marks, Layer::CornerMarks, Layer::Colors, Layer::Pen] {
        match layer {
            Layer::Values if filled.is_empty() => {}
            Layer::Values => {
                return Ok(context.place(puzzle, &Vec::from_iter(filled.iter().map(|&cell| (cell, 0)))));
            }
            Layer::Marks => blanks.iter().for_each(|&cell| marks[cell] = Digits::NONE),
            Layer::CornerMarks => empty(&mut notes.corner_marks, &blanks),
            Layer::Colors => empty(&mut notes.colors, cells),
            Layer::Pen => notes.rub_out(cells, &puzzle.rules().geometry),
        }
        if marks != puzzle.marks || notes != old_notes {
            return context.write_with_notes(&puzzle.grid, &marks, &notes);
        }
    }
    open.map(|_| Change::default())
}
