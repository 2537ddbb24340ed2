//! Decides which lines make one grid, and how wide it is. Each decision goes by the majority of the rows.

use std::cmp::Reverse;

use super::header::Headers;
use super::line::{Kind, Line};
use super::record::Record;
use super::tokens::{Split, is_bar};
use crate::grid::{MAX_SIZE, Shape};

/// How far a decision looks ahead: two of the largest grids, with a rule after every row.
pub(super) const LOOKAHEAD: usize = 4 * MAX_SIZE + 8;

/// The rows of one grid, as indices into the lines that it was found in.
pub(super) struct Block {
    pub size: usize,
    pub split: Split,
    pub rows: Vec<usize>,
}

impl Block {
    /// The grid whose first row is `lines[0]`, or `None` if that line is a title after all.
    pub fn find(lines: &[Line], headers: &Headers) -> Option<Self> {
        let nearby = nearby_rows(lines);
        let split = headers.split().unwrap_or_else(|| choose_split(&nearby));
        let size = headers.size().or_else(|| usual_width(&nearby, split))?;
        let mut block = Self { size, split, rows: Vec::new() };
        block.gather(lines);
        (!block.is_title(lines)).then_some(block)
    }

    /// The number of lines that the grid takes, with its closing rule.
    pub fn length(&self, lines: &[Line]) -> usize {
        let end = self.rows.last().map_or(0, |last| last + 1);
        end + usize::from(lines.get(end).is_some_and(|line| line.kind == Kind::Rule))
    }

    fn gather(&mut self, lines: &[Line]) {
        let mut has_gaps = false;
        for (index, line) in lines.iter().enumerate() {
            match line.kind {
                _ if self.rows.len() == self.size => return self.gather_extra_rows(lines, index),
                Kind::Row => self.rows.push(index),
                Kind::Prose if self.is_garbled_row(line) => self.rows.push(index),
                Kind::Rule | Kind::Comment => {}
                Kind::Empty if self.continues_after_gap(&lines[index..], has_gaps) => has_gaps = true,
                _ => return,
            }
        }
    }

    /// A few more rows are a mistake in this grid; many are the next grid.
    fn gather_extra_rows(&mut self, lines: &[Line], from: usize) {
        let following = lines.iter().enumerate().skip(from).filter(|(_, line)| line.kind != Kind::Rule);
        let rows = following.take_while(|(_, line)| line.kind == Kind::Row && self.is_near_width(line));
        let extra: Vec<_> = rows.map(|(index, _)| index).collect();
        if extra.len() * 2 < self.size {
            self.rows.extend(extra);
        }
    }

    fn is_garbled_row(&self, line: &Line) -> bool {
        line.width(self.split) == self.size
            || line.content().contains(is_bar)
            || (line.census.blanks >= 2 && self.is_near_width(line))
    }

    fn is_near_width(&self, line: &Line) -> bool {
        line.width(self.split).abs_diff(self.size) <= 2
    }

    /// An empty line ends a grid, except between bands or when every row is followed by one.
    fn continues_after_gap(&self, lines: &[Line], has_gaps: bool) -> bool {
        let paragraph = lines.iter().skip_while(|line| line.is_empty());
        let paragraph = paragraph.filter(|line| !matches!(line.kind, Kind::Rule | Kind::Comment));
        let rows = paragraph.take_while(|line| line.kind == Kind::Row);
        let next = rows.filter(|line| self.is_near_width(line)).count();
        let done = self.rows.len();
        let at_band_edge =
            (2..=self.size / 2).any(|height| self.size.is_multiple_of(height) && done.is_multiple_of(height));
        next > 0 && done + next <= self.size + 1 && (at_band_edge || has_gaps || (done, next) == (1, 1))
    }

    /// A date or a number looks like a row. It is a title if a whole grid follows it, or hardly any does.
    fn is_title(&self, lines: &[Line]) -> bool {
        let first = &lines[0];
        let is_unlike_the_rest = !self.is_near_width(first) || first.census.foreign() >= 2;
        if is_unlike_the_rest && self.rows.len() >= self.size {
            let mut rest = Self { rows: Vec::new(), ..*self };
            rest.gather(&lines[self.rows[1]..]);
            return rest.rows.len() >= self.size;
        }
        let census = first.census;
        let starts_a_grid = census.total >= 6 && census.blanks >= 2 && census.foreign() == 0;
        self.rows.len() <= 2 && !starts_a_grid && !(self.rows.len() == 2 && census.foreign() == 0)
    }
}

/// The 4x4 puzzle on `lines[0]`, unless that line is a row of a 16x16.
pub(super) fn one_line_4x4(lines: &[Line], headers: &Headers) -> Option<Record> {
    let (record, _) = Record::find_4x4(lines[0].content())?;
    let is_4x4 = headers.size().map(|size| size == 4).unwrap_or_else(|| {
        let rows: Vec<_> = nearby_rows(lines).into_iter().take(16).collect();
        // Sixteen lines are a 16x16 unless most have the clues of a puzzle of their own.
        let least_clues = if rows.len() >= 15 { 4 } else { 0 };
        let sixteens = rows.iter().filter(|line| line.census.total.abs_diff(16) <= 2);
        let is_puzzle =
            |line: &Line| Record::find_4x4(line.content()).is_some_and(|(_, clues)| clues >= least_clues);
        let (puzzles, others): (Vec<&&Line>, Vec<_>) = sixteens.partition(|line| is_puzzle(line));
        others.len() <= puzzles.len()
    });
    is_4x4.then_some(record)
}

/// The rows from here to the next title, header or one-line puzzle.
fn nearby_rows(lines: &[Line]) -> Vec<&Line> {
    let content = lines.iter().filter(|line| !matches!(line.kind, Kind::Empty | Kind::Rule | Kind::Comment));
    content.take_while(|line| line.kind == Kind::Row).take(MAX_SIZE).collect()
}

/// Words, if the rows have ten or more and numbers of two digits outnumber letters.
fn choose_split(rows: &[&Line]) -> Split {
    let Some(size @ 10..) = usual_width(rows, Split::Words) else { return Split::Characters };
    let rows = &rows[..rows.len().min(size)];
    let is_number = |word: &str| word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = |line: &Line| {
        line.cell_spans(Split::Words).filter(|span| is_number(&line.text[span.bytes()])).count()
    };
    let numbers: usize = rows.iter().map(|line| numbers(line)).sum();
    let letters: usize = rows.iter().map(|line| line.census.letters()).sum();
    if numbers > letters { Split::Words } else { Split::Characters }
}

/// The width that the largest share of a grid of that width would have.
fn usual_width(rows: &[&Line], split: Split) -> Option<usize> {
    let share = |width: usize| {
        let grid = &rows[..rows.len().min(width)];
        1000 * grid.iter().filter(|line| line.width(split) == width).count() / grid.len()
    };
    let widths = rows.iter().take(4).map(|line| line.width(split)).filter(|&width| width >= 4);
    widths.min_by_key(|&width| Reverse((share(width), Shape::of_size(width).is_ok())))
}
