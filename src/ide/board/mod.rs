//! A puzzle as a board shows it.

pub(crate) mod rule_palette;

use drawing::Drawing;
use model::rules::{Cells, Ink};
use serde::Serialize;
use syntax::{PALETTE, Section, Sheet};

use self::rule_palette::{BoardKind, BoardWord};
use crate::Analysis;
use crate::hints::highlight::Role;
use crate::hints::revealed::Revealed;
use crate::hints::view::HintView;

/// Cells count from 0 in reading order, and values from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    title: Option<String>,
    /// Which puzzle of its file it is, from 1.
    number: usize,
    /// Of the puzzles in its file.
    count: usize,
    is_locked: bool,
    /// Whether it is full and breaks no rule, or else meets the solution check of rules that are not all known.
    is_solved: bool,
    /// Its height and width. Without boxes, those of a row.
    r#box: [usize; 2],
    symbols: Vec<String>,
    cells: Vec<BoardCell>,
    /// The cells of each row, column, box or region, and of whatever else holds every value once.
    houses: Vec<Vec<usize>>,
    /// The values that are placed in full, without a conflict.
    finished: Vec<u8>,
    /// The colours that cells can be given.
    palette: Vec<Ink>,
    #[serde(flatten)]
    told: HintView,
    /// Those of a variant that are about some cells and not others.
    rules: Vec<BoardRule>,
    /// The commonest first. A locked puzzle has none.
    kinds: Vec<BoardKind>,
    /// A locked puzzle has none.
    words: Vec<BoardWord>,
    /// Among its marks are the candidates that the hint names, which the player may not have written.
    drawing: Drawing,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardCell {
    /// 0 for a blank.
    value: u8,
    is_given: bool,
    marks: Vec<u8>,
    color: Option<Ink>,
    has_conflict: bool,
    /// Whether fog covers it.
    is_covered: bool,
    role: Option<Role>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BoardRule {
    /// Such as `cage 12 r1c1-3`.
    name: String,
    cells: Vec<usize>,
}

/// `Err` says why there is nothing to draw.
pub fn board(section: &Section, analysis: &Analysis, revealed: &Revealed) -> Result<Board, String> {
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
    let (colors, uncovered) = (section.cell_colors(), puzzle.uncovered());
    let cell = |cell: usize| BoardCell {
        value: puzzle.grid.cells()[cell],
        is_given: puzzle.givens().cells()[cell] != 0,
        marks: puzzle.marks[cell].iter().collect(),
        color: colors[cell],
        has_conflict: clashing.contains(&cell) || puzzle.is_changed_given(cell),
        is_covered: uncovered.as_ref().is_some_and(|uncovered| !uncovered[cell]),
        role: highlights.iter().find(|highlight| highlight.cell == cell).map(|highlight| highlight.role),
    };
    let told = revealed.map(HintView::of).unwrap_or_default();
    let rules = puzzle.rules();
    let (mut named, mut places) = (Vec::new(), Vec::new());
    for rule in puzzle.presentation().drawn_rules(rules) {
        let is_in_sight = uncovered.as_ref().is_none_or(|uncovered| rules.is_in_sight(rule, uncovered));
        let cells = Some(rules.cells_of(rule))
            .filter(|cells| is_in_sight && rule.kind.cells != Cells::Map && !cells.is_empty());
        places.push(cells.is_some().then_some(named.len()));
        named.extend(cells.map(|cells| BoardRule { name: rule.name(shape.size()), cells }));
    }
    let is_locked = puzzle.lock.is_some();
    let cells: Vec<_> = (0..shape.cell_count()).map(cell).collect();
    let is_finished = |&value: &u8| {
        let own = || cells.iter().filter(|cell| cell.value == value);
        puzzle.known().is_some() && own().count() == shape.size() && own().all(|cell| !cell.has_conflict)
    };
    let finished: Vec<_> = (1..=shape.size() as u8).filter(is_finished).collect();
    let (number, count) = analysis.number_and_count(section.place());
    Ok(Board {
        title: section.title(),
        number,
        count,
        is_locked,
        is_solved: puzzle.is_solved(),
        r#box: [shape.box_height(), shape.box_width()],
        symbols: (1..=shape.size() as u8).map(|value| puzzle.symbols.spell(value)).collect(),
        cells,
        houses: puzzle
            .known()
            .iter()
            .flat_map(|known| &known.rules().houses)
            .map(|house| house.group.cells.clone())
            .collect(),
        finished,
        palette: PALETTE.map(|(_, ink)| ink).into(),
        rules: named,
        kinds: if is_locked { Vec::new() } else { BoardKind::all(shape.size()) },
        words: if is_locked { Vec::new() } else { BoardWord::all(rules) },
        drawing: Drawing::of(puzzle, Sheet { marks: &told.marks(&puzzle.marks), ..Sheet::of(puzzle) })
            .with_rules_at(&places),
        told,
    })
}
