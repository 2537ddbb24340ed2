//! Collects the rows of a block, once its reading and its size are chosen.

use super::Block;
use super::labels::{is_column_labels, is_counting};
use super::sample::is_bare;
use crate::Line;
use crate::lex::NEAR;
use crate::lex::chars::{is_bar, plain};
use crate::lex::cut::Split;
use crate::lex::line::Kind;
use crate::lex::looks::SHORTEST_DIVIDER;

/// Whether lines that do not look like rows by themselves are taken for rows if they have the width.
#[derive(Clone, Copy, PartialEq)]
enum UnclearLines {
    Skip,
    Take,
}

impl Block {
    /// Takes the clear rows if they make a grid, and otherwise looks for the rest among and above them.
    pub(super) fn gather_all(&mut self, lines: &[Line], at: usize) {
        self.rows = self.gather(lines, at, UnclearLines::Skip);
        let strays = |rows: &[usize]| rows.iter().filter(|&&row| !self.is_near_width(&lines[row])).count();
        if self.rows.len() >= self.size {
            // A row of another width may be the next grid's. Prefer to take lines that look empty as rows of blanks.
            if (self.reading.has_invisible_blanks() && strays(&self.rows) > 0)
                || self.has_rows_of_dashes(lines)
            {
                let rows = self.gather(lines, at, UnclearLines::Take);
                if rows.len() == self.size && strays(&rows) == 0 {
                    self.rows = rows;
                }
            }
            if let Some(rows) = self.rows_before_next_grid(lines, at) {
                self.rows = rows;
            }
            return;
        }
        let choices = std::iter::once(self.rows.clone()).chain(self.doubtful_rows(lines, at));
        let unlikeliness =
            |rows: &Vec<usize>| (rows.len().abs_diff(self.size), self.titles_among(rows, lines));
        self.rows = choices.min_by_key(unlikeliness).unwrap_or_default();
    }

    /// Whether lines that could be dividers or rows of blanks stand where they part no bands.
    fn has_rows_of_dashes(&self, lines: &[Line]) -> bool {
        let is_dashes = |line: &Line| {
            line.kind == Kind::Divider
                && self.width(line) == self.size
                && self.is_row(line, UnclearLines::Take)
        };
        let is_parted = |&row: &usize| lines[self.rows[row - 1]..self.rows[row]].iter().any(is_dashes);
        let parted: Vec<_> = (1..self.size).filter(is_parted).collect();
        parted.first().is_some_and(|&height| {
            !self.size.is_multiple_of(height) || parted != Vec::from_iter((height..self.size).step_by(height))
        })
    }

    /// How many lines between the first and the last of these rows could be the title of another grid.
    fn titles_among(&self, rows: &[usize], lines: &[Line]) -> usize {
        let could_be_a_title = |line: &&Line| match line.kind {
            Kind::Comment => true,
            Kind::Row => !self.is_near_width(line),
            Kind::Prose => !self.is_near_width(line) || self.strangers(line) > 0,
            _ => false,
        };
        let ends = rows.first().zip(rows.last());
        ends.map_or(0, |(&first, &last)| lines[first..=last].iter().filter(could_be_a_title).count())
    }

    /// The rows from the line `at` on, and from each line above it that could be a row.
    fn doubtful_rows(&self, lines: &[Line], at: usize) -> Vec<Vec<usize>> {
        let above = (0..at).rev().take(2 * self.size);
        let is_row = |line: &Line| self.is_row(line, UnclearLines::Take) && !is_column_labels(line);
        let above = above.take_while(|&index| {
            matches!(lines[index].kind, Kind::Divider | Kind::Empty) || is_row(&lines[index])
        });
        let starts = std::iter::once(at).chain(above.filter(|&index| is_row(&lines[index])));
        starts.map(|start| self.gather(lines, start, UnclearLines::Take)).collect()
    }

    /// The rows before a divider or an empty line, if rows of blanks make the grid whole there. Those beyond it are
    /// then the next grid's.
    fn rows_before_next_grid(&self, lines: &[Line], at: usize) -> Option<Vec<usize>> {
        let is_divider = |line: &Line| line.kind == Kind::Comment || line.content().trim() == "---";
        let is_gap = |line: &Line| line.is_empty() && !self.is_row(line, UnclearLines::Take);
        let last = *self.rows.last()?;
        lines[at..last].iter().find(|line| is_divider(line) || is_gap(line))?;
        let is_own = |row: &usize| {
            let line = &lines[*row];
            self.width(line) == self.size
                && (self.rows.contains(row) || line.census.cells() == line.census.blanks)
        };
        self.doubtful_rows(lines, at).into_iter().find(|rows| {
            if rows.len() != self.size || !rows.contains(&at) || !rows.iter().all(is_own) {
                return false;
            }
            let end = rows[self.size - 1] + 1;
            let below = lines.get(end..last).unwrap_or_default();
            let between =
                || below.iter().take_while(|line| is_divider(line) || !self.is_row(line, UnclearLines::Take));
            between().any(is_divider) || (between().any(is_gap) && !lines[rows[0]..end].iter().any(is_gap))
        })
    }

    fn gather(&self, lines: &[Line], start: usize, doubt: UnclearLines) -> Vec<usize> {
        let (mut rows, mut has_gaps) = (Vec::new(), false);
        for (index, line) in lines.iter().enumerate().skip(start) {
            match line.kind {
                _ if rows.len() == self.size => {
                    rows.extend(self.extra_rows(lines, index));
                    break;
                }
                _ if self.is_row(line, doubt) => rows.push(index),
                Kind::Divider | Kind::Comment | Kind::Row => {}
                Kind::Empty if self.continues_after_gap(&lines[index..], rows.len(), has_gaps, doubt) => {
                    has_gaps = true
                }
                _ => break,
            }
        }
        rows
    }

