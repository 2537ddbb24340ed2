//! Tries each likely reading and size on a block, and keeps the one that fits best.

use model::{MAX_SIZE, Shape};

use super::evidence::{Coverage, Fit};
use super::labels::is_column_labels;
use super::reading::Reading;
use super::sample::{bare_voters, drawn_blanks, has_full_rows, sample};
use super::{Block, without_remark};
use crate::Line;
use crate::find::Marks;
use crate::lex::cut::Split;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::values::headers::Headers;

/// The rows whose widths are tried as the size: all those of the smallest grid.
const SIZE_VOTERS: usize = 4;

impl Block {
    pub(super) fn best_fit(lines: &[Line], at: usize, headers: &Headers) -> Option<Self> {
        let mut sample = sample(&lines[at..]);
        let (drawn_blanks, has_full_rows) = (drawn_blanks(&sample), has_full_rows(&sample));
        sample.extend(bare_voters(lines, at, sample.len()));
        let sample = &sample;
        let unremarked = sample.first().copied().and_then(without_remark);
        let mut best: Option<(Self, Fit)> = None;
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
                let Some(fit) = block.fit(lines, sample, headers) else { continue };
                // Spaces fill a row of any size, so rows to spare may be those of several smaller grids.
                let may_be_several = block.reading.split().is_none() && block.rows.len() > size;
                if fit.is_perfect() && !may_be_several {
                    return Some(block);
                }
                if best.as_ref().is_none_or(|(_, best)| fit.rank() > best.rank()) {
                    best = Some((block.clone(), fit));
                }
            }
        }
        best.map(|(block, _)| block)
    }

    /// `None` if no row is like one of a grid of this size.
    fn fit(&self, lines: &[Line], sample: &[&Line], headers: &Headers) -> Option<Fit> {
        let coverage = self.coverage(lines);
        if coverage.half_rows == 0 {
            return None;
        }
        let has_known_size = headers.allows_any_size || Shape::of_size(self.size).is_ok();
        // Taking empty columns off a sparse table can make a smaller grid of anything.
        let is_whole_table = || coverage.is_whole() && has_known_size && !self.is_outgrown_by(sample, lines);
        Some(Fit {
            coverage,
            has_known_size,
            rows_with_strangers: self.rows_with_strangers(lines),
            leaves_a_row: !has_known_size && self.rows.len() < sample.len(),
            may_drop_cells: self.reading.drops_columns() && self.has_empty_cells(lines) && !is_whole_table(),
        })
    }

    pub(super) fn coverage(&self, lines: &[Line]) -> Coverage {
        let has_bare_marks = self.marks(lines) == Marks::Bare;
        let suits = |token: Token| {
            let are_marks = |digits: String| digits.len() > 1 || !token.core.contains(char::is_alphabetic);
            token.suits(self.size)
                || (has_bare_marks && token.annotated_digits(self.size).is_some_and(are_marks))
        };
        let mut half_rows = 0;
        for line in self.rows.iter().map(|&index| &lines[index]) {
            let row = self.row(line);
            if row.cells.len() == self.size && row.stray.is_none() {
                let slips =
                    row.cells.iter().filter(|cell| !suits(Token::new(&line.text[cell.bytes()]))).count();
                half_rows += 2_usize.saturating_sub(slips);
            }
        }
        Coverage { half_rows, row_count: self.rows.len(), size: self.size }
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

    pub(super) fn marks(&self, lines: &[Line]) -> Marks {
        let rows_with = |test: &dyn Fn(Token) -> bool| {
            let has = |line: &Line| {
                self.row(line).cells.iter().any(|cell| test(Token::new(&line.text[cell.bytes()])))
            };
            self.rows.iter().filter(|&&row| has(&lines[row])).count()
        };
        match self.reading.split() {
            Some(split @ (Split::Words | Split::Fields(_))) => {
                Marks::of_rows(self.size, split == Split::Words, rows_with)
            }
            _ => Marks::Braced,
        }
    }
}
