//! Tells one grid from several smaller ones, which look like it if every space in their rows is taken for a blank.

use model::Shape;

use super::Block;
use super::columns::Columns;
use super::reading::Reading;
use super::sample::is_bare;
use crate::Line;
use crate::lex::chars::is_bar;
use crate::lex::token::Token;

/// The fewest givens of two 4x4s.
const VALUES_PER_SLIP: usize = 8;

impl Block {
    /// Whether this is really two smaller grids, one above the other: nearly all values fit a smaller grid's columns
    /// and range.
    pub(super) fn joins_smaller_grids(&self, lines: &[Line]) -> bool {
        let Reading::Columns(columns) = &self.reading else { return false };
        let rows: Vec<_> = self.rows.iter().map(|&row| &lines[row]).collect();
        let values_of = |line: &&Line| {
            let cells = columns.cells.iter().zip(self.row(line).cells);
            cells
                .filter_map(|(place, cell)| Some((place, value(&line.text[cell.bytes()])?)))
                .collect::<Vec<_>>()
        };
        let values: Vec<_> = rows.iter().flat_map(values_of).collect();
        let Some(&first) = self.rows.first() else { return false };
        let has_bars = |line: &&Line| line.content().contains(is_bar);
        let blank_rows_above = lines[..first].iter().rev().take_while(has_bars).filter(|line| is_bare(line));
        let rows_at_hand = blank_rows_above.count() + lines[first..].iter().filter(has_bars).count();
        let is_likelier = |narrow: Columns| {
            let size = narrow.cells.len();
            let slips = values.iter().filter(|&&(place, value)| value > size || !narrow.covers(place));
            Shape::of_size(size).is_ok()
                && rows.len() > size
                && rows_at_hand >= 2 * size
                && slips.count() * VALUES_PER_SLIP <= values.len()
        };
        // Fewer values than rows tell nothing, as the grid may have only just been begun.
        values.len() >= rows.len() && columns.narrower(&rows).any(is_likelier)
    }
}

fn value(cell: &str) -> Option<usize> {
    let token = Some(Token::new(cell)).filter(|token| !token.is_blank())?;
    token.number().or_else(|| Some(token.lone_char()?.to_digit(36)? as usize))
}