    fn is_row(&self, line: &Line, doubt: UnclearLines) -> bool {
        let uses = |blank: char| {
            self.drawn_blanks.contains(&blank) && line.content().chars().any(|c| plain(c) == blank)
        };
        match line.kind {
            Kind::Row | Kind::Divider if doubt == UnclearLines::Take && self.is_last_blank_row(line) => true,
            Kind::Row => !self.is_decoration(line),
            _ if !line.could_be_a_row() => false,
            _ if doubt == UnclearLines::Skip => false,
            Kind::Divider if self.is_slip_in_empty_fields(line) => true,
            Kind::Divider | Kind::Empty if line.census.cells() == 0 => {
                is_bare(line)
                    && self.reading.has_invisible_blanks()
                    && (line.kind == Kind::Divider || self.width(line).abs_diff(self.size) <= 1)
            }
            Kind::Divider => {
                let is_slip_among_blanks = line.census.cells() == 1 && self.reading.has_invisible_blanks();
                let has_joints = line.content().matches('+').nth(1).is_some();
                (uses('-') || is_slip_among_blanks) && !has_joints && self.is_near_width(line)
            }
            // Two rows whose line end was deleted.
            Kind::Record(_) => self.width(line).abs_diff(2 * self.size) <= NEAR,
            _ => {
                let is_barred =
                    line.content().matches(is_bar).count() > usize::from(line.kind != Kind::Prose);
                is_barred || (self.is_near_width(line) && self.strangers(line) <= NEAR)
            }
        }
    }

    /// One stroke among commas or tabs draws no divider.
    fn is_slip_in_empty_fields(&self, line: &Line) -> bool {
        let Some(Split::Fields(separator)) = self.reading.split() else { return false };
        !is_bar(separator)
            && matches!(line.content().trim_matches(separator), "+" | "=")
            && self.width(line).abs_diff(self.size) <= 1
    }

    /// Once the other rows are full, nothing but its width tells a row of dashes or underscores from a divider.
    fn is_last_blank_row(&self, line: &Line) -> bool {
        self.has_full_rows
            && line.filling().is_some()
            && line.census.blanks == self.size
            && self.width(line) == self.size
    }

    /// A line of underscores, stars or dashes, unless those are this grid's blanks.
    pub(super) fn is_decoration(&self, line: &Line) -> bool {
        let dashes = line.content().chars().filter(|&c| plain(c) == '-').count();
        let is_mistyped_divider = dashes >= SHORTEST_DIVIDER && dashes + 1 == line.census.cells();
        line.kind == Kind::Row
            && line.census.cells() >= SHORTEST_DIVIDER
            && line.filling().or(is_mistyped_divider.then_some('-')).is_some_and(|c| match c {
                '_' | '*' | '-' => !self.drawn_blanks.contains(&c) || !self.is_near_width(line),
                '.' => self.width(line) > self.size + NEAR && self.width(line) != 2 * self.size,
                _ => false,
            })
    }

    /// A few more rows are a mistake in this grid; many are the next grid.
    fn extra_rows(&self, lines: &[Line], from: usize) -> Vec<usize> {
        let following = (from..lines.len()).filter(|&index| lines[index].kind != Kind::Divider);
        let is_extra = |line: &Line| {
            line.kind == Kind::Row
                && self.is_row(line, UnclearLines::Skip)
                && self.is_near_width(line)
                && self.strangers(line) < 2
        };
        let mut extra: Vec<_> = following.take_while(|&index| is_extra(&lines[index])).collect();
        if extra.len() * 2 >= self.size || matches!(*extra, [labels] if is_counting(&lines[labels])) {
            extra.clear();
        }
        extra
    }

    /// An empty line ends a grid, except between bands, when every row is followed by one, or when just the missing
    /// rows follow.
    fn continues_after_gap(&self, lines: &[Line], done: usize, has_gaps: bool, doubt: UnclearLines) -> bool {
        let paragraph = lines.iter().skip_while(|line| line.is_empty());
        let paragraph = paragraph
            .filter(|line| self.is_row(line, doubt) || !matches!(line.kind, Kind::Divider | Kind::Comment));
        let rows = paragraph.take_while(|line| self.is_row(line, doubt)).take(self.size + 2);
        let next = rows.filter(|line| self.is_near_width(line) || has_gaps).count();
        let at_band_edge =
            (2..=self.size / 2).any(|height| self.size.is_multiple_of(height) && done.is_multiple_of(height));
        let is_expected = at_band_edge || has_gaps || (done, next) == (1, 1);
        next > 0 && done + next <= self.size + 1 && (is_expected || self.is_completed_by(lines, done, doubt))
    }

    /// Whether some paragraphs have just the rows that are missing.
    fn is_completed_by(&self, lines: &[Line], mut done: usize, doubt: UnclearLines) -> bool {
        let is_row = |line: &Line| self.is_row(line, doubt) && self.is_near_width(line);
        for line in
            lines.iter().filter(|line| is_row(line) || !matches!(line.kind, Kind::Divider | Kind::Comment))
        {
            match () {
                () if is_row(line) => done += 1,
                () if line.is_empty() && done < self.size => {}
                () => break,
            }
        }
        done == self.size
    }
}
