//! Values pasted over cells. One line runs on from row to row, and several go below each other.

use model::Symbols;
use model::phrases::counted;
use syntax::{Puzzle, Reader, split_lines};

use super::{Content, Stroke, TypedCells};

impl TypedCells<'_> {
    /// `None` for prose or a whole grid that is pasted beside the rows, as text.
    pub(super) fn paste(&self, text: &str) -> Option<Stroke> {
        let is_beside_rows = self.is_at_edge() || self.is_after_line();
        let as_text = |cause: String| (!is_beside_rows).then(|| self.refuse(cause));
        if is_beside_rows && text.starts_with(['\n', '\r']) {
            return None;
        } else if let Some(pasted) = self.whole_grid(text) {
            let cause = "another grid cannot go inside this one; paste it on an empty line, or select all of this one";
            return self.overlay(&pasted).or_else(|| as_text(cause.to_owned()));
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
                Err(cause) if line.contains(char::is_alphabetic) => return as_text(cause),
                Err(cause) if line.contains(char::is_numeric) => return Some(self.refuse(cause)),
                // A line of the frame.
                Err(_) => {}
            }
        }
        let (count, [top, left]) = (rows.iter().map(Vec::len).sum::<usize>(), self.place_of(self.slot));
        if count == 0 {
            return as_text("the pasted text has no cells".to_owned());
        }
        let (mut writes, is_block) = (Vec::new(), rows.len() > 1);
        for (row, contents) in (top..).zip(rows) {
            let is_own = |&slot: &usize| {
                if is_block {
                    self.place_of(slot)[0] == row && self.place_of(slot)[1] >= left
                } else {
                    slot >= self.slot
                }
            };
            writes.extend((0..=self.last_slot()).filter(is_own).zip(contents));
        }
        Some(match writes.last().filter(|_| writes.len() == count) {
            Some(&(last, _)) => Stroke::new(
                writes.into_iter().map(|(slot, content)| (self.cell_in(slot), content)),
                self.onward_from(last),
            ),
            None => {
                let name = self.puzzle.shape().cell_name(self.cell());
                self.refuse(format!("there is no room for {} from {name} on", counted(count, "pasted cell")))
            }
        })
    }

    /// One row of a large puzzle would pass for a small puzzle.
    fn whole_grid(&self, text: &str) -> Option<Puzzle> {
        let first = Reader::new(split_lines(text), 0).next()?;
        first
            .readable_puzzle()
            .filter(|pasted| pasted.spans.len() > self.puzzle.shape().column_count())
            .cloned()
    }

    /// Fills the blanks from a whole grid, unless that would lose something of either.
    fn overlay(&self, pasted: &Puzzle) -> Option<Stroke> {
        let (own, new) = (self.puzzle.grid.cells(), pasted.grid.cells());
        let fits = pasted.shape() == self.puzzle.shape()
            && (pasted.statement.is_none() || pasted.rules() == self.puzzle.rules())
            && (pasted.lock.is_none() || pasted.lock == self.puzzle.lock)
            && !pasted.has_marks()
            && own != new
            && own.iter().zip(new).all(|(&own, &new)| own == 0 || own == new);
        let filled = self.puzzle.grid.blanks().filter(|&cell| new[cell] != 0);
        fits.then(|| Stroke::new(filled.map(|cell| (cell, Content::Value(new[cell]))), self.place()))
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
            Some(marks) => symbols.marks(marks, self.puzzle.shape()).map(Content::Marks),
            None if piece.is_empty() => Ok(Content::Value(0)),
            None => self
                .puzzle
                .value_of(piece)
                .map(Content::Value)
                .ok_or_else(|| symbols.refusal(piece, self.puzzle.shape())),
        }
    }
}
