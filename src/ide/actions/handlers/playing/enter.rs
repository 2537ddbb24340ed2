//! A value, a mark or a colour from a board, for the cells that are selected there. No menu lists it.

use model::MAX_SIZE;
use model::rules::Ink;
use syntax::{Layout, PALETTE, Sheet};

use crate::actions::prelude::*;
use crate::typing::damage::why_given_stays;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Enter {
    /// A bit for each cell, since a handler is `Copy`.
    selected: [u32; MAX_SIZE],
    entry: Entry,
}

/// Each counts from 1. A value or a mark of 0 clears, and a colour of 0 takes the colours away.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Entry {
    Value(u8),
    Mark(u8),
    Color(u8),
}

impl Enter {
    /// `None` if no grid has such a cell.
    pub fn new(cells: &[usize], entry: Entry) -> Option<Self> {
        let mut selected = [0; MAX_SIZE];
        for cell in cells {
            *selected.get_mut(cell / MAX_SIZE)? |= 1 << (cell % MAX_SIZE);
        }
        Some(Self { selected, entry })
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
        let (puzzle, cells) = (context.readable_puzzle()?, self.cells());
        cells.last().filter(|&&last| last < puzzle.spans.len()).ok_or(Refusal::Inapplicable)?;
        match self.entry {
            Entry::Value(0) | Entry::Mark(0) => clear(context, puzzle, &cells),
            Entry::Value(value) | Entry::Mark(value) if usize::from(value) > puzzle.shape().size() => {
                Err(Refusal::Inapplicable)
            }
            Entry::Value(value) => {
                // Its own value restores a given that was overwritten.
                let open = without_givens(puzzle, &cells, value)?;
                Ok(context.place(puzzle, &Vec::from_iter(open.into_iter().map(|cell| (cell, value)))))
            }
            Entry::Mark(value) => toggle_mark(context, puzzle, without_givens(puzzle, &cells, 0)?, value),
            Entry::Color(0) => paint(context, puzzle, &cells, None),
            Entry::Color(number) => {
                let &(_, ink) = PALETTE.get(usize::from(number) - 1).ok_or(Refusal::Inapplicable)?;
                let colors = context.section.cell_colors();
                let is_new = cells.iter().any(|&cell| colors[cell] != Some(ink));
                paint(context, puzzle, &cells, is_new.then_some(ink))
            }
        }
    }
}

/// The cells but for the locked givens other than `value`. It is a refusal if that leaves none.
fn without_givens(puzzle: &Puzzle, cells: &[usize], value: u8) -> Result<Vec<usize>, Refusal> {
    let is_open = |&cell: &usize| !puzzle.is_locked_given(cell) || puzzle.givens().cells()[cell] == value;
    Some(cells.iter().copied().filter(is_open).collect::<Vec<_>>())
        .filter(|open| !open.is_empty())
        .ok_or_else(|| Refusal::Because(why_given_stays(puzzle, cells[0])))
}

/// One layer at a time: the values, or else the marks, or else the colours.
fn clear(context: &Context, puzzle: &Puzzle, cells: &[usize]) -> Result<Change, Refusal> {
    let open = without_givens(puzzle, cells, 0);
    let filled = open.iter().flatten().filter(|&&cell| puzzle.grid.cells()[cell] != 0);
    let blanked: Vec<_> = filled.map(|&cell| (cell, 0)).collect();
    if !blanked.is_empty() {
        return Ok(context.place(puzzle, &blanked));
    }
    let mut marks = puzzle.marks.clone();
    open.iter().flatten().for_each(|&cell| marks[cell] = Digits::NONE);
    let colors = context.section.cell_colors();
    if marks == puzzle.marks && cells.iter().any(|&cell| colors[cell].is_some()) {
        return paint(context, puzzle, cells, None);
    }
    open.and_then(|_| context.write(&puzzle.grid, &marks))
}

fn toggle_mark(
    context: &Context,
    puzzle: &Puzzle,
    mut cells: Vec<usize>,
    value: u8,
) -> Result<Change, Refusal> {
    cells.retain(|&cell| puzzle.grid.cells()[cell] == 0);
    let (mut marks, mark) = (puzzle.marks.clone(), Digits::only(value));
    let is_everywhere = cells.iter().all(|&cell| marks[cell].contains(value));
    for cell in cells {
        marks[cell] = if is_everywhere { marks[cell] - mark } else { marks[cell] | mark };
    }
    context.write(&puzzle.grid, &marks)
}

fn paint(context: &Context, puzzle: &Puzzle, cells: &[usize], ink: Option<Ink>) -> Result<Change, Refusal> {
    let section = &context.section;
    let mut colors = section.cell_colors();
    cells.iter().for_each(|&cell| colors[cell] = ink);
    let Some(header) = section.color_header(&colors).filter(|_| !section.has_color_header()) else {
        return Ok(Change::new(section, Some(&puzzle.grid), section.edits_to_colors(&colors)));
    };
    context.needs_own_lines()?;
    if !puzzle.is_embedded() {
        return Ok(Change::new(section, Some(&puzzle.grid), vec![section.header_insertion(&header)]));
    }
    let sheet = Sheet::of(puzzle);
    let edits = section.replacement(&format!("{header}\n{}", section.printed_into(Layout::Grid, sheet)));
    Ok(Change { edits, ..context.as_grid(sheet, "colours")? })
}
