//! Gives the cells that were found their values, and names what is wrong with them.

use super::find::{Cells, Form};
use super::headers::Headers;
use super::lex::chars::is_space;
use super::lex::token::Token;
use super::notation::{Notation, shared_fraction};
use super::problem::{Problem, counted};
use super::puzzle::{OtherReading, Puzzle};
use super::symbols::Symbols;
use super::{Line, Span};
use crate::grid::{Digits, Grid, Shape};

pub(super) struct Valuer<'a> {
    pub lines: &'a [Line],
    pub headers: &'a Headers,
    pub problems: &'a mut Vec<Problem>,
}

impl<'a> Valuer<'a> {
    pub fn puzzle(&mut self, cells: &Cells, givens: Option<&Cells>) -> Option<Puzzle> {
        let stated_shape = self.headers.shape.or(cells.shape);
        let mut puzzle = self.read(cells, stated_shape)?;
        let lock = givens.and_then(|givens| self.givens(givens, puzzle.shape()));
        puzzle.lock = self.headers.lock(puzzle.shape(), self.problems).or(lock).or(puzzle.lock);
        if stated_shape.is_none() && self.problems.is_empty() {
            puzzle.other_reading = other_shape(puzzle.givens());
        }
        Some(puzzle)
    }

    fn givens(&mut self, cells: &Cells, shape: Shape) -> Option<Grid> {
        if cells.size != shape.size() {
            let message =
                format!("these givens are {0}x{0}, but their grid is {1}", cells.size, shape.size_name());
            self.problems.push(Problem::syntax(cells.rows[0].span, message));
            return None;
        }
        let known = self.problems.len();
        self.read(cells, Some(shape)).map(|givens| givens.grid).filter(|_| self.problems.len() == known)
    }

    fn text(&self, span: Span) -> &'a str {
        &self.lines[span.line - self.lines[0].number].text[span.bytes()]
    }

    fn read(&mut self, cells: &Cells, stated_shape: Option<Shape>) -> Option<Puzzle> {
        let shape = stated_shape
            .map_or_else(|| usual_shape(cells), Ok)
            .map_err(|problem| self.problems.push(problem))
            .ok()?;
        let spans = self.spans(cells, shape);
        let places: Vec<_> =
            spans.iter().enumerate().filter_map(|(cell, &span)| Some((cell, span?))).collect();
        let written: Vec<_> = places.iter().map(|&(_, span)| self.text(span)).collect();
        let tokens: Vec<_> = written.iter().copied().map(Token::new).collect();
        let guess = || Symbols::guess(shape.size(), &tokens, self.prefers_numbers(cells, &tokens));
        let guess = (!self.headers.declares_symbols()).then(guess);
        let symbols = guess
            .or_else(|| self.headers.symbols(shape, self.problems))
            .unwrap_or_else(|| Symbols::native(shape.size()));

        let (mut grid, mut marks) = (Grid::empty(shape), vec![Digits::NONE; spans.len()]);
        let known = self.problems.len();
        for (&(cell, span), token) in places.iter().zip(&tokens) {
            let bare = (cells.has_bare_marks && token.is_bare_marks(shape.size())).then_some(&*token.core);
            let read = match token.braced().or(bare) {
                Some(listed) => symbols.marks(listed).map(|listed| marks[cell] = listed),
                None if is_odd_blank(token, &tokens, &symbols) => Err(symbols.refusal(&token.core)),
                None if !token.fraction.is_empty() && shared_fraction(&tokens).is_empty() => {
                    Err(symbols.refusal(self.text(span)))
                }
                None => symbols.value(token).map(|value| grid.set(cell, value)),
            };
            self.problems.extend(read.err().map(|message| Problem::syntax(span, message)));
        }
        let entries = places.iter().zip(&tokens).filter(|(_, token)| token.entry_marker.is_some());
        let lock = entries.fold(None, |lock: Option<Grid>, (&(cell, _), _)| {
            Some(lock.as_ref().unwrap_or(&grid).with(cell, 0))
        });
        let has_misfits = self.problems.len() > known && !self.headers.declares_symbols();
        Some(Puzzle {
            other_reading: has_misfits.then(|| other_symbols(&tokens, &symbols)).flatten(),
            notation: Notation::learn(&written, &tokens, &symbols, cells.has_bare_marks),
            has_all_rows: cells.rows.len() == cells.size,
            form: cells.form.clone(),
            grid,
            lock,
            marks,
            spans,
            symbols,
        })
    }

    fn spans(&mut self, cells: &Cells, shape: Shape) -> Vec<Option<Span>> {
        let (size, rows) = (cells.size, &cells.rows);
        let mut spans = vec![None; shape.cell_count()];
        for ((number, row), slots) in (1..).zip(rows).zip(spans.chunks_mut(size)) {
            if let Some(stray) = row.stray {
                let message =
                    format!("row {number} is out of line with the other rows, whose blanks are spaces");
                self.problems.push(Problem::syntax(stray, message));
            } else if row.cells.len() != size {
                let message =
                    format!("row {number} has {}; it needs {size}", counted(row.cells.len(), "cell"));
                self.problems.push(Problem::syntax(row.span, message));
            } else {
                slots.iter_mut().zip(&row.cells).for_each(|(slot, &span)| *slot = Some(span));
            }
        }
        if rows.len() != size {
            let message = format!(
                "this grid has {}; a {} grid has {size}",
                counted(rows.len(), "row"),
                shape.size_name()
            );
            self.problems.push(Problem::syntax(rows[size.min(rows.len() - 1)].span, message));
        }
        spans
    }

    /// Programs write numbers: in arrays, with zeros for blanks, or in columns with room for two digits.
    fn prefers_numbers(&self, cells: &Cells, tokens: &[Token]) -> bool {
        let Some(&[first, second, ..]) = cells.rows.first().map(|row| &*row.cells) else { return false };
        let gap = (first.line == second.line)
            .then(|| self.text(Span { start: first.end, end: second.start, ..first }));
        let has_zeros = tokens.iter().filter(|token| token.core == "0").count() > 2 * cells.size;
        gap != Some("")
            && (has_zeros
                || cells.form == Form::Embedded
                || gap.is_some_and(|gap| gap.len() == 2 && gap.chars().all(is_space)))
    }
}

