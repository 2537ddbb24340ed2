//! Decides which lines make one grid, and which reading fits them. Each decision goes by the majority of the rows.

mod boxes;
mod columns;
mod fit;
mod gather;
mod labels;
mod reading;
mod sample;
mod titles;

use std::ops::Range;

pub(super) use sample::{look_ahead, nearby_rows};

use self::boxes::drawn_shape;
use self::labels::is_column_labels;
use self::reading::Reading;
use super::cells::{Cells, Form, Row};
use crate::syntax::headers::Headers;
use crate::syntax::lex::NEAR;
use crate::syntax::lex::chars::is_blank;
use crate::syntax::lex::line::Kind;
use crate::syntax::lex::token::Token;
use crate::syntax::window::Lines;
use crate::syntax::{Line, Span};

#[derive(Clone)]
pub(super) struct Block {
    pub size: usize,
    reading: Reading,
    /// Indices into the lines that it was found in.
    pub rows: Vec<usize>,
    /// The blanks that can also draw a frame, of those that the rows use.
    drawn_blanks: Vec<char>,
}

impl Block {
    /// The grid whose first clear row is the line `at`, or `None` if that line is a title after all.
    pub fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Self> {
        let end = look_ahead(lines, at)?;
        let lines = &lines.pulled()[..end];
        let block = Self::best_fit(lines, at, headers)?;
        (!block.is_under_title(lines, at, headers)).then_some(block)
    }

    /// The rows, with the frame and the labels around them.
    pub fn lines(&self, lines: &[Line]) -> Range<usize> {
        let is_frame = |line: &&Line| line.kind == Kind::Rule || self.is_decoration(line);
        let (first, end) = (self.rows[0], self.rows[self.rows.len() - 1] + 1);
        let first = first - lines[..first].iter().rev().take(1).take_while(is_frame).count();
        let end = end + lines[end..].iter().take(1).take_while(is_frame).count();
        let has_labels_above = lines[..first].last().is_some_and(is_column_labels);
        let has_labels_below = lines.get(end).is_some_and(is_column_labels)
            && lines.get(end + 1).is_none_or(|line| line.is_empty());
        first - usize::from(has_labels_above)..end + usize::from(has_labels_below)
    }

    pub fn cells(&self, lines: &[Line]) -> Cells {
        let rows: Vec<_> = self.rows.iter().map(|&row| self.row(&lines[row])).collect();
        Cells {
            size: self.size,
            shape: drawn_shape(self, &rows, lines),
            has_bare_marks: self.has_bare_marks(lines),
            form: match &self.reading {
                Reading::Columns(columns) => Form::Columns(columns.cells.clone()),
                Reading::Tokens { .. } => Form::Rows,
            },
            rows,
        }
    }

    /// A whole row may be followed by a remark that has no word in it.
    fn row(&self, line: &Line) -> Row {
        let mut row = self.reading.row(line);
        let opens_remark =
            |cell: &Span| line.text[cell.start..].starts_with("# ") && line.text[..cell.start].ends_with(' ');
        if row.cells.get(self.size).is_some_and(opens_remark) {
            row.cells.truncate(self.size);
        }
        row
    }

    fn width(&self, line: &Line) -> usize {
        self.row(line).cells.len()
    }

    fn is_near_width(&self, line: &Line) -> bool {
        self.width(line).abs_diff(self.size) <= NEAR
    }

    /// The tokens that are unlike this grid's cells.
    fn strangers(&self, line: &Line) -> usize {
        let is_strange = |token: Token| match token.lone_char() {
            Some(c @ ('-' | '_' | '*')) => !self.drawn_blanks.contains(&c),
            Some(c) if c.is_ascii_alphabetic() && !is_blank(c) => {
                usize::from(c.to_ascii_uppercase() as u8 - b'A') >= self.size
            }
            _ => !token.suits(self.size) && !token.is_bare_marks(self.size),
        };
        self.row(line).cells.iter().filter(|cell| is_strange(Token::new(&line.text[cell.bytes()]))).count()
    }
}
