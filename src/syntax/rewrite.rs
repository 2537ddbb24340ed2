//! Changes cells where they stand, in the puzzle's own symbols.

use super::{Edit, Puzzle, Section, Span};
use crate::grid::Grid;

/// Which side of their columns the cells line up on, when some are wider than others.
#[derive(Clone, Copy, PartialEq)]
enum Alignment {
    Left,
    Right,
    Ragged,
}

impl Section {
    /// The edits, in reading order, that make the puzzle show `target`. Cells that already do are left alone.
    pub fn edits_to(&self, target: &Grid) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let alignment = self.alignment(puzzle);
        let cells = puzzle.grid.cells().iter().zip(target.cells()).zip(&puzzle.spans);
        let changes =
            cells.filter(|((old, new), _)| old != new).filter_map(|((_, &new), &span)| Some((span?, new)));
        let spelt = |value| if value == 0 { puzzle.blank.to_owned() } else { puzzle.symbols.spell(value) };
        changes.map(|(span, value)| self.padded(span, spelt(value), alignment)).collect()
    }

    /// The section's text after edits that are in reading order.
    pub fn text_after(&self, edits: &[Edit]) -> String {
        let mut edits = edits.iter().peekable();
        let mut text = String::new();
        for line in &self.lines {
            let mut done = 0;
            while let Some(edit) = edits.next_if(|edit| edit.span.line == line.number) {
                text.extend([&line.text[done..edit.span.start], &edit.text]);
                done = edit.span.end;
            }
            text.push_str(&line.text[done..]);
        }
        text
    }

    fn alignment(&self, puzzle: &Puzzle) -> Alignment {
        let spans: Vec<Span> = puzzle.spans.iter().flatten().copied().collect();
        let pairs_in_columns = || spans.iter().zip(spans.iter().skip(puzzle.shape().size()));
        let starts_agree = pairs_in_columns().all(|(above, below)| above.start == below.start);
        let ends_agree = pairs_in_columns().all(|(above, below)| above.end == below.end);
        match (starts_agree, ends_agree) {
            (true, true) if spans.first().is_some_and(|&first| self.spare_before(first) > 0) => {
                Alignment::Right
            }
            (true, _) => Alignment::Left,
            (false, true) => Alignment::Right,
            (false, false) => Alignment::Ragged,
        }
    }

    /// Takes or gives spaces beside the cell, so that the rest of its row stays where it is.
    fn padded(&self, mut span: Span, symbol: String, alignment: Alignment) -> Edit {
        let width = self.line(span.line).text[span.bytes()].chars().count();
        let growth = symbol.len().saturating_sub(width);
        let after = &self.line(span.line).body()[span.end..];
        let text = match alignment {
            Alignment::Right => {
                span.start -= growth.min(self.spare_before(span));
                format!("{symbol:>width$}")
            }
            Alignment::Left if !after.is_empty() => {
                span.end += growth.min((after.len() - after.trim_start_matches(' ').len()).saturating_sub(1));
                format!("{symbol:<width$}")
            }
            _ => symbol,
        };
        Edit { span, text }
    }

    /// The spaces before a cell, less the one that parts it from its neighbour.
    fn spare_before(&self, cell: Span) -> usize {
        let before = &self.line(cell.line).text[..cell.start];
        let neighbour = before.trim_end_matches(' ');
        (before.len() - neighbour.len()).saturating_sub(usize::from(!neighbour.is_empty()))
    }
}
