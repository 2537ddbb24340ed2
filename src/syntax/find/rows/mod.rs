//! Decides which lines make one grid, and which reading fits them. Each decision goes by the majority of the rows.

mod abreast;
mod boxes;
mod columns;
mod evidence;
mod fit;
mod gather;
mod joined;
mod labels;
mod reading;
mod sample;
mod titles;
mod unframed;

use std::ops::Range;

pub(super) use self::abreast::abreast;
use self::boxes::drawn_shape;
pub(super) use self::labels::could_be_labels;
use self::labels::is_column_labels;
use self::reading::Reading;
pub(super) use self::sample::{look_ahead, nearby_rows};
pub(super) use self::unframed::with_spaces_for_blanks;
use super::cells::{CellSpans, Form, Row};
use crate::lex::NEAR;
use crate::lex::chars::{is_bar, is_blank, is_quote, is_space};
use crate::lex::cut::Split;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Span};

#[derive(Clone)]
pub(super) struct Block {
    pub size: usize,
    reading: Reading,
    /// Indices into the lines that it was found in.
    pub rows: Vec<usize>,
    /// The blanks that can also draw a frame, of those that the rows use.
    drawn_blanks: Vec<char>,
    has_full_rows: bool,
}

impl Block {
    /// The grid whose first clear row is the line `at`, or `None` if that line is a title after all.
    pub fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Self> {
        let end = look_ahead(lines, at)?;
        Self::among(&lines.pulled()[..end], at, headers)
    }

    fn among(lines: &[Line], at: usize, headers: &Headers) -> Option<Self> {
        let block = Self::best_fit(lines, at, headers)?;
        (!block.is_under_title(lines, at, headers)).then_some(block)
    }

    /// The rows, with the frame and the labels around them.
    pub fn lines(&self, lines: &[Line]) -> Range<usize> {
        let is_frame = |line: &&Line| line.kind == Kind::Divider || self.is_decoration(line);
        let (first, end) = (self.rows[0], self.rows[self.rows.len() - 1] + 1);
        let first = first - lines[..first].iter().rev().take(1).take_while(is_frame).count();
        let end = end + lines[end..].iter().take(1).take_while(is_frame).count();
        let has_labels_above = lines[..first].last().is_some_and(is_column_labels);
        let has_labels_below = lines.get(end).is_some_and(is_column_labels)
            && lines.get(end + 1).is_none_or(|line| line.is_empty());
        first - usize::from(has_labels_above)..end + usize::from(has_labels_below)
    }

    pub fn cells(&self, lines: &[Line]) -> CellSpans {
        let rows: Vec<_> = self.rows.iter().map(|&row| self.row(&lines[row])).collect();
        let drawing = |line: &Line| match rows.iter().find(|row| row.span.line == line.number) {
            Some(row) => Some(Span { start: line.content.start, ..row.span }),
            None => (!line.is_remark()).then(|| Span::new(line.number, line.content.clone())),
        };
        let form = match &self.reading {
            Reading::Columns(columns) => Form::Columns(columns.cells.clone()),
            Reading::Tokens { .. } => Form::Rows,
        };
        let cells = CellSpans {
            shape: drawn_shape(self.size, &rows, &self.rows, lines),
            marks: self.marks(lines),
            decorations: lines[self.lines(lines)].iter().filter_map(drawing).collect(),
            ..CellSpans::new(self.size, rows, form)
        };
        // Other values could turn a row that is not clear into prose or a divider.
        let is_clear = |line: &Line| line.kind == Kind::Row && line.census.is_mostly_digits_and_blanks();
        if cells.form == Form::Rows && self.rows.iter().all(|&row| is_clear(&lines[row])) {
            cells.with_value_checks(lines)
        } else {
            cells
        }
    }

    /// A whole row may stand among quotes and brackets, or before a remark that has no word in it.
    fn row(&self, line: &Line) -> Row {
        let row = self.reading.row(line);
        let is_whole = |row: &Row| {
            let is_cell = |cell: &Span| {
                let token = Token::new(&line.text[cell.bytes()]);
                token.suits(self.size) || token.is_bare_marks(self.size)
            };
            row.cells.len() == self.size && row.cells.first().into_iter().chain(row.cells.last()).all(is_cell)
        };
        if row.cells.len() < self.size || self.reading.split().is_none() || is_whole(&row) {
            return row;
        }
        let is_separator = |c: char| self.reading.split() == Some(Split::Fields(c));
        let is_around =
            |c: char, marks: &str| !is_separator(c) && (is_space(c) || is_quote(c) || marks.contains(c));
        let unopened = line.content().trim_start_matches(|c| is_around(c, "(["));
        let start = line.content.end - unopened.len();
        let inside = start..start + unopened.trim_end_matches(|c| is_around(c, ")];")).len();
        let parts =
            without_remark(line).into_iter().chain((inside != line.content).then(|| line.part(inside)));
        parts.map(|part| self.reading.row(&part)).find(is_whole).unwrap_or(row)
    }

    fn width(&self, line: &Line) -> usize {
        self.row(line).cells.len()
    }

    fn is_near_width(&self, line: &Line) -> bool {
        self.width(line).abs_diff(self.size) <= NEAR && !self.lacks_the_bars(line)
    }

    /// Where bars fix the columns, any line has the width of a row, even a title.
    fn lacks_the_bars(&self, line: &Line) -> bool {
        matches!(self.reading, Reading::Columns(_)) && !line.content().contains(is_bar)
    }

    /// The tokens that are unlike this grid's cells.
    fn strangers(&self, line: &Line) -> usize {
        let is_strange = |token: Token| match token.lone_char() {
            Some(c @ ('-' | '_' | '*')) => !self.drawn_blanks.contains(&c),
            Some(c) if c.is_ascii_alphabetic() && !is_blank(c) => {
                usize::from(c.to_ascii_uppercase() as u8 - b'A') >= self.size
            }
            _ => {
                !token.suits(self.size)
                    && token.annotated_digits(self.size).is_none_or(|digits| digits.len() < 2)
            }
        };
        self.row(line).cells.iter().filter(|cell| is_strange(Token::new(&line.text[cell.bytes()]))).count()
    }
}

/// The line up to its last `# `, which may be a remark if a whole row comes before it.
fn without_remark(line: &Line) -> Option<Line> {
    line.content().rfind(" # ").map(|end| line.part(line.content.start..line.content.start + end))
}
