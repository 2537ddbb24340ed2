//! What is found: the place of every cell, and no values.

use std::ops::Range;

use crate::grid::{MAX_SIZE, Shape, ShapeError};
use crate::syntax::lex::nearest_side;
use crate::syntax::{Problem, Span};

/// How a puzzle's cells lie in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Rows,
    /// Rows in which spaces are blanks, with the characters that each cell takes.
    Columns(Vec<Range<usize>>),
    Record,
    /// In brackets, or a record in the quotes or the link of another language.
    Embedded,
}

pub(in crate::syntax) struct Row {
    pub cells: Vec<Span>,
    pub span: Span,
    /// Where the row leaves the columns that the other rows keep to.
    pub stray: Option<Span>,
}

pub(in crate::syntax) struct Cells {
    pub size: usize,
    pub rows: Vec<Row>,
    /// The shape that the text draws or states.
    pub shape: Option<Shape>,
    pub form: Form,
    /// Whether a cell may be several digits that are its pencil marks.
    pub has_bare_marks: bool,
}

pub(in crate::syntax) struct Found {
    /// Indices into the lines, with any frame and labels.
    pub lines: Range<usize>,
    pub content: Content,
}

pub(in crate::syntax) enum Content {
    Puzzle {
        cells: Cells,
        /// A second grid that says which cells were given.
        givens: Option<Cells>,
    },
    Refused(Problem),
    /// A solution that is kept beside its puzzle.
    Aside,
}

impl Found {
    pub(super) fn new(lines: Range<usize>, cells: Result<Cells, Problem>) -> Self {
        let content = cells.map_or_else(Content::Refused, |cells| Content::Puzzle { cells, givens: None });
        Self { lines, content }
    }
}

/// Cuts cells that come in one run into rows.
pub(super) fn in_rows(
    cells: impl Iterator<Item = Span>,
    count: usize,
    span: Span,
    size: Option<usize>,
    form: Form,
) -> Result<Cells, Problem> {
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
    let rows = cells.collect::<Vec<_>>().chunks(size).map(row).collect();
    Ok(Cells { size, rows, shape: None, form, has_bare_marks: false })
}
