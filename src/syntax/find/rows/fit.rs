//! Tries each likely reading and size on a block, and keeps the one that fits best.

use model::{MAX_SIZE, Shape};

use super::labels::is_column_labels;
use super::reading::Reading;
use super::sample::{bare_voters, drawn_blanks, has_full_rows, sample};
use super::{Block, without_remark};
use crate::Line;
use crate::lex::cut::Split;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::values::headers::Headers;

/// The fit of a reading that gives a whole grid of likely cells.
pub(super) const PERFECT: usize = 1000;
/// The weight of a grid's completeness against the quality of its rows: the rows make one part in this many of a fit.
const GRID_WEIGHT: usize = 8;
/// The rows whose widths are tried as the size: all those of the smallest grid.
const SIZE_VOTERS: usize = 4;

impl Block {
    pub(super) fn best_fit(lines: &[Line], at: usize, headers: &Headers) -> Option<Self> {
        let mut sample = sample(&lines[at..]);
        let (drawn_blanks, has_full_rows) = (drawn_blanks(&sample), has_full_rows(&sample));
        sample.extend(bare_voters(lines, at, sample.len()));
        let sample = &sample;
        let unremarked = sample.first().copied().and_then(without_remark);
        let mut best: Option<(Self, (usize, bool))> = None;
        for reading in Reading::for_rows(sample, lines[..at].last().is_some_and(is_column_labels)) {
            let mut block = Self {
                size: 0,
                reading,
                rows: Vec::new(),
                drawn_blanks: drawn_blanks.clone(),
                has_full_rows,
            };
            let voters = sample.iter().copied().take(SIZE_VOTERS).chain(&unremarked);
            let widths = voters.map(|row| block.reading.row(row).cells.len());
            let mut sizes: Vec<_> = headers.size().map_or_else(|| widths.collect(), |size| vec![size]);
            sizes.dedup();
            for size in sizes.into_iter().filter(|&size| (4..=2 * MAX_SIZE).contains(&size)) {
                block.size = size;
                block.gather_all(lines, at);
                if headers.size().is_none() && block.joins_smaller_grids(lines) {
                    continue;
                }
                let (fit, is_a_size) =
                    (block.fit(lines), headers.allows_any_size || Shape::of_size(size).is_ok());
                // Letters beyond the size may be the symbols, unless another reading has none.
                let strange_rows = if fit > 0 { block.rows_with_strangers(lines) } else { 0 };
                let fit = fit - strange_rows.min(1);
                // Taking empty columns off a sparse table can make a smaller grid of anything.
                let is_whole_table = || fit == PERFECT && is_a_size && !block.is_outgrown_by(sample, lines);
                let leaves_a_row = !is_a_size && block.rows.len() < sample.len();
                let may_drop_cells = block.reading.drops_columns() && block.has_empty_cells(lines);
                let is_doubtful = strange_rows > 1 || leaves_a_row || (may_drop_cells && !is_whole_table());
                let fit = (if is_doubtful { fit * 3 / 4 } else { fit }, is_a_size);
                // Spaces fill a row of any size, so rows to spare may be those of several smaller grids.
                let may_be_several = block.reading.split().is_none() && block.rows.len() > size;
                if fit == (PERFECT, true) && !may_be_several {
                    return Some(block);
                }
                if fit.0 > 0 && best.as_ref().is_none_or(|(_, best)| fit > *best) {
                    best = Some((block.clone(), fit));
                }
            }
        }
        best.map(|(block, _)| block)
    }

    /// The share of a whole grid that the rows fill with likely cells. A row with one slip counts for half.
    pub(super) fn fit(&self, lines: &[Line]) -> usize {
        let has_bare_marks = self.has_bare_marks(lines);
        let halves = |&index: &usize| {
            let (line, row) = (&lines[index], self.row(&lines[index]));
            let suits = |token: Token| {
                token.suits(self.size)
                    || (has_bare_marks
                        && token.annotated_digits(self.size).is_some_and(|digits| {
                            digits.len() > 1 || !token.core.contains(char::is_alphabetic)
                        }))
            };
            let slips = row.cells.iter().filter(|cell| !suits(Token::new(&line.text[cell.bytes()]))).count();
            if row.cells.len() == self.size && row.stray.is_none() {
                2_usize.saturating_sub(slips)
            } else {
                0
            }
        };
        let halves: usize = self.rows.iter().map(halves).sum();
        // `by_grid` counts missing rows against a reading. `by_rows` does not, and so breaks ties between unfinished
        // grids.
        let by_rows = PERFECT * halves / (2 * self.rows.len().max(1));
        let by_grid =
            PERFECT * halves * (GRID_WEIGHT - 1) / (2 * (self.size + self.size.abs_diff(self.rows.len())));
        (by_rows + by_grid) / GRID_WEIGHT
    }

    /// Whether one of the clear rows, or the one below, has more columns or larger values than this grid.
    fn is_outgrown_by(&self, sample: &[&Line], lines: &[Line]) -> bool {
        let below = self.rows.last().and_then(|last| lines.get(last + 1));
        let mut rows = sample.iter().copied().chain(below).filter(|line| line.kind == Kind::Row);
        rows.any(|row| self.width(row) > self.size || self.strangers(row) > 0)
    }

    fn has_empty_cells(&self, lines: &[Line]) -> bool {
        let has_one =
            |line: &Line| self.row(line).cells.iter().any(|cell| line.text[cell.bytes()].trim().is_empty());
        self.rows.iter().any(|&row| has_one(&lines[row]))
    }

    fn rows_with_strangers(&self, lines: &[Line]) -> usize {
        let whole = self.rows.iter().map(|&row| &lines[row]).filter(|line| self.width(line) == self.size);
        whole.filter(|line| self.strangers(line) > 0).count()
    }

    /// Digits that touch in one row are a slip, unless the grid has no other way to write a blank.
    pub(super) fn has_bare_marks(&self, lines: &[Line]) -> bool {
        let rows_with = |test: &dyn Fn(Token) -> bool| {
            let has = |line: &Line| {
                self.row(line).cells.iter().any(|cell| test(Token::new(&line.text[cell.bytes()])))
            };
            self.rows.iter().filter(|&&row| has(&lines[row])).count()
        };
        self.size <= 9
            && matches!(self.reading.split(), Some(Split::Words | Split::Fields(_)))
            && match rows_with(&|token| token.is_bare_marks(self.size)) {
                0 => false,
                1 => self.reading.split() == Some(Split::Words) && rows_with(&|token| token.is_blank()) == 0,
                _ => true,
            }
    }
}
