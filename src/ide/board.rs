//! A puzzle as a board shows it.

use serde::Serialize;

use super::hint_view::HintView;
use super::revealed::{Revealed, Role};
use crate::drawing::Drawing;
use crate::rules::Cells;
use crate::syntax::{Section, Sheet};

/// Cells count from 0 in reading order, and values from 1.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    title: Option<String>,
    is_locked: bool,
    /// Its height and width. Without boxes, those of a row.
    r#box: [usize; 2],
    symbols: Vec<String>,
    cells: Vec<BoardCell>,
    #[serde(flatten)]
    told: HintView,
    /// Those of a variant that are about some cells and not others.
    rules: Vec<BoardRule>,
    /// Among its marks are the candidates that the hint names, which the player may not have written.
    drawing: Drawing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardCell {
    /// 0 for a blank.
    value: u8,
    is_given: bool,
    marks: Vec<u8>,
    has_conflict: bool,
    role: Option<Role>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoardRule {
    /// Such as `cage 12 r1c1-3`.
    name: String,
    cells: Vec<usize>,
}

/// `Err` says why there is nothing to draw.
pub(crate) fn board(section: &Section, revealed: &Revealed) -> Result<Board, String> {
    let problem = || {
        section.problems.first().map_or("there is no puzzle here".to_owned(), |problem| {
            format!("line {}: {}", problem.span.line + 1, problem.message)
        })
    };
    let puzzle = section.readable_puzzle().ok_or_else(problem)?;
    let (shape, revealed) =
        (puzzle.shape(), Some(revealed).filter(|revealed| revealed.place == section.place()));
    let clashing: Vec<usize> = puzzle.clashes().concat();
    let highlights = revealed.map_or(&[][..], |revealed| &revealed.highlights);
    let cell = |cell: usize| BoardCell {
        value: puzzle.grid.cells()[cell],
        is_given: puzzle.givens().cells()[cell] != 0,
        marks: puzzle.marks[cell].iter().collect(),
        has_conflict: clashing.contains(&cell) || puzzle.is_changed_given(cell),
        role: highlights.iter().find(|highlight| highlight.cell == cell).map(|highlight| highlight.role),
    };
    let told = revealed.map(HintView::of).unwrap_or_default();
    let rules = puzzle.rules();
    let named = rules.in_order().filter(|rule| rule.kind.cells != Cells::Map);
    Ok(Board {
        title: section.title(),
        is_locked: puzzle.lock.is_some(),
        r#box: [shape.box_height(), shape.box_width()],
        symbols: (1..=shape.size() as u8).map(|value| puzzle.symbols.spell(value)).collect(),
        cells: (0..shape.cell_count()).map(cell).collect(),
        rules: named
            .map(|rule| BoardRule { name: rule.name(shape.size()), cells: rules.cells_of(rule) })
            .filter(|rule| !rule.cells.is_empty())
            .collect(),
        drawing: Drawing::new(
            Sheet { marks: &told.marks(&puzzle.marks), ..Sheet::of(puzzle) },
            &puzzle.symbols,
        )
        .with_prose(puzzle.prose()),
        told,
    })
}
