//! Gives the cells that were found their values, and names what is wrong with them.

pub(crate) mod clue_pattern;
pub(crate) mod headers;
mod packed;
mod shape;
pub(crate) mod shape_headers;
mod symbols;

use std::sync::Arc;

use model::phrases::counted;
use model::rules::kinds::REGIONS;
use model::rules::{Rule, Rules};
use model::{Digits, Grid, GridShape, Shape, Symbols};

use self::headers::Headers;
use crate::find::{CellSpans, Form, Game, Marks, text_at};
use crate::lex::chars::{is_blank, is_space};
use crate::lex::token::Token;
use crate::puzzle::notation::{Notation, shared_fraction};
use crate::puzzle::{OtherReading, Puzzle};
use crate::section::problem::Problem;
use crate::values::symbols::{declared_symbols, guess_symbols, symbols_for, usual_symbols};
use crate::variant::Suspicion;
use crate::{Line, Span};

pub(crate) struct CellReader<'a> {
    pub lines: &'a [Line],
    pub headers: &'a Headers,
    pub problems: &'a mut Vec<Problem>,
}

impl<'a> CellReader<'a> {
    /// Of puzzles that share their lines, a `givens` header locks the first.
    pub fn puzzle(&mut self, cells: &CellSpans, is_first: bool) -> Option<Puzzle> {
        let mut puzzle = match cells.game.as_deref() {
            Some(Game::Packed(import)) => self.unpacked(import, cells),
            _ => {
                let shape = self.shape_of(cells).map_err(|problem| self.problems.push(problem)).ok()?;
                self.read(cells, shape)?
            }
        };
        if let Some(game) = &cells.game {
            self.resume(&mut puzzle, game);
        }
        let header = is_first.then(|| self.headers.lock(puzzle.rules(), self.problems)).flatten();
        puzzle.lock = header.or(puzzle.lock);
        let all_values = puzzle.shape().all_values();
        let has_only_marks = puzzle.marks.iter().all(|marks| !marks.is_empty())
            && puzzle.marks.iter().any(|&marks| marks != all_values)
            || cells.marks == Marks::Slots && puzzle.grid.is_empty() && puzzle.has_marks();
        if has_only_marks && puzzle.rules().is_classic() {
            let message = "this grid has pencil marks and no givens; marks are notes, so a puzzle of \
                           candidates alone needs them in 'only' headers";
            self.problems.push(Problem::unsupported(puzzle.first_row(), message));
        }
        if self.stated_square(cells).is_none()
            && puzzle.shape().is_standard()
            && self.problems.is_empty()
            && puzzle.packing().is_none()
        {
            puzzle.other_reading = other_shape(puzzle.givens());
        }
        puzzle.find_known_part();
        Some(puzzle)
    }

    fn resume(&mut self, puzzle: &mut Puzzle, game: &Game) {
        let grid = &puzzle.grid;
        let blanks = grid.blanks().filter(|&cell| puzzle.marks[cell].is_empty()).collect::<Vec<_>>();
        match game {
            Game::Givens(givens) => {
                puzzle.lock = self.givens(givens, grid.grid_shape()).or(puzzle.lock.take())
            }
            Game::Saved { is_given, marks } => {
                let givens = Grid::from_fn(grid.rules(), |cell| {
                    if is_given.get(cell) == Some(&true) { grid.cells()[cell] } else { 0 }
                });
                puzzle.lock = Some(givens).filter(|givens| !givens.is_empty());
                blanks.into_iter().for_each(|cell| puzzle.marks[cell] = marks[cell]);
            }
            Game::Removed(removed) => {
                for cell in blanks.into_iter().filter(|&cell| !removed[cell].is_empty()) {
                    puzzle.marks[cell] = grid.candidates(cell) - removed[cell];
                }
            }
            Game::Packed(_) => {}
        }
    }

    fn givens(&mut self, cells: &CellSpans, shape: &GridShape) -> Option<Grid> {
        if cells.size != shape.column_count() {
            let message =
                format!("these givens are {0}x{0}, but their grid is {1}", cells.size, shape.size_name());
            self.problems.push(Problem::syntax(cells.rows[0].span, message));
            return None;
        }
        let known = self.problems.len();
        self.read(cells, shape.clone()).map(|givens| givens.grid).filter(|_| self.problems.len() == known)
    }

