//! Tells a Samurai and other overlapping grids, which are not supported, from the grids that they would pass for.

use super::cells::{overlapping_grids, text_at};
use super::{CellSpans, Found};
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Span};

const MOST_ROWS: usize = 60;

/// Rows that leave out the gaps between grids, and so change their length from one row of boxes to the next.
pub(super) fn in_ragged_rows(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    let (mut widths, mut end, mut since_gap) = (Vec::new(), at, 0);
    for index in at..at + 2 * MOST_ROWS {
        let Some(line) = lines.get(index) else { break };
        let width = line.census.cells();
        match line.kind {
            Kind::Empty if since_gap == 3 => since_gap = 0,
            Kind::Divider => {}
            Kind::Row | Kind::Record(_)
                if width % 3 == 0 && (9..=MOST_ROWS).contains(&width) && line.census.letters() == 0 =>
            {
                widths.push(width);
                (end, since_gap) = (index + 1, since_gap + 1);
            }
            _ => break,
        }
        // Two grids overlap by their seventh row at the latest.
        if widths.len() == 7 && widths[0] == widths[6] && widths[0] == widths[3] {
            return None;
        }
    }
    let is_banded = widths.chunks(3).all(|band| band == [band[0]; 3]);
    (is_banded && widths.len() >= 12)
        .then(|| Found::one(at..end, Err(overlapping_grids(lines.pulled()[at].span()))))
}

/// A large grid whose values are 1 to 9, and repeat in several of its rows.
pub(super) fn is_padded(cells: &CellSpans, lines: &[Line]) -> bool {
    let digits = |cells: &[Span]| {
        let tokens = cells.iter().map(|&span| Token::new(text_at(lines, span))).filter(|it| !it.is_blank());
        tokens.map(|token| token.number().filter(|&number| number <= 9)).collect::<Option<Vec<_>>>()
    };
    let has_repeat = |row: &&Vec<usize>| (1..row.len()).any(|at| row[..at].contains(&row[at]));
    let rows = || cells.rows.iter().map(|row| digits(&row.cells)).collect::<Option<Vec<_>>>();
    cells.size > 9
        && cells.size.is_multiple_of(3)
        && cells.rows.len() >= cells.size
        && rows().is_some_and(|rows| {
            rows.iter().filter(has_repeat).count() > 1
                && (1..=9).all(|digit| rows.iter().any(|row| row.contains(&digit)))
        })
}
