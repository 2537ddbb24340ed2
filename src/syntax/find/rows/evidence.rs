//! The evidence for one reading of a block of rows, and how it compares with another's.
//!
//! The evidence is weighed, and not ranked, because no piece of it always beats another. A reading without doubts that
//! makes a few rows of a small grid must lose to a doubtful one that makes most of a large grid, but win if the two are
//! close. An unfinished or damaged grid is read wrongly under either order.

const WHOLE: usize = 1000;
/// The quality of the rows makes one part in this many of a score, and the completeness of the grid the rest.
const PARTS: usize = 8;

/// How much of a grid the rows fill with likely cells.
#[derive(Clone, Copy)]
pub(super) struct Coverage {
    /// Two for each row of the right width with only likely cells, and one for such a row with a slip.
    pub half_rows: usize,
    pub row_count: usize,
    pub size: usize,
}

impl Coverage {
    /// Whether it has all the rows of a grid, or more, and none has a slip.
    pub fn is_whole(self) -> bool {
        self.row_count >= self.size && self.half_rows == 2 * self.row_count
    }

    /// Loose enough to accept a 4x4 with one damaged row.
    pub fn is_most_of_a_grid(self) -> bool {
        self.score() >= WHOLE * 3 / 4
    }

    /// Missing rows count against the grid, but not against the rows that it has, which break ties between unfinished grids.
    fn score(self) -> usize {
        let of_rows = WHOLE * self.half_rows / (2 * self.row_count.max(1));
        let of_grid =
            WHOLE * self.half_rows * (PARTS - 1) / (2 * (self.size + self.size.abs_diff(self.row_count)));
        (of_rows + of_grid) / PARTS
    }
}

pub(super) struct Fit {
    pub coverage: Coverage,
    /// Whether a grid can have its size.
    pub has_known_size: bool,
    /// Rows with letters beyond the size. Those may be the symbols, unless another reading has none.
    pub rows_with_strangers: usize,
    /// Whether it has an unknown size, and does not even take in all the rows that voted.
    pub leaves_a_row: bool,
    /// Whether the empty columns that it leaves out may be cells.
    pub may_drop_cells: bool,
}

impl Fit {
    fn is_doubtful(&self) -> bool {
        self.rows_with_strangers > 1 || self.leaves_a_row || self.may_drop_cells
    }

    /// No other reading could be better.
    pub fn is_perfect(&self) -> bool {
        self.coverage.is_whole()
            && self.has_known_size
            && self.rows_with_strangers == 0
            && !self.is_doubtful()
    }

    /// The higher is the better. A doubt costs a quarter, and strangers or an unknown size only break a tie.
    pub fn rank(&self) -> (usize, bool) {
        let score = self.coverage.score() - self.rows_with_strangers.min(1);
        (if self.is_doubtful() { score * 3 / 4 } else { score }, self.has_known_size)
    }
}