fn usual_shape(cells: &Cells) -> Result<Shape, Problem> {
    let (size, rows) = (cells.size, cells.rows.len());
    Shape::of_size(size).map_err(|error| match rows.abs_diff(size) {
        0 | 1 => Problem::of_shape(cells.rows[0].span, &error),
        _ => Problem::syntax(
            cells.rows[0].span,
            format!("{} of {size} cells cannot be a grid", counted(rows, "row")),
        ),
    })
}

/// One `x` or `-` among dots is more likely a slip than a blank.
fn is_odd_blank(token: &Token, all: &[Token], symbols: &Symbols) -> bool {
    matches!(token.lone_char(), Some('-' | '*' | '?' | 'x' | 'X'))
        && symbols.filled_value(&token.core).is_none()
        && all.iter().filter(|other| other.core.eq_ignore_ascii_case(&token.core)).nth(1).is_none()
        && all.iter().filter(|other| symbols.value(other) == Ok(0)).nth(2).is_some()
}

/// The usual alphabet that has no fault with the cells.
fn other_symbols(tokens: &[Token], symbols: &Symbols) -> Option<OtherReading> {
    let reads_all = |symbols: &Symbols| {
        tokens.iter().all(|token| token.braced().is_some() || symbols.value(token).is_ok())
    };
    let declared = Symbols::usual(symbols.size())
        .find(|text| Symbols::declared(text).is_some_and(|other| reads_all(&other)))?;
    Some(OtherReading {
        remark: format!("read as {}, but every cell fits the symbols {declared}", symbols.ranges()),
        header: format!("# symbols: {declared}"),
    })
}

fn other_shape(givens: &Grid) -> Option<OtherReading> {
    let (shape, size) = (givens.shape(), givens.shape().size());
    let others = (2..=size / 2).filter_map(|height| Shape::new(height, size / height).ok());
    let mut others = others.filter(|&other| other != shape && other.size() == size).peekable();
    others.peek().filter(|_| givens.has_conflicts())?;
    let other = others
        .find(|&other| Grid::from_cells(other, givens.cells()).is_some_and(|grid| !grid.has_conflicts()))?;
    Some(OtherReading {
        remark: format!("read with {shape} boxes, but {other} boxes have no conflict"),
        header: format!("# box: {other}"),
    })
}
