//! Turns the tokens of a grid into values, with the place of each in the text.

use super::block::Block;
use super::boxes::drawn_shape;
use super::header::Headers;
use super::problem::{Problem, counted};
use super::record::Record;
use super::symbols::Symbols;
use super::tokens::Split;
use super::{Line, Span};
use crate::grid::{Conflict, Grid, MAX_SIZE, Shape, ShapeError};

/// A puzzle as it is written. Cells that could not be read count as blanks.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// Givens and entries.
    pub grid: Grid,
    /// The `givens` header.
    pub lock: Option<Grid>,
    /// `None` for the cells of a missing, short or long row.
    pub spans: Vec<Option<Span>>,
    pub symbols: Symbols,
    pub(super) blank: &'static str,
    /// With a row missing or extra, the others may be in the wrong band.
    pub has_all_rows: bool,
}

impl Puzzle {
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    pub fn givens(&self) -> &Grid {
        self.lock.as_ref().unwrap_or(&self.grid)
    }

    pub fn is_locked_given(&self, cell: usize) -> bool {
        self.lock.as_ref().is_some_and(|givens| givens.cells()[cell] != 0)
    }

    pub fn is_changed_given(&self, cell: usize) -> bool {
        self.has_all_rows
            && self.is_locked_given(cell)
            && self.grid.cells()[cell] != self.givens().cells()[cell]
    }

    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.grid.conflicts().filter(|conflict| self.has_all_rows || !conflict.house.is_box())
    }

    pub fn first_row(&self) -> Span {
        let (first, last) =
            (self.spans[0].unwrap_or_default(), self.spans[self.shape().size() - 1].unwrap_or_default());
        Span { end: last.end, ..first }
    }

    pub(super) fn of_block(
        block: &Block,
        lines: &[Line],
        headers: &Headers,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let rows: Vec<&Line> = block.rows.iter().map(|&row| &lines[row]).collect();
        let size = block.size;
        let shape = match headers.shape.or_else(|| drawn_shape(block, lines)).map_or(Shape::of_size(size), Ok)
        {
            Ok(shape) => shape,
            Err(error) if rows.len().abs_diff(size) <= 1 => {
                return refuse(problems, Problem::of_shape(rows[0].span(), &error));
            }
            Err(_) => {
                let message = format!("{} of {size} cells cannot be a grid", counted(rows.len(), "row"));
                return refuse(problems, Problem::syntax(rows[0].span(), message));
            }
        };
        let mut cells = vec![None; shape.cell_count()];
        for (index, (line, slots)) in rows.iter().zip(cells.chunks_mut(size)).enumerate() {
            let width = line.width(block.split);
            if width == size {
                slots
                    .iter_mut()
                    .zip(line.cell_spans(block.split))
                    .for_each(|(slot, span)| *slot = Some((span, &line.text[span.bytes()])));
            } else {
                let message = format!("row {} has {}; it needs {size}", index + 1, counted(width, "cell"));
                problems.push(Problem::syntax(line.span(), message));
            }
        }
        if rows.len() != size {
            let message = format!(
                "this grid has {}; a {} grid has {size}",
                counted(rows.len(), "row"),
                shape.size_name()
            );
            problems.push(Problem::syntax(rows[size.min(rows.len() - 1)].span(), message));
        }
        Some(Self {
            has_all_rows: rows.len() == size,
            ..Self::of_cells(shape, block.split, &cells, headers, problems)
        })
    }

    pub(super) fn of_record(
        record: &Record,
        line: &Line,
        headers: &Headers,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let (span, count) = (Span::new(line.number, record.bytes.clone()), record.cell_count);
        let shape = match (headers.shape, headers.size().or(record.size())) {
            (Some(shape), _) => Ok(shape),
            (None, Some(size)) => Shape::of_size(size).map_err(|error| Problem::of_shape(span, &error)),
            (None, None) if count > MAX_SIZE * MAX_SIZE => {
                Err(Problem::of_shape(span, &ShapeError::TooLarge(count.isqrt().max(MAX_SIZE + 1))))
            }
            (None, None) => Ok(Shape::usual().min_by_key(|shape| shape.cell_count().abs_diff(count))?),
        };
        let shape = shape.map_err(|problem| problems.push(problem)).ok()?;
        if count != shape.cell_count() {
            let message = format!(
                "this line has {count} cells; a {} puzzle has {}",
                shape.size_name(),
                shape.cell_count()
            );
            return refuse(problems, Problem::syntax(span, message));
        }
        let cells =
            line.spans(record.split, record.bytes.clone()).map(|span| Some((span, &line.text[span.bytes()])));
        Some(Self::of_cells(shape, record.split, &cells.collect::<Vec<_>>(), headers, problems))
    }

    fn of_cells(
        shape: Shape,
        split: Split,
        cells: &[Option<(Span, &str)>],
        headers: &Headers,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let tokens: Vec<&str> = cells.iter().flatten().map(|&(_, token)| token).collect();
        let symbols =
            headers.symbols(shape, problems).unwrap_or_else(|| Symbols::guess(shape.size(), split, &tokens));
        let lock = headers.lock(shape, problems);
        let mut spans = vec![None; cells.len()];
        let mut grid = Grid::empty(shape);
        for (cell, &(span, token)) in
            cells.iter().enumerate().filter_map(|(cell, found)| Some((cell, found.as_ref()?)))
        {
            spans[cell] = Some(span);
            match symbols.value(token) {
                Ok(value) => grid.set(cell, value),
                Err(message) => problems.push(Problem::syntax(span, message)),
            }
        }
        Self { grid, lock, spans, blank: symbols.usual_blank(&tokens), symbols, has_all_rows: true }
    }
}

fn refuse(problems: &mut Vec<Problem>, problem: Problem) -> Option<Puzzle> {
    problems.push(problem);
    None
}
