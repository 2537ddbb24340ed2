//! What is found: the place of every cell, and no values.

use std::ops::Range;

use model::{Digits, MAX_SIZE, Shape, ShapeError};

use super::shaped::{Arrangement, unknown_overlap};
use super::value_checks::ValueChecks;
use crate::lex::nearest_side;
use crate::lex::token::Token;
use crate::links::Import;
use crate::{Line, Problem, Span};

/// So many puzzles may share their lines. They are all in memory at once.
pub(super) const MOST_SHARING: usize = 100_000;

/// How a puzzle's cells lie in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Rows,
    /// Rows in which spaces are blanks, with the characters that each cell takes.
    Columns(Vec<Range<usize>>),
    Record,
    /// In brackets, or a record in the quotes or the link of another language.
    Embedded,
}

/// How pencil marks may be written, other than in braces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    Braced,
    /// Several digits, as on forums.
    Bare,
    /// Every cell has a character for each digit: the digit, or a blank.
    Slots,
}

impl Marks {
    /// Digits that touch in one row are a slip, unless the grid has no other way to write a blank. `rows_with` counts
    /// the rows in which some cell passes a test.
    pub fn of_rows(
        size: usize,
        are_words: bool,
        rows_with: impl Fn(&dyn Fn(Token) -> bool) -> usize,
    ) -> Self {
        let are_bare = size <= 9
            && match rows_with(&|token| token.is_bare_marks(size)) {
                0 => false,
                1 => are_words && rows_with(&|token| token.is_blank()) == 0,
                _ => true,
            };
        if are_bare { Self::Bare } else { Self::Braced }
    }
}

#[derive(Clone)]
pub(crate) struct Row {
    pub cells: Vec<Span>,
    pub span: Span,
    /// Where the row leaves the columns that the other rows keep to.
    pub stray: Option<Span>,
}

pub(crate) struct CellSpans {
    /// The number of columns.
    pub size: usize,
    pub rows: Vec<Row>,
    /// Set unless it is one square, whose rows say it all.
    pub arrangement: Option<Box<Arrangement>>,
    /// The shape that the text draws or states.
    pub shape: Option<Shape>,
    pub form: Form,
    pub marks: Marks,
    pub game: Option<Box<Game>>,
    /// The other text that is part of the puzzle, and so no remark: its frame, labels and givens.
    pub decorations: Vec<Span>,
    /// The cells of each, if a map beside the grid gives them.
    pub regions: Vec<Vec<usize>>,
    /// What to say if it has no single solution, since the text around it hints at more rules.
    pub suspicion: Option<String>,
    /// `None` if its finder may have gone by anything in the values.
    pub value_checks: Option<ValueChecks>,
}

/// What the text says of a game in progress, outside its cells.
pub(crate) enum Game {
    /// A second grid says which cells were given.
    Givens(CellSpans),
    Saved {
        is_given: Vec<bool>,
        marks: Vec<Digits>,
    },
    /// The candidates that each cell has lost.
    Removed(Vec<Digits>),
    /// All of it is in a link, and no cell has a place.
    Packed(Box<Import>),
}

pub(crate) struct Found {
    /// Indices into the lines, with any frame and labels.
    pub lines: Range<usize>,
    /// In reading order. There is none if the lines hold a solution that is kept beside its puzzle.
    pub puzzles: Vec<Result<CellSpans, Problem>>,
}

impl Found {
    /// Whether a region map has been read for any of its grids.
    pub(super) fn has_regions(&self) -> bool {
        self.puzzles.iter().flatten().any(|cells| !cells.regions.is_empty())
    }

    pub(super) fn has_other_shape(&self) -> bool {
        self.puzzles.iter().flatten().any(|cells| cells.arrangement.is_some())
    }

    pub(super) fn one(lines: Range<usize>, puzzle: Result<CellSpans, Problem>) -> Self {
        Self { lines, puzzles: vec![puzzle] }
    }
}

impl CellSpans {
    pub(super) fn new(size: usize, rows: Vec<Row>, form: Form) -> Self {
        Self {
            size,
            rows,
            arrangement: None,
            shape: None,
            form,
            marks: Marks::Braced,
            game: None,
            decorations: Vec::new(),
            regions: Vec::new(),
            suspicion: None,
            value_checks: None,
        }
    }

    pub fn spans(&self) -> impl DoubleEndedIterator<Item = Span> + Clone {
        self.rows.iter().flat_map(|row| &row.cells).copied()
    }

    /// From the first cell to the last, if they are on one line.
    pub(super) fn extent(&self) -> Option<Span> {
        let (first, last) = (self.spans().next()?, self.spans().next_back()?);
        (first.line == last.line).then_some(Span { end: last.end, ..first })
    }

    pub(super) fn with_givens(mut self, givens: Self) -> Self {
        self.decorations.extend(givens.spans().chain(givens.decorations.iter().copied()));
        Self { game: Some(Box::new(Game::Givens(givens))), ..self }
    }
}

/// The cells of a puzzle, or the place of its refusal.
pub(crate) fn places(puzzle: &Result<CellSpans, Problem>) -> impl DoubleEndedIterator<Item = Span> {
    puzzle.iter().flat_map(CellSpans::spans).chain(puzzle.as_ref().err().map(|problem| problem.span))
}

pub(crate) fn text_at(lines: &[Line], span: Span) -> &str {
    &lines[span.line - lines[0].number].text[span.bytes()]
}

/// Cuts cells that come in one run into rows.
pub(super) fn in_rows(
    cells: impl Iterator<Item = Span>,
    count: usize,
    span: Span,
    size: Option<usize>,
    form: Form,
) -> Result<CellSpans, Problem> {
    if CELLS_OF_A_SAMURAI.contains(&count) {
        return Err(unknown_overlap(span));
    }
    let nearest = || Shape::usual().map(Shape::size).min_by_key(|size| (size * size).abs_diff(count));
    let size = match size.or(nearest_side(count)) {
        Some(size) => size,
        None if count > MAX_SIZE * MAX_SIZE => count.isqrt().max(MAX_SIZE + 1),
        None => nearest().unwrap_or_default(),
    };
    if size > MAX_SIZE {
        return Err(Problem::of_shape(span, &ShapeError::TooLarge(size)));
    }
    if count != size * size {
        let holder = if form == Form::Embedded { "puzzle" } else { "line" };
        let message = format!("this {holder} has {count} cells; a {size}x{size} puzzle has {}", size * size);
        return Err(Problem::syntax(span, message));
    }
    let row = |cells: &[Span]| Row { cells: cells.to_vec(), span, stray: None };
    Ok(CellSpans::new(size, cells.collect::<Vec<_>>().chunks(size).map(row).collect(), form))
}

/// A Samurai's cells, without and with those that two grids share counted twice.
pub(super) const CELLS_OF_A_SAMURAI: [usize; 2] = [369, 405];
