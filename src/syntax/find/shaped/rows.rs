//! A grid of a known shape, row by row or on one line. A row may leave its gaps out, or fill them.

use std::ops::Range;

use model::Footprint;
use model::phrases::counted;

use super::{Arrangement, columns_by_row, is_filler};
use crate::find::cells::Row;
use crate::find::{CellSpans, Form, Found, Marks, text_at};
use crate::lex::NEAR;
use crate::lex::cut::{Cut, Punctuation, Split};
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

/// Frame lines, comments and empty lines between two rows.
const WIDEST_GAP: usize = 3;

/// In bytes: enough for every cell to have all its pencil marks.
const LONGEST_LINE: usize = 64 * model::MOST_CELLS;

/// What a row may look like.
struct Expected<'a> {
    /// Of its cells.
    columns: &'a [usize],
    /// Of the whole grid.
    width: usize,
}

impl Expected<'_> {
    /// The cells among the tokens, if those are as many as the row has, with or without its gaps.
    fn cells(&self, tokens: &[Range<usize>], text: &str) -> Option<Vec<Range<usize>>> {
        if tokens.len() == self.columns.len() {
            return Some(tokens.to_vec());
        }
        // A separator may end the row.
        let most = self.width + usize::from(tokens.last()?.is_empty());
        let is_cell = |column: usize| self.columns.binary_search(&column).is_ok();
        let has_empty_gaps = tokens
            .iter()
            .enumerate()
            .all(|(column, token)| is_cell(column) || is_filler(&text[token.clone()]));
        let is_padded =
            (self.columns[self.columns.len() - 1] + 1..=most).contains(&tokens.len()) && has_empty_gaps;
        is_padded.then(|| self.columns.iter().map(|&column| tokens[column].clone()).collect())
    }

    fn distance(&self, count: usize) -> usize {
        count.abs_diff(self.columns.len()).min(count.abs_diff(self.width))
    }
}

/// The bytes of what may be the cells of a text, in each way that it can be cut.
pub(super) fn cuts(text: &str) -> Vec<Vec<Range<usize>>> {
    let (repeated, frame) = (Punctuation::repeated_in(text, 1), Punctuation::from_iter("[](),;:!".chars()));
    let separator = ['\t', ';', ','].into_iter().find(|&separator| repeated.contains(separator));
    let splits = separator.map(Split::Fields).into_iter().chain([Split::Words, Split::Characters]);
    splits.map(|split| Cut { split, frame }.tokens(text).collect()).collect()
}

fn is_like_a_cell(text: &str) -> bool {
    let token = Token::new(text);
    token.suits(model::MAX_SIZE) || token.is_bare_marks(9) || is_filler(text)
}

/// `None` if the line is no row at all. The inner `None` is for one with the wrong number of cells.
fn row_in(line: &Line, expected: &Expected) -> Option<(Row, Option<Vec<Span>>)> {
    if matches!(line.kind, Kind::Empty | Kind::Comment | Kind::Header) || !line.could_be_a_row() {
        return None;
    }
    let (text, start) = (line.content(), line.content.start);
    let placed = |tokens: &[Range<usize>]| {
        Vec::from_iter(tokens.iter().map(|it| Span::new(line.number, start + it.start..start + it.end)))
    };
    let mut cuts = cuts(text);
    if line.kind == Kind::Divider {
        // Only its separators tell a row of dashes or of empty fields from a frame.
        cuts.truncate(if text.contains('+') { 0 } else { cuts.len() - 1 });
    }
    let strangers = |tokens: &[Range<usize>]| {
        tokens.iter().filter(|&token| !is_like_a_cell(&text[token.clone()])).count()
    };
    let whole = cuts.iter().filter_map(|tokens| Some((tokens, expected.cells(tokens, text)?)));
    let is_words = line.kind == Kind::Prose
        && line.census.small_letters * 2 > line.census.cells()
        && text.trim().contains(' ');
    if let Some((tokens, cells)) =
        whole.min_by_key(|(tokens, _)| strangers(tokens)).filter(|(tokens, _)| strangers(tokens) <= NEAR)
        && (!is_words
            || tokens.iter().all(|token| text[..token.start].ends_with([' ', ',']) || token.start == 0))
    {
        return Some((Row { cells: placed(tokens), span: line.span(), stray: None }, Some(placed(&cells))));
    }
    let nearest = cuts.iter().min_by_key(|tokens| expected.distance(tokens.len()))?;
    let is_row = match line.kind {
        Kind::Row | Kind::Record(_) => true,
        Kind::Prose => expected.distance(nearest.len()) <= NEAR && line.census.is_mostly_digits_and_blanks(),
        _ => false,
    };
    is_row.then(|| (Row { cells: placed(nearest), span: line.span(), stray: None }, None))
}

