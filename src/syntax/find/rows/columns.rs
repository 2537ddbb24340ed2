//! Grids whose blanks are spaces, where the bars fix the column of every cell.

use std::ops::Range;

use model::MAX_SIZE;

use super::Row;
use crate::lex::chars::{is_bar, is_space};
use crate::lex::most_common;
use crate::{Line, Span};

/// From one cell to the next, in characters.
pub(super) const WIDEST_PITCH: usize = 4;
const WIDEST_PADDING: usize = 3;

/// Positions in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    bars: Vec<usize>,
    pub cells: Vec<Range<usize>>,
    /// Where the cells begin, after any row labels.
    start: usize,
}

impl Columns {
    /// Every way to lay equal runs of cells between the bars that the rows share.
    pub fn between_bars(rows: &[&Line], has_labels: bool) -> Vec<Self> {
        let bars_of = |row: &&Line| {
            row.content()
                .chars()
                .enumerate()
                .filter(|&(_, c)| is_bar(c))
                .map(|(at, _)| at)
                .collect::<Vec<_>>()
        };
        let bars = most_common(&rows.iter().map(bars_of).collect::<Vec<_>>()).unwrap_or_default();
        let Some(&first_bar) = bars.first() else { return Vec::new() };
        if has_labels && 2 * rows.iter().filter(|row| numbers_before(first_bar, row) > 1).count() > rows.len()
        {
            return Vec::new();
        }
        let rooms: Vec<_> =
            bars.windows(2).map(|pair| pair[0] + 1..pair[1]).filter(|room| !room.is_empty()).collect();
        let mut found = Vec::new();
        for (width, pitch) in
            (1..=2).flat_map(|width| (2 * width - 1..=WIDEST_PITCH).map(move |pitch| (width, pitch)))
        {
            for (padding, per_room) in
                (0..=WIDEST_PADDING).flat_map(|padding| (1..=MAX_SIZE / 2).map(move |n| (padding, n)))
            {
                let length = (per_room - 1) * pitch + width;
                let fills =
                    |room: &Range<usize>| (padding + length..=padding + length + pitch).contains(&room.len());
                if !rooms.iter().all(fills) {
                    continue;
                }
                let padding_after = rooms.first().map_or(padding, |room| room.len() - padding - length);
                // Without an outer frame, there are cells before the first bar and after the last.
                let before = first_bar.checked_sub(padding_after + length).filter(|_| !has_labels);
                let after = bars[bars.len() - 1] + 1 + padding;
                for (before, after) in
                    [(None, None), (before, None), (before, Some(after)), (None, Some(after))]
                {
                    let starts =
                        before.into_iter().chain(rooms.iter().map(|room| room.start + padding)).chain(after);
                    let cells = starts.flat_map(|start| (0..per_room).map(move |cell| start + cell * pitch));
                    let cells: Vec<_> = cells.map(|start| start..start + width).collect();
                    let columns =
                        Self { bars: bars.clone(), cells, start: if has_labels { first_bar } else { 0 } };
                    if (if width == 1 { 4 } else { 10 }..=MAX_SIZE).contains(&columns.cells.len()) {
                        // A single bar does not tell how far apart cells are. Prefer an empty column to an indent or a
                        // wide gap.
                        let is_loose = rooms.is_empty() && (before > Some(1) || padding > pitch);
                        found.push(((padding.abs_diff(padding_after), is_loose), columns));
                    }
                }
            }
        }
        found.sort_by_key(|&(oddness, _)| oddness);
        found.dedup();
        found.into_iter().map(|(_, columns)| columns).collect()
    }

    /// The layouts between the same bars that have at least a fifth fewer cells, as 16 columns have against 20.
    pub fn narrower(&self, rows: &[&Line]) -> impl Iterator<Item = Self> {
        Self::between_bars(rows, self.start > 0)
            .into_iter()
            .filter(|other| 5 * other.cells.len() <= 4 * self.cells.len())
    }

    pub fn covers(&self, columns: &Range<usize>) -> bool {
        self.cells.iter().any(|cell| cell.start <= columns.start && columns.end <= cell.end)
    }

    pub fn row(&self, line: &Line) -> Row {
        let chars: Vec<_> = line.content().char_indices().collect();
        let offset =
            |column: usize| chars.get(column).map_or(line.content.end, |(at, _)| line.content.start + at);
        let span = |columns: Range<usize>| Span::new(line.number, offset(columns.start)..offset(columns.end));
        let is_in_place = |&column: &usize| {
            let c = chars.get(column).map_or(' ', |&(_, c)| c);
            is_bar(c) == self.bars.contains(&column)
                && (is_bar(c) || is_space(c) || self.cells.iter().any(|cell| cell.contains(&column)))
        };
        let end = chars.len().max(self.bars[self.bars.len() - 1] + 1);
        let stray = (self.start..end).find(|column| !is_in_place(column));
        let cell = |columns: &Range<usize>| {
            let mut filled =
                columns.clone().filter(|&column| chars.get(column).is_some_and(|&(_, c)| !is_space(c)));
            let first = filled.next();
            span(first.map_or(columns.clone(), |first| first..filled.next_back().unwrap_or(first) + 1))
        };
        Row {
            cells: self.cells.iter().map(cell).collect(),
            span: line.span(),
            stray: stray
                .map(|column| if column < chars.len() { span(column..column + 1) } else { line.span() }),
        }
    }
}

/// How many numbers stand before a bar. One may be a row's label; more are cells of a grid without an outer frame.
fn numbers_before(column: usize, line: &Line) -> usize {
    let text: String = line.content().chars().take(column).collect();
    text.split(is_space).filter(|word| word.contains(|c: char| c.is_ascii_digit())).count()
}
