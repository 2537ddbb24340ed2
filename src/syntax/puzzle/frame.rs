//! What a grid's lines hold beside its cells and remarks.

use std::ops::Range;

use crate::lex::chars::is_bar;
use crate::lex::line::Kind;
use crate::{Line, Puzzle, Section, Span};

/// A line of a grid without its cells.
#[derive(PartialEq, Eq)]
pub struct FrameLine<'a> {
    /// The text before, between and after the cells.
    gaps: Vec<&'a str>,
}

impl FrameLine<'_> {
    pub fn cell_count(&self) -> usize {
        self.gaps.len() - 1
    }

    /// Such as a label, or a digit that is no cell.
    pub fn has_words(&self) -> bool {
        self.gaps.iter().any(|gap| gap.contains(char::is_alphanumeric))
    }
}

impl Section {
    /// The dividers of the grid, and the bars in its rows.
    pub fn frame(&self) -> Vec<Span> {
        let cells: Vec<_> =
            self.puzzle.iter().flat_map(Puzzle::written_cells_in_order).map(|(_, span)| span.line).collect();
        let of_line = |(line, own): (&Line, Range<usize>)| match line.kind {
            Kind::Divider if cells.binary_search(&line.number).is_err() && own.start == line.start() => {
                vec![line.span()]
            }
            Kind::Comment => Vec::new(),
            _ => line.text[own.start..own.end.min(line.content.end).max(own.start)]
                .match_indices(is_bar)
                .map(|(at, bar)| Span::new(line.number, own.start + at..own.start + at + bar.len()))
                .collect(),
        };
        self.own_text().flat_map(of_line).collect()
    }

    /// The fields around a puzzle on one line are no part of its frame, and nor are comments.
    pub fn frame_lines(&self, puzzle: &Puzzle) -> Vec<FrameLine<'_>> {
        let cells: Vec<Span> = puzzle.written_cells_in_order().into_iter().map(|(_, span)| span).collect();
        let mut lines = Vec::new();
        for (line, mut own) in self.own_text() {
            let on_line: Vec<_> = cells.iter().filter(|span| span.line == line.number).collect();
            match (puzzle.is_on_one_line(), on_line.first().zip(on_line.last())) {
                (true, Some((first, last))) => own = first.start..last.end,
                (true, None) => continue,
                (false, None) if line.is_comment() => continue,
                (false, _) => own.end = own.end.min(line.code().trim_end().len()),
            }
            let starts = [own.start].into_iter().chain(on_line.iter().map(|span| span.end));
            let ends = on_line.iter().map(|span| span.start).chain([own.end]);
            let gaps = starts.zip(ends).map(|(start, end)| line.text.get(start..end).unwrap_or_default());
            lines.push(FrameLine { gaps: gaps.collect() });
        }
        lines
    }
}
