//! A grid's rows as cells and the gaps between them, and the template that lines them up.

use model::Symbols;

use crate::find::Form;
use crate::lex::chars::{is_bar, is_space};
use crate::lex::most_common;
use crate::{Line, Puzzle, Span};

/// One line, taken apart. Put together again, it is the same text.
#[derive(Clone)]
pub(super) struct Parts<'a> {
    pub line: &'a Line,
    /// Before each cell, and after the last.
    gaps: Vec<String>,
    pub cells: Vec<String>,
    /// Trailing space and any remark.
    rest: &'a str,
}

impl<'a> Parts<'a> {
    pub fn new(line: &'a Line, spans: &[Span], form: &Form) -> Self {
        let end = if matches!(form, Form::Columns(_)) { line.content.end } else { line.code().len() };
        let mut text = line.text[..end].to_owned();
        let mut cells: Vec<_> = spans.iter().map(|span| span.bytes()).collect();
        // Blanks that are spaces may have been trimmed from the end of the line.
        if let Form::Columns(columns) = form {
            let length = line.content().chars().count();
            for (cell, column) in cells.iter_mut().zip(columns).filter(|(_, column)| column.start >= length) {
                *cell = line.content.end + column.start - length..line.content.end + column.end - length;
                text += &" ".repeat(cell.end - text.len());
            }
        }
        let end = text.trim_end_matches(' ').len().max(cells[cells.len() - 1].end);
        let starts = std::iter::once(line.start()).chain(cells.iter().map(|cell| cell.end));
        let ends = cells.iter().map(|cell| cell.start).chain([end]);
        Self {
            line,
            gaps: starts.zip(ends).map(|(start, end)| text[start..end].to_owned()).collect(),
            cells: cells.into_iter().map(|cell| text[cell].to_owned()).collect(),
            rest: line.body().get(end..).unwrap_or_default(),
        }
    }

    pub fn joined(&self) -> String {
        let text = self.gaps.iter().zip(self.cells.iter().map(String::as_str).chain([""]));
        self.finished(text.flat_map(|(gap, cell)| [gap, cell]).collect())
    }

    /// Adds no space to the end of a line.
    fn finished(&self, text: String) -> String {
        let had_space = self.line.body().ends_with(' ') && self.rest.is_empty();
        if had_space { text } else { text.trim_end_matches(' ').to_owned() + self.rest }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

/// What most rows have between their cells, and the room that each column takes.
#[derive(Clone)]
pub(super) struct RowTemplate {
    gaps: Vec<String>,
    pub widths: Vec<usize>,
    side: Side,
}

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// The widest cell of each column. A blank that is spaces takes whatever room there is.
pub(super) fn column_widths(rows: &[Parts]) -> Vec<usize> {
    (0..rows[0].cells.len())
        .map(|column| rows.iter().map(|row| width(row.cells[column].trim())).fold(1, usize::max))
        .collect()
}

impl RowTemplate {
    /// The template that changes the fewest rows.
    pub fn of(rows: &[Parts], puzzle: &Puzzle) -> Self {
        let own = column_widths(rows);
        let widest = own.iter().copied().fold(1, usize::max);
        let is_decimal = matches!(puzzle.symbols, Symbols::Decimal(_));
        let even = vec![widest.max(1 + usize::from(is_decimal)); own.len()];
        let mut choices =
            [(&even, Side::Right), (&even, Side::Left), (&own, Side::Right), (&own, Side::Left)];
        if puzzle.has_marks() {
            choices.reverse();
        }
        let templates = choices.map(|(widths, side)| Self::voted(rows, widths.clone(), side));
        let changes = |template: &Self| rows.iter().filter(|row| !template.fits(row)).count();
        let best = (0..templates.len()).min_by_key(|&index| changes(&templates[index])).unwrap_or(0);
        templates[best].clone()
    }

    fn voted(rows: &[Parts], widths: Vec<usize>, side: Side) -> Self {
        let gap = |at: usize| {
            // A gap includes the padding of the cell beside it, so take it from the rows that need the least padding.
            let padded = if side == Side::Right {
                Some(at).filter(|&at| at < widths.len())
            } else {
                at.checked_sub(1)
            };
            let padding = |row: &Parts| {
                padded.map_or(0, |column| widths[column].saturating_sub(width(&row.cells[column])))
            };
            let least = rows.iter().map(padding).min().unwrap_or(0);
            let gaps: Vec<_> =
                rows.iter().filter(|row| padding(row) == least).map(|row| &row.gaps[at]).collect();
            let mut gap = most_common(&gaps).cloned().unwrap_or_default();
            let shortest = usize::from(at > 0 && at < widths.len());
            for _ in 0..least {
                match side {
                    _ if gap.len() <= shortest => {}
                    Side::Right if gap.ends_with(' ') => drop(gap.pop()),
                    Side::Left if gap.starts_with(' ') => drop(gap.remove(0)),
                    _ => {}
                }
            }
            gap
        };
        Self { gaps: (0..=widths.len()).map(gap).collect(), widths, side }
    }

    /// Packed rows, CSV and tabs have no room for padding.
    pub fn pads(&self) -> bool {
        let inner = &self.gaps[1..self.widths.len()];
        inner.iter().all(|gap| gap.contains(' ') || gap.contains(is_bar))
    }

    /// Whether the row lacks a separator that the others have, which no padding would mend.
    pub fn is_run_together(&self, row: &Parts) -> bool {
        let mut inner = self.gaps.iter().zip(&row.gaps).take(self.widths.len()).skip(1);
        inner.any(|(usual, own)| usual.contains([',', ';']) && !own.contains([',', ';']))
    }

    pub fn fits(&self, row: &Parts) -> bool {
        self.render(row).trim_end() == row.joined().trim_end()
    }

    pub fn render(&self, row: &Parts) -> String {
        let (mut text, pads) = (String::new(), self.pads());
        for (at, (usual, own)) in self.gaps.iter().zip(&row.gaps).enumerate() {
            let drawn = |gap: &str| gap.replace(|c| is_space(c) || is_bar(c), "");
            if drawn(usual) == drawn(own) {
                text += usual;
            } else if at == 0 && pads {
                // Keep the row's own label or opening bracket, and pad it to the usual width.
                let own = own.trim_end_matches(' ');
                let spaces = width(usual)
                    .saturating_sub(width(own))
                    .max(usize::from(usual.ends_with(' ') && row.gaps[0].ends_with(' ')));
                text += &(own.to_owned() + &" ".repeat(spaces));
            } else {
                text += own;
            }
            let Some(cell) = row.cells.get(at) else { break };
            let (cell, width) = (cell.trim(), if pads { self.widths[at] } else { 0 });
            text +=
                &if self.side == Side::Right { format!("{cell:>width$}") } else { format!("{cell:<width$}") };
        }
        if row.rest.trim().is_empty() && !(row.rest.is_empty() && pads) {
            text.trim_end_matches(' ').to_owned()
        } else {
            row.finished(text)
        }
    }

    pub fn align_left(&mut self) {
        self.side = Side::Left;
    }

    /// The character columns where each cell's room begins.
    pub fn starts(&self) -> Vec<usize> {
        let mut end = 0;
        let start = |(gap, room): (&String, &usize)| {
            end += width(gap) + room;
            end - room
        };
        self.gaps.iter().zip(&self.widths).map(start).collect()
    }
}
