//! The least of all the ways to write a 9x9, with a blank before 1.
//!
//! It is built a row at a time, keeping every arrangement that ties for the least rows so far. Columns and stacks that
//! have had only blanks stay in no particular order, which is what keeps those arrangements few.

use crate::ClassicCells;

type Row = [u8; 9];

#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// Sets of the grid's own rows and columns, as bits.
    rows_taken: u16,
    columns_with_clues: u16,
    /// The grid's own column at each place. Those without clues come first in their stack, and such stacks first of all.
    columns: Row,
    /// For each of the grid's own digits, or 0 until it is met.
    labels: [u8; 10],
    label_count: u8,
}

impl Arrangement {
    fn has_clue(&self, place: usize) -> bool {
        self.columns_with_clues >> self.columns[place] & 1 == 1
    }

    /// The rest of the band that is begun, or else any row of another.
    fn next_rows(&self) -> impl Iterator<Item = usize> {
        let taken_in = |row: usize| self.rows_taken >> (row / 3 * 3) & 0b111;
        let is_in_band = !self.rows_taken.count_ones().is_multiple_of(3);
        (0..9).filter(move |&row| self.rows_taken >> row & 1 == 0 && (taken_in(row) != 0) == is_in_band)
    }
}

/// The search for the next row of the result.
struct NextRow<'a> {
    /// The grid's rows, and its columns.
    lines: &'a [[Row; 9]; 2],
    least: Row,
    ties: &'a mut Vec<Arrangement>,
}

pub fn minlex(cells: &ClassicCells) -> ClassicCells {
    let lines = [[9, 1], [1, 9]].map(|[down, across]| {
        std::array::from_fn(|line| std::array::from_fn(|at| cells[line * down + at * across]))
    });
    let start = |is_transposed| Arrangement {
        is_transposed,
        rows_taken: 0,
        columns_with_clues: 0,
        columns: std::array::from_fn(|column| column as u8),
        labels: [0; 10],
        label_count: 0,
    };
    let (mut result, mut kept, mut ties) = ([0; 81], vec![start(false), start(true)], Vec::new());
    for row in result.chunks_mut(9) {
        let mut search = NextRow { lines: &lines, least: [u8::MAX; 9], ties: &mut ties };
        kept.drain(..).for_each(|arrangement| search.extend(arrangement));
        row.copy_from_slice(&search.least);
        std::mem::swap(&mut kept, &mut ties);
    }
    result
}

impl NextRow<'_> {
    fn extend(&mut self, from: Arrangement) {
        let rows = &self.lines[usize::from(from.is_transposed)];
        for row in from.next_rows() {
            let has_twin =
                (row / 3 * 3..row).any(|it| from.rows_taken >> it & 1 == 0 && rows[it] == rows[row]);
            if !has_twin {
                self.choose_stack(
                    Arrangement { rows_taken: from.rows_taken | 1 << row, ..from },
                    &rows[row],
                    0,
                );
            }
        }
    }

    /// For the three places from `first`.
    fn choose_stack(&mut self, from: Arrangement, row: &Row, first: usize) {
        if first == 9 {
            let clues = (0..9).fold(0, |clues, column| clues | u16::from(row[column] != 0) << column);
            return self
                .ties
                .push(Arrangement { columns_with_clues: from.columns_with_clues | clues, ..from });
        }
        let free = (first..9).step_by(3).take_while(|&stack| !from.has_clue(stack + 2));
        let is_blank =
            |&stack: &usize| from.columns[stack..stack + 3].iter().all(|&it| row[usize::from(it)] == 0);
        for stack in choices(first, free, is_blank) {
            let mut next = from;
            (0..3).for_each(|at| next.columns.swap(first + at, stack + at));
            self.choose_column(next, row, first);
        }
    }

    fn choose_column(&mut self, from: Arrangement, row: &Row, place: usize) {
        let own = |place: usize| usize::from(from.columns[place]);
        let columns = &self.lines[usize::from(!from.is_transposed)];
        let free = (place..place / 3 * 3 + 3).take_while(|&it| !from.has_clue(it));
        for chosen in choices(place, free, |&it| row[own(it)] == 0) {
            let (mut next, digit) = (from, usize::from(row[own(chosen)]));
            if digit != 0 && next.labels[digit] == 0 {
                next.label_count += 1;
                next.labels[digit] = next.label_count;
            }
            let has_twin = digit != 0 && (place..chosen).any(|it| columns[own(it)] == columns[own(chosen)]);
            if has_twin || !self.admits(next.labels[digit], place) {
                continue;
            }
            next.columns.swap(place, chosen);
            if place % 3 == 2 {
                self.choose_stack(next, row, place + 1)
            } else {
                self.choose_column(next, row, place + 1)
            }
        }
    }

    /// Whether a row that ties up to the place can still be the least with this label there.
    fn admits(&mut self, label: u8, place: usize) -> bool {
        if label < self.least[place] {
            self.least[place..].fill(u8::MAX);
            self.least[place] = label;
            self.ties.clear();
        }
        label == self.least[place]
    }
}

/// What may come to the place `here`: any of those that are `free` to, but a blank one is as good as any and the best.
fn choices(
    here: usize,
    free: impl Iterator<Item = usize> + Clone,
    is_blank: impl Fn(&usize) -> bool,
) -> impl Iterator<Item = usize> {
    let only = free.clone().find(is_blank).or(free.clone().next().is_none().then_some(here));
    only.into_iter().chain(free.filter(move |_| only.is_none()))
}