/// From the line `at`, which has to be the first row.
pub(super) fn find(lines: &mut dyn Lines, at: usize, footprint: &Footprint) -> Option<Found> {
    let (places, width) = (footprint.places().ok()?, footprint.sides()[1]);
    let all_columns = columns_by_row(&places);
    let (mut arrangement, mut rows, mut end) = (Arrangement::of(footprint, Vec::new()), Vec::new(), at);
    for columns in &all_columns {
        let expected = Expected { columns, width };
        let mut next = None;
        for index in end..end + if rows.is_empty() { 1 } else { WIDEST_GAP + 1 } {
            let Some(line) = lines.get(index).filter(|line| !line.is_wall()) else { break };
            next = row_in(line, &expected).map(|row| (index, row));
            if next.is_some() || !matches!(line.kind, Kind::Divider | Kind::Comment | Kind::Empty) {
                break;
            }
        }
        let Some((index, (row, cells))) = next else { break };
        if cells.is_none() {
            // A short line of digits above the grid is its number.
            if rows.is_empty() && row.cells.len() * 2 < columns.len() {
                return None;
            }
            arrangement.problems.push(misfit(&row, places[arrangement.spans.len()][0] + 1, &expected));
        }
        arrangement.spans.extend((0..columns.len()).map(|place| cells.as_ref().map(|cells| cells[place])));
        rows.push(row);
        end = index + 1;
    }
    let last = rows.last()?.span;
    if rows.len() < all_columns.len() {
        let message = format!("this grid has {}; it needs {}", counted(rows.len(), "row"), all_columns.len());
        arrangement.problems.push(Problem::syntax(last, message));
        arrangement.has_all_rows = false;
        arrangement.spans.resize(places.len(), None);
    }
    Some(framed(lines, at..end, rows, arrangement))
}

fn misfit(row: &Row, number: usize, expected: &Expected) -> Problem {
    let (count, needed) = (row.cells.len(), expected.columns.len());
    let message = if count == expected.width {
        format!("row {number} has a value where the grid has no cell")
    } else if needed < expected.width {
        format!(
            "row {number} has {}; it needs {needed}, or {} with its gaps filled",
            counted(count, "cell"),
            expected.width
        )
    } else {
        format!("row {number} has {}; it needs {needed}", counted(count, "cell"))
    };
    Problem::syntax(row.span, message)
}

/// With the frame above and below the rows.
fn framed(lines: &mut dyn Lines, own: Range<usize>, rows: Vec<Row>, arrangement: Arrangement) -> Found {
    let has_top = own.start > 0 && lines.pulled()[own.start - 1].is_divider();
    let has_foot = has_top && lines.get(own.end).is_some_and(Line::is_divider);
    let (own, lines) = (own.start - usize::from(has_top)..own.end + usize::from(has_foot), lines.pulled());
    let drawn = lines[own.clone()].iter().filter(|line| !line.is_comment());
    let rows_with = |test: &dyn Fn(Token) -> bool| {
        rows.iter().filter(|row| row.cells.iter().any(|&span| test(Token::new(text_at(lines, span))))).count()
    };
    let [height, width] = arrangement.footprint.subgrids()[0].sides;
    let cells = CellSpans {
        decorations: drawn.map(|line| Span::new(line.number, line.content.clone())).collect(),
        marks: Marks::of_rows(height.max(width), true, rows_with),
        ..CellSpans::new(0, rows, Form::Rows)
    };
    Found::one(own, Ok(arrangement.given_to(cells)))
}

/// All the cells on the line `at`: as a record, in brackets, or in JSON as converting writes it.
pub(super) fn on_one_line(line: &Line, at: usize, footprint: &Footprint) -> Option<Found> {
    let in_bytes = |bytes: Range<usize>, form: Form| {
        let text = &line.text[bytes.clone()];
        let placed =
            |token: &Range<usize>| Span::new(line.number, bytes.start + token.start..bytes.start + token.end);
        let are_cells = |tokens: &Vec<Range<usize>>| {
            tokens.iter().filter(|&it| !is_like_a_cell(&text[it.clone()])).count() <= NEAR
        };
        cuts(text).into_iter().filter(are_cells).find_map(|tokens| {
            let run = Vec::from_iter(tokens.iter().map(placed));
            let arrangement = Arrangement::of_run(footprint, &run, std::slice::from_ref(line))?;
            let row = Row { cells: run, span: Span::new(line.number, bytes.clone()), stray: None };
            Some(arrangement.given_to(CellSpans::new(0, vec![row], form.clone())))
        })
    };
    let first_word = || {
        let word = line.content().split_whitespace().next()?;
        let start = line.content.start + line.content().find(word)?;
        in_bytes(start..start + word.len(), Form::Record)
    };
    if line.text.len() > LONGEST_LINE {
        return None;
    }
    let form = if line.content().contains('[') { Form::Embedded } else { Form::Record };
    let in_record = || {
        if let Kind::Record(record) = &line.kind {
            in_bytes(record.bytes.clone(), Form::Record)
        } else {
            None
        }
    };
    let under_key = |key: &str| {
        let start = line.code().find(key)? + key.len();
        in_bytes(start..start + line.code()[start..].find(']')?, Form::Embedded)
    };
    let in_json = || {
        Some(under_key("\"givens\":[").into_iter().fold(under_key("\"cells\":[")?, CellSpans::with_givens))
    };
    let cells =
        in_json().or_else(|| in_bytes(line.content.clone(), form)).or_else(in_record).or_else(first_word)?;
    Some(Found::one(at..at + 1, Ok(cells)))
}
