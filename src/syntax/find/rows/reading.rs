//! The ways that a block of rows might be read.

use super::columns::Columns;
use super::{Row, labels};
use crate::lex::chars::{is_bar, is_quote, is_space};
use crate::lex::cut::{Cut, Punctuation, SEPARATORS_IN_A_ROW, Split};
use crate::lex::most_common;
use crate::lex::token::is_in_floats;
use crate::{Line, Span};

/// A spreadsheet's grid may have this many empty columns beside it.
const WIDEST_MARGIN: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum Reading {
    Tokens {
        cut: Cut,
        /// The empty fields before and after the cells.
        margins: [usize; 2],
        /// Whether a label comes before and after the cells.
        labels: [bool; 2],
    },
    Columns(Columns),
}

impl Reading {
    /// The readings worth trying on these rows, likeliest first. Under column labels, row labels are likely too.
    pub fn for_rows<'a>(rows: &'a [&Line], is_under_labels: bool) -> impl Iterator<Item = Self> + 'a {
        let shared = |times, least| {
            let sets: Vec<_> =
                rows.iter().map(|row| Punctuation::repeated_in(row.content(), times)).collect();
            Punctuation::shared_by(&sets, least)
        };
        // Frame marks are those that most rows share. A single row must repeat a mark, which is otherwise a typo.
        let frame = shared(if rows.len() > 1 { 1 } else { SEPARATORS_IN_A_ROW }, rows.len() / 2 + 1);
        let separators = shared(SEPARATORS_IN_A_ROW, rows.len().div_ceil(2));
        let fields = separators.iter().filter(|&c| !is_quote(c)).map(Split::Fields);
        let has_floats = rows.iter().filter(|row| is_in_floats(row.content())).count() * 2 > rows.len();
        let packed = (!has_floats).then_some(Split::Characters);
        let splits: Vec<_> = fields.chain(packed).chain([Split::Words]).collect();
        let with_labels = move |labels: [bool; 2]| {
            let tokens = splits.clone().into_iter().flat_map(move |split| {
                let cut = Cut { split, frame };
                margins(cut, rows).into_iter().map(move |margins| Self::Tokens { cut, margins, labels })
            });
            let has_blanks = rows.iter().flat_map(|row| row.content().matches(['.', '_'])).nth(1).is_some();
            let columns = std::iter::once(()).filter(move |()| !has_blanks && !labels[1]);
            tokens
                .chain(columns.flat_map(move |()| Columns::between_bars(rows, labels[0])).map(Self::Columns))
        };
        let labelled = std::iter::once_with(|| labels::of_rows(rows)).filter(|labels| labels.contains(&true));
        let labelled = labelled.flat_map(|[left, right]| [[left, right], [left, false], [false, right]]);
        let [first, last] = [!is_under_labels, is_under_labels].map(|is_here| is_here.then_some([false; 2]));
        first.into_iter().chain(labelled).chain(last).flat_map(with_labels)
    }

    pub fn split(&self) -> Option<Split> {
        match self {
            Self::Tokens { cut, .. } => Some(cut.split),
            Self::Columns(_) => None,
        }
    }

    /// Whether empty fields are left out, other than those beyond the bars of a frame.
    pub fn drops_columns(&self) -> bool {
        matches!(self, Self::Tokens { cut, margins, .. } if *margins != [0, 0] && cut.split != Split::Fields('|'))
    }

    /// Whether a line that holds nothing but separators or spaces can be a row of blanks.
    pub fn has_invisible_blanks(&self) -> bool {
        !matches!(self.split(), Some(Split::Characters | Split::Words))
    }

    pub fn row(&self, line: &Line) -> Row {
        let (cut, margins, labels) = match self {
            Self::Columns(columns) => return columns.row(line),
            Self::Tokens { cut, margins, labels } => (cut, margins, labels),
        };
        let text = line.content();
        let mut cells: Vec<_> = cut.tokens(text).collect();
        let is_empty = |cell: &&std::ops::Range<usize>| is_outside(text, (*cell).clone());
        cells.truncate(cells.len() - cells.iter().rev().take(margins[1]).take_while(is_empty).count());
        cells.drain(..cells.iter().take(margins[0]).take_while(is_empty).count());
        if let Some(label) = labels[0].then(|| Cut::loose_words(text).next()).flatten() {
            cells.retain(|cell| cell.start >= label.end);
        }
        if let Some(label) = labels[1].then(|| Cut::loose_words(text).last()).flatten() {
            cells.retain(|cell| cell.end <= label.start);
        }
        let start = line.content.start;
        let cells =
            cells.into_iter().map(|cell| Span::new(line.number, start + cell.start..start + cell.end));
        Row { cells: cells.collect(), span: line.span(), stray: None }
    }
}

/// Whether a field at the end of a row holds no cell: it is empty, or the full stop after `|1|2|3|4|` in LaTeX.
fn is_outside(row: &str, field: std::ops::Range<usize>) -> bool {
    let is_last_dot = row[..field.end].ends_with("|.") && row[field.end..].trim().is_empty();
    row[field].chars().all(is_space) || (is_last_dot && row.trim_start().starts_with('|'))
}

/// The empty fields at either end may be cells, or lie outside the grid. Outer bars never hold a cell.
fn margins(cut: Cut, rows: &[&Line]) -> Vec<[usize; 2]> {
    let Split::Fields(separator) = cut.split else { return vec![[0, 0]] };
    let empty_ends = |row: &&Line| {
        let text = row.content();
        let empty: Vec<_> = cut.tokens(text).map(|field| is_outside(text, field)).collect();
        [
            empty.iter().take_while(|&&empty| empty).count(),
            empty.iter().rev().take_while(|&&empty| empty).count(),
        ]
    };
    let ends: Vec<_> = rows.iter().map(empty_ends).collect();
    let usual = |side: usize| {
        let is_shared =
            |&margin: &usize| ends.iter().filter(|ends| ends[side] >= margin).count() * 4 >= ends.len() * 3;
        (1..=WIDEST_MARGIN).take_while(is_shared).count()
    };
    let (left, right) = (usual(0), usual(1));
    let all = (0..=left).flat_map(|left| (0..=right).map(move |right| [left, right]));
    if !is_bar(separator) {
        return all.collect();
    }
    // Only rows with a value vote: `||||` could be five cells, or three between outer bars.
    let mut telling = rows.iter().zip(&ends).filter(|(row, _)| row.census.cells() > 0);
    let votes: Vec<_> = telling.clone().map(|(_, ends)| ends.map(|end| end.min(1))).collect();
    // A row with the usual number of bars and a cell outside them proves that the bars are no frame.
    let bars = |row: &&Line| row.content().matches(separator).count();
    let usual_bars = most_common(&rows.iter().map(bars).collect::<Vec<_>>());
    let has_cell_beyond = telling.any(|(row, ends)| ends.contains(&0) && Some(bars(row)) == usual_bars);
    match most_common(&votes) {
        Some([1, 1]) if !has_cell_beyond => vec![[1, 1]],
        outer_bars => outer_bars.into_iter().chain(all).collect(),
    }
}