    fn text(&self, span: Span) -> &'a str {
        text_at(self.lines, span)
    }

    fn read(&mut self, cells: &CellSpans, shape: GridShape) -> Option<Puzzle> {
        let spans = match cells.arrangement.as_deref() {
            Some(arrangement) => {
                self.problems.extend(arrangement.problems.iter().cloned());
                arrangement.spans.clone()
            }
            None => self.spans(cells, &shape),
        };
        let twins = cells.arrangement.as_ref().map(|it| it.twins.clone()).unwrap_or_default();
        let places: Vec<_> = spans
            .iter()
            .enumerate()
            .filter_map(|(cell, &span)| Some((cell, span?)))
            .chain(twins.iter().copied())
            .collect();
        let written: Vec<_> = places.iter().map(|&(_, span)| self.text(span)).collect();
        let tokens: Vec<_> = written.iter().copied().map(Token::new).collect();
        if shape.digits().lowest() > 0 && is_pattern(&tokens, shape.digit_count()) {
            let message = "this is a pattern, which shows where the clues go and not what they are";
            self.problems.push(Problem::unsupported(cells.rows[0].span, message));
            return None;
        }
        let guess = || match shape.digits() {
            digits if digits.lowest() == 1 && shape.has_usual_digits() => {
                guess_symbols(digits.count(), &tokens, self.prefers_numbers(cells, &tokens))
            }
            digits => symbols_for(digits, &tokens),
        };
        let guess = (!self.headers.declares_symbols()).then(guess);
        let symbols = guess
            .or_else(|| self.headers.symbols(&shape, self.problems))
            .unwrap_or_else(|| Symbols::native(shape.digits()));

        let regions = cells.regions.iter().filter(|_| !shape.has_boxes());
        let regions: Vec<_> =
            regions.map(|cells| Rule::new(&REGIONS, Vec::new(), cells.clone(), 0)).collect();
        let (rules, mut statement) = self.rules(&shape, &symbols, &regions);
        if !regions.is_empty() || cells.suspicion.is_some() {
            let suspicion = cells.suspicion.clone().map(|message| Suspicion {
                span: cells.rows[0].span,
                message,
                without_guesses: None,
            });
            Arc::make_mut(statement.get_or_insert_default()).suspicion = suspicion;
        }
        if let Some(rule) = rules.variant_rules.iter().find(|rule| !symbols.suit(rule, rules.shape.digits()))
        {
            let place = statement.as_ref().and_then(|it| it.place_of(rule)).unwrap_or(cells.rows[0].span);
            let message = format!(
                "this {} needs symbols that are a rising run of digits, such as {}",
                rule.kind.noun(),
                rules.shape.digits()
            );
            self.problems.push(Problem::unsupported(place, message));
            return None;
        }
        let has_unstated_shape = rules.shape.digits() != shape.digits()
            || cells.arrangement.as_ref().is_some_and(|it| it.is_guess);
        // Bare marks are the digits from 1, and a 0 among them would be taken for a blank.
        let written_marks = if shape.has_usual_digits() { cells.marks } else { Marks::Braced };
        let refusal = |text: &str| symbols.refusal(text, &shape);
        let (mut grid, mut marks) = (Grid::blank(rules), vec![Digits::NONE; spans.len()]);
        let known = self.problems.len();
        for (&(cell, span), token) in places.iter().zip(&tokens) {
            let bare = match written_marks {
                Marks::Bare if !token.suits(shape.digit_count()) => {
                    token.annotated_digits(shape.digit_count())
                }
                Marks::Slots => in_slots(self.text(span)),
                _ => None,
            };
            let read = match token.braced().or(bare.as_deref()) {
                // Without braces one candidate is a value, unless it is being struck out.
                Some(only)
                    if bare.is_some()
                        && only.len() == 1
                        && (cells.marks == Marks::Slots || !token.core.contains('-')) =>
                {
                    Token::new(only)
                        .value(&symbols)
                        .ok_or_else(|| refusal(only))
                        .and_then(|value| fill(&mut grid, cell, value))
                }
                Some("123456789") if cells.marks == Marks::Slots => Ok(()),
                Some(listed) => symbols.marks(listed, &shape).map(|listed| marks[cell] |= listed),
                None if is_odd_blank(token, &tokens, &symbols) => Err(refusal(&token.core)),
                None if matches!(token.fraction, "." | ".0") && shared_fraction(&tokens).is_empty() => {
                    Err(refusal(self.text(span)))
                }
                None => token
                    .value(&symbols)
                    .ok_or_else(|| refusal(&token.core))
                    .and_then(|value| fill(&mut grid, cell, value)),
            };
            self.problems.extend(read.err().map(|message| Problem::syntax(span, message)));
        }
        twins
            .iter()
            .filter(|&&(cell, _)| grid.cells()[cell] > 0)
            .for_each(|&(cell, _)| marks[cell] = Digits::NONE);
        let entries = places
            .iter()
            .zip(&tokens)
            .filter(|((cell, _), token)| token.entry_marker.is_some() && marks[*cell].is_empty());
        let lock = entries.fold(None, |lock: Option<Grid>, (&(cell, _), _)| {
            Some(lock.as_ref().unwrap_or(&grid).with(cell, 0))
        });
        let has_misfits =
            self.problems.len() > known && !self.headers.declares_symbols() && shape.is_standard();
        Some(Puzzle {
            other_reading: has_misfits.then(|| other_symbols(&tokens, &symbols)).flatten(),
            notation: Notation::learn(&written, &tokens, &symbols, written_marks),
            decorations: cells.decorations.clone(),
            known_part: None,
            has_all_rows: cells
                .arrangement
                .as_ref()
                .map_or(cells.rows.len() == cells.size, |it| it.has_all_rows),
            has_unstated_shape,
            twins,
            form: cells.form.clone(),
            grid,
            lock,
            marks,
            spans,
            symbols,
            statement,
        })
    }

    fn spans(&mut self, cells: &CellSpans, shape: &GridShape) -> Vec<Option<Span>> {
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
    fn prefers_numbers(&self, cells: &CellSpans, tokens: &[Token]) -> bool {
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

/// A cell that two grids share may be written in one of them, or alike in both.
fn fill(grid: &mut Grid, cell: usize, value: u8) -> Result<(), String> {
    match grid.cells()[cell] {
        0 => grid.set(cell, value),
        known if value == 0 || value == known => {}
        _ => {
            return Err(format!(
                "two grids share {}, and the other one has another digit there",
                grid.grid_shape().cell_name(cell)
            ));
        }
    }
    Ok(())
}

/// The candidates of a cell that has a slot for each, if all are in their places.
fn in_slots(cell: &str) -> Option<String> {
    let candidates = cell.chars().zip('1'..).filter(|&(slot, _)| !is_blank(slot));
    candidates.map(|(slot, digit)| (slot == digit).then_some(slot)).collect()
}

/// Nothing but blanks, and one sign that stands for any clue.
fn is_pattern(tokens: &[Token], size: usize) -> bool {
    let is_sign =
        |token: &&Token| matches!(token.lone_char(), Some('*' | 'x' | 'X' | '#' | '@' | '?' | 'o' | 'O'));
    let is_gap = |token: &&Token| matches!(&*token.core, "." | "0" | "_" | "-" | "");
    let (signs, gaps) = (tokens.iter().filter(is_sign).count(), tokens.iter().filter(is_gap).count());
    signs + gaps == tokens.len() && signs.min(gaps) >= size
}

/// One `x` or `-` among dots is more likely a slip than a blank.
fn is_odd_blank(token: &Token, all: &[Token], symbols: &Symbols) -> bool {
    matches!(token.lone_char(), Some('-' | '*' | '?' | 'x' | 'X'))
        && symbols.filled_value(&token.core).is_none()
        && all.iter().filter(|other| other.core.eq_ignore_ascii_case(&token.core)).nth(1).is_none()
        && all.iter().filter(|other| other.value(symbols) == Some(0)).nth(2).is_some()
}

/// The usual alphabet that has no fault with the cells.
fn other_symbols(tokens: &[Token], symbols: &Symbols) -> Option<OtherReading> {
    let reads_all = |symbols: &Symbols| {
        tokens.iter().all(|token| token.braced().is_some() || token.value(symbols).is_some())
    };
    let declared = usual_symbols(symbols.size())
        .find(|text| declared_symbols(text).is_some_and(|other| reads_all(&other)))?;
    Some(OtherReading {
        remark: format!("read as {}, but every cell fits the symbols {declared}", symbols.ranges()),
        header: format!("# symbols: {declared}"),
    })
}

fn other_shape(givens: &Grid) -> Option<OtherReading> {
    let (shape, size) = (givens.grid_shape().box_shape()?, givens.grid_shape().digit_count());
    let others = (2..=size / 2).filter_map(|height| Shape::new(height, size / height).ok());
    let mut others = others.filter(|&other| other != shape && other.size() == size).peekable();
    others.peek().filter(|_| givens.has_conflicts())?;
    let under = |other| Rules::new(other, givens.rules().variant_rules.clone());
    let other =
        others.find(|&other| !Grid::from_fn(&under(other), |cell| givens.cells()[cell]).has_conflicts())?;
    Some(OtherReading {
        remark: format!("read with {shape} boxes, but {other} boxes have no conflict"),
        header: format!("# box: {other}"),
    })
}
