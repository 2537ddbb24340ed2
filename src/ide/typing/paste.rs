//! Values pasted over cells. One line runs on from row to row, and several go below each other.

use super::{Aim, Content, Stroke};
use crate::syntax::{Reader, Symbols, counted, split_lines};

impl Aim<'_> {
    /// `None` for prose or a whole grid, which are pasted as text.
    pub(super) fn paste(&self, text: &str) -> Option<Stroke> {
        if text.starts_with(['\n', '\r']) || self.is_whole_grid(text) {
            return None;
        }
        let mut rows = Vec::new();
        for line in text.lines() {
            match self
                .pieces(line)
                .into_iter()
                .map(|piece| self.content(piece))
                .collect::<Result<Vec<_>, _>>()
            {
                Ok(row) => rows.extend(Some(row).filter(|row| !row.is_empty())),
                Err(_) if line.contains(char::is_alphabetic) => return None,
                Err(cause) if line.contains(char::is_numeric) => return Some(self.refuse(cause)),
                // A line of the frame.
                Err(_) => {}
            }
        }
        let (size, count) = (self.puzzle.shape().size(), rows.iter().map(Vec::len).sum::<usize>());
        let is_too_wide = rows.len() > 1 && rows.iter().any(|row| self.cell % size + row.len() > size);
        let placed = |(row, first): (Vec<Content>, usize)| (first..).zip(row);
        let writes: Vec<_> = rows.into_iter().zip((self.cell..).step_by(size)).flat_map(placed).collect();
        let last = writes.last().filter(|_| count <= self.last_cell())?.0;
        Some(if is_too_wide || last > self.last_cell() {
            let name = self.puzzle.shape().cell_name(self.cell);
            self.refuse(format!("there is no room for {} from {name} on", counted(count, "pasted cell")))
        } else {
            Stroke::new(writes, self.onward_from(last))
        })
    }

    /// One row of a large puzzle would pass for a small puzzle.
    fn is_whole_grid(&self, text: &str) -> bool {
        let first = Reader::new(split_lines(text), 0).next();
        let pasted = first.as_ref().and_then(|section| section.readable_puzzle());
        pasted.is_some_and(|pasted| pasted.spans.len() > self.puzzle.shape().size())
    }

    /// The text of each cell in a line.
    fn pieces<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_field_end = |c| matches!(c, '\t' | ';') || (c == ',' && !line.contains('{'));
        if line.contains(is_field_end) {
            // An empty field is a blank.
            return line.trim_end_matches([',', ' ']).split(is_field_end).map(str::trim).collect();
        }
        let is_gap = |c: char| c.is_whitespace() || ",|│".contains(c);
        let (mut pieces, mut rest) = (Vec::new(), line.trim_start_matches(is_gap));
        while let Some(first) = rest.chars().next() {
            let length = match self.puzzle.symbols {
                _ if first == '{' => rest.find('}').map(|brace| brace + 1),
                Symbols::Decimal(_) => rest.find(is_gap),
                Symbols::Alphabet(_) => Some(first.len_utf8()),
            };
            let (piece, after) = rest.split_at(length.unwrap_or(rest.len()));
            pieces.push(piece);
            rest = after.trim_start_matches(is_gap);
        }
        pieces
    }

    fn content(&self, piece: &str) -> Result<Content, String> {
        let symbols = &self.puzzle.symbols;
        match piece.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(marks) => symbols.marks(marks).map(Content::Marks),
            None if piece.is_empty() => Ok(Content::Value(0)),
            None => self.puzzle.value_of(piece).map(Content::Value).ok_or_else(|| symbols.refusal(piece)),
        }
    }
}
