//! Tells a title that looks like a row from the first row of a grid.

use super::Block;
use super::labels::is_counting;
use crate::Line;
use crate::lex::chars::{is_bracket, is_space};
use crate::lex::line::Kind;
use crate::values::headers::Headers;

/// A row with fewer cells, and no other row below it, is more likely a number.
const SHORTEST_LONE_ROW: usize = 6;

impl Block {
    /// Whether the line `at` only looks like a row, as a date or a line of column labels does. That is so if a whole
    /// grid follows it, or hardly any rows do.
    pub(super) fn is_under_title(&self, lines: &[Line], at: usize, headers: &Headers) -> bool {
        let first = &lines[at];
        if !self.rows.contains(&at) {
            return true;
        }
        let is_unlike_the_rest = !self.is_near_width(first) || self.strangers(first) >= 2;
        let next = (at + 1..lines.len()).find(|&index| lines[index].kind == Kind::Row);
        if let Some(next) = next.filter(|_| is_unlike_the_rest || is_counting(first) || is_ordinal(first))
            && let Some(rest) = Self::best_fit(&lines[at + 1..], next - at - 1, headers)
            && rest.rows.len() >= rest.size
            // A line of labels has one for each column, so a wider grid below it makes it a title only if it fits
            // badly.
            && (is_unlike_the_rest || rest.size <= self.size || !self.coverage(lines).is_whole())
        {
            let last = at + 1 + rest.rows[rest.rows.len() - 1];
            let after = lines[last + 1..].iter().find(|line| line.kind != Kind::Divider);
            let ends_a_grid = !rest.is_only_a_remark(&lines[last])
                && after.is_none_or(|line| line.kind != Kind::Row || is_counting(line));
            if is_unlike_the_rest || ends_a_grid {
                return true;
            }
        }
        let census = first.census;
        let is_clean =
            self.strangers(first) == 0 && !first.content().contains(is_bracket) && census.letters() == 0;
        // Ratings and dates have dots too, but only between digits.
        let has_blanks = census.zeros * 2 >= census.cells()
            || first.content().contains("..")
            || first.content().split(is_space).filter(|word| *word == "." || *word == "_").count() >= 2;
        match self.rows.len() {
            1 => !(is_clean && census.cells() >= SHORTEST_LONE_ROW && has_blanks),
            2 => !is_clean || self.rows.iter().any(|&row| !self.is_near_width(&lines[row])),
            _ => false,
        }
    }

    /// A comment or a title that is more than one slip away from a row.
    fn is_only_a_remark(&self, line: &Line) -> bool {
        let (width, strangers) = (self.width(line), self.strangers(line));
        line.is_remark() && (strangers > 1 || width > self.size + 1 || width - strangers + 1 < self.size)
    }
}

/// Such as `1.`, which is nearly as wide as a row of a 4x4.
fn is_ordinal(line: &Line) -> bool {
    line.content().trim().strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
}
