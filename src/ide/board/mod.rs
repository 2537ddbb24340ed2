//! A puzzle as a board shows it.

mod parts;
pub(crate) mod rule_palette;
pub(crate) mod tools;

use std::hash::{DefaultHasher, Hash, Hasher};

use drawing::Drawing;
use model::rules::Ink;
use serde::Serialize;
use syntax::{Notes, PALETTE, Puzzle, Section, Sheet};

use self::parts::{BoardRule, Parts};
use self::rule_palette::{BoardKind, BoardWord};
use crate::Analysis;
use crate::diagnostics::faults::{Fault, faults};
use crate::hints::highlight::Role;
use crate::hints::revealed::Revealed;
use crate::hints::view::HintView;

/// A grid of one digit has a fault in each of its groups, and a board names one at a time.
const MOST_FAULTS: usize = 100;

/// Cells count from 0 in reading order, and values from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    title: Option<String>,
    author: Option<String>,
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
    /// For each value from 1, how many more times it has to be placed. Empty if that is not known.
    left: Vec<usize>,
    faults: Vec<Fault>,
    /// The colours that cells and the pen can have.
    palette: Vec<Ink>,
    #[serde(flatten)]
    told: HintView,
    /// Those of a variant that are about some cells and not others. A setter's board has its regions, its drawings and
    /// its fog among them.
    rules: Vec<BoardRule>,
    /// The commonest first. A locked puzzle has none.
    kinds: Vec<BoardKind>,
    /// A locked puzzle has none.
    words: Vec<BoardWord>,
    /// Set if it is locked.
    game: Option<BoardGame>,
    /// Set if it is not.
    setting: Option<BoardSetting>,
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
    colors: Vec<Ink>,
    has_conflict: bool,
    /// Whether fog covers it.
    is_covered: bool,
    role: Option<Role>,
}

/// What a timer needs.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardGame {
    /// The same for as long as the givens and the rules are.
    id: String,
    /// The time in the text.
    seconds: Option<u32>,
    /// Whether it has entries, marks or other notes.
    is_begun: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardSetting {
    /// The rules in the setter's own words.
    prose: String,
    has_unknown_rules: bool,
    /// For each cell, the number of its box or region, from 0.
    regions: Vec<Option<usize>>,
}

impl BoardGame {
    fn of(puzzle: &Puzzle, notes: &Notes) -> Self {
        let mut hasher = DefaultHasher::new();
        (puzzle.givens().cells(), &*puzzle.rules().variant_rules, puzzle.prose()).hash(&mut hasher);
        let is_begun = puzzle.has_work() || !notes.is_empty();
        Self { id: format!("{:x}", hasher.finish()), seconds: notes.seconds, is_begun }
    }
}

/// `Err` says why there is nothing to draw.
pub fn board(section: &Section, analysis: &Analysis, revealed: &Revealed) -> Result<Board, String> {
    let problem = || {
        section.problems.first().map_or("there is no puzzle here".to_owned(), |problem| {
            format!("line {}: {}", problem.span.line + 1, problem.message)
        })
    };
    let puzzle = section.drawable_puzzle().ok_or_else(problem)?;
    let (shape, rules, is_locked) = (puzzle.shape(), puzzle.rules(), puzzle.lock.is_some());
    let revealed = Some(revealed).filter(|revealed| revealed.place == section.place());
    let highlights = revealed.map_or(&[][..], |revealed| &revealed.highlights);
    let (notes, uncovered, mut faults) = (section.notes(), puzzle.uncovered(), faults(puzzle));
    let cell = |cell: usize| BoardCell {
        value: puzzle.grid.cells()[cell],
        is_given: puzzle.givens().cells()[cell] != 0,
        marks: puzzle.marks[cell].iter().collect(),
        colors: notes.inks_of(cell),
        has_conflict: faults.iter().any(|fault| fault.cells.contains(&cell)),
        is_covered: uncovered.as_ref().is_some_and(|uncovered| !uncovered[cell]),
        role: highlights.iter().find(|highlight| highlight.cell == cell).map(|highlight| highlight.role),
    };
    let cells: Vec<_> = (0..shape.cell_count()).map(cell).collect();
    faults.truncate(MOST_FAULTS);
    let (values, placed) =
        (1..=shape.digit_count() as u8, |value| cells.iter().filter(move |cell| cell.value == value));
    // Only where the rows or the columns are houses is it known how often a digit comes.
    let has_even_shares = (rules.has_full_rows() && (shape.has_boxes() || !shape.is_overlapping()))
        || (shape.is_rectangle() && shape.row_count() == shape.digit_count() && rules.geometry.has_lines);
    let copies = has_even_shares.then(|| shape.cell_count() / shape.digit_count());
    let is_finished = |&value: &u8| {
        puzzle.known().is_some()
            && Some(placed(value).count()) == copies
            && placed(value).all(|cell| !cell.has_conflict)
    };
    let (told, parts) =
        (revealed.map(HintView::of).unwrap_or_default(), Parts::of(section, puzzle, uncovered.as_deref()));
    let regions = (!is_locked || section.readable_puzzle().is_none()).then(|| section.region_map(puzzle));
    let mut drawing = Drawing::of(puzzle, Sheet { marks: &told.marks(&puzzle.marks), ..Sheet::of(puzzle) })
        .with_rules_at(&parts.places)
        .with_notes(&notes, &puzzle.symbols);
    told.set_notes_apart(&mut drawing);
    if let Some(regions) = &regions {
        drawing = drawing.with_regions(regions, shape);
    }
    if let Some((fog, light)) = puzzle.presentation().fog.as_ref().zip(parts.fog_light()) {
        drawing = drawing.with_fog_to_come(fog, &rules.geometry, light);
    }
    let (number, count) = analysis.number_and_count(section.place());
    let houses = puzzle.known().into_iter().flat_map(|known| &known.rules().houses);
    Ok(Board {
        title: section.title(),
        author: section.author(),
        number,
        count,
        is_locked,
        is_solved: puzzle.is_solved() && section.readable_puzzle().is_some(),
        r#box: shape.box_shape().map_or([1, shape.column_count()], model::Shape::sides),
        symbols: values.clone().map(|value| puzzle.symbols.spell(value)).collect(),
        houses: houses.map(|house| house.group.cells.clone()).collect(),
        finished: values.clone().filter(is_finished).collect(),
        left: values.filter_map(|value| Some(copies?.saturating_sub(placed(value).count()))).collect(),
        faults,
        palette: PALETTE.into(),
        told,
        rules: parts.rules,
        kinds: if is_locked { Vec::new() } else { BoardKind::all(puzzle) },
        words: if is_locked { Vec::new() } else { BoardWord::all(rules) },
        game: is_locked.then(|| BoardGame::of(puzzle, &notes)),
        setting: regions.filter(|_| !is_locked).map(|regions| BoardSetting {
            prose: puzzle.prose().join("\n"),
            has_unknown_rules: section.removal_of_unknown().is_some(),
            regions: regions.region_of,
        }),
        drawing,
        cells,
    })
}
