//! Decides which lines make one grid, and which reading fits them. Each decision goes by the majority of the rows.

use std::ops::Range;

use super::boxes::drawn_shape;
use super::cut::Split;
use super::labels::is_counting;
use super::reading::Reading;
use super::record::Record;
use super::{Cells, Form, NEAR, Row};
use crate::grid::{MAX_SIZE, Shape};
use crate::syntax::Line;
use crate::syntax::chars::{is_bar, is_blank, is_bracket, is_space, plain};
use crate::syntax::header::Headers;
use crate::syntax::line::Kind;
use crate::syntax::token::Token;
use crate::syntax::window::Lines;

/// How far a decision looks ahead: two of the largest grids, with a rule after every row.
const LOOKAHEAD: usize = 4 * MAX_SIZE + 8;
/// The fit of a reading that gives a whole grid of likely cells.
const PERFECT: usize = 1000;

#[derive(Clone)]
pub(super) struct Block {
    pub size: usize,
    pub reading: Reading,
    /// Indices into the lines that it was found in.
    pub rows: Vec<usize>,
    /// The blanks that can also draw a frame, of those that the rows use.
    drawn_blanks: Vec<char>,
}

/// Whether lines that do not look like rows by themselves are taken for rows if they have the width.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    Skip,
    Take,
}

impl Block {
    /// The grid whose first clear row is the line `at`, or `None` if that line is a title after all.
    pub fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Self> {
        let end = look_ahead(lines, at)?;
        let lines = &lines.pulled()[..end];
        let block = Self::best_fit(lines, at, headers)?;
        (!block.is_under_title(lines, at, headers)).then_some(block)
    }

    /// The rows, with the frame and the labels around them.
    pub fn lines(&self, lines: &[Line]) -> Range<usize> {
        let is_frame = |line: &&Line| line.kind == Kind::Rule || self.is_decoration(line);
        let (first, end) = (self.rows[0], self.rows[self.rows.len() - 1] + 1);
        let first = first - lines[..first].iter().rev().take(1).take_while(is_frame).count();
        let end = end + lines[end..].iter().take(1).take_while(is_frame).count();
        let has_labels_above = lines[..first].last().is_some_and(is_column_labels);
        let has_labels_below = lines.get(end).is_some_and(is_column_labels)
            && lines.get(end + 1).is_none_or(|line| line.is_empty());
        first - usize::from(has_labels_above)..end + usize::from(has_labels_below)
    }

    pub fn cells(&self, lines: &[Line]) -> Cells {
        let rows: Vec<_> = self.rows.iter().map(|&row| self.row(&lines[row])).collect();
        Cells {
            size: self.size,
            shape: drawn_shape(self, &rows, lines),
            has_bare_marks: self.has_bare_marks(lines),
            form: match &self.reading {
                Reading::Columns(columns) => Form::Columns(columns.cells.clone()),
                Reading::Tokens { .. } => Form::Rows,
            },
            rows,
        }
    }

    fn best_fit(lines: &[Line], at: usize, headers: &Headers) -> Option<Self> {
        let sample = &sample(&lines[at..]);
        let drawn_blanks = drawn_blanks(sample);
        let mut best: Option<(Self, (usize, bool))> = None;
        for reading in Reading::for_rows(sample, lines[..at].last().is_some_and(is_column_labels)) {
            let mut block = Self { size: 0, reading, rows: Vec::new(), drawn_blanks: drawn_blanks.clone() };
            let widths = sample.iter().take(4).map(|row| block.reading.row(row).cells.len());
            let mut sizes: Vec<_> = headers.size().map_or_else(|| widths.collect(), |size| vec![size]);
            sizes.dedup();
            for size in sizes.into_iter().filter(|&size| (4..=2 * MAX_SIZE).contains(&size)) {
                block.size = size;
                block.gather_all(lines, at);
                let fit = (block.fit(lines), Shape::of_size(size).is_ok());
                if fit == (PERFECT, true) {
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
    fn fit(&self, lines: &[Line]) -> usize {
        let has_bare_marks = self.has_bare_marks(lines);
        let halves = |&index: &usize| {
            let (line, row) = (&lines[index], self.row(&lines[index]));
            let suits =
                |token: Token| token.suits(self.size) || (has_bare_marks && token.is_bare_marks(self.size));
            let slips = row.cells.iter().filter(|cell| !suits(Token::new(&line.text[cell.bytes()]))).count();
            if row.cells.len() == self.size && row.stray.is_none() {
                2_usize.saturating_sub(slips)
            } else {
                0
            }
        };
        let halves: usize = self.rows.iter().map(halves).sum();
        // Among unfinished grids, the share of the rows that are there decides.
        let by_rows = PERFECT * halves / (2 * self.rows.len().max(1));
        (by_rows + 7 * PERFECT * halves / (2 * (self.size + self.size.abs_diff(self.rows.len())))) / 8
    }

    /// Digits that touch in one row are a slip, unless the grid has no other way to write a blank.
    fn has_bare_marks(&self, lines: &[Line]) -> bool {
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

    /// A whole row may be followed by a remark that has no word in it.
    fn row(&self, line: &Line) -> Row {
        let mut row = self.reading.row(line);
        let opens_remark = |cell: &crate::syntax::Span| {
            line.text[cell.start..].starts_with("# ") && line.text[..cell.start].ends_with(' ')
        };
        if row.cells.get(self.size).is_some_and(opens_remark) {
            row.cells.truncate(self.size);
        }
        row
    }

    fn width(&self, line: &Line) -> usize {
        self.row(line).cells.len()
    }

    fn is_near_width(&self, line: &Line) -> bool {
        self.width(line).abs_diff(self.size) <= NEAR
    }

    /// Takes the clear rows if they make a grid, and otherwise looks for the rest among and above them.
    fn gather_all(&mut self, lines: &[Line], at: usize) {
        self.rows = self.gather(lines, at, Doubt::Skip);
        if self.rows.len() >= self.size {
            return;
        }
        let above = (0..at).rev().take(2 * self.size);
        let is_row = |line: &Line| self.is_row(line, Doubt::Take) && !is_column_labels(line);
        let above = above.take_while(|&index| {
            matches!(lines[index].kind, Kind::Rule | Kind::Empty) || is_row(&lines[index])
        });
        let starts: Vec<_> = above.filter(|&index| is_row(&lines[index])).collect();
        for start in std::iter::once(at).chain(starts) {
            let rows = self.gather(lines, start, Doubt::Take);
            if rows.len().abs_diff(self.size) < self.rows.len().abs_diff(self.size) {
                self.rows = rows;
            }
        }
    }

    fn gather(&self, lines: &[Line], start: usize, doubt: Doubt) -> Vec<usize> {
        let (mut rows, mut has_gaps) = (Vec::new(), false);
        for (index, line) in lines.iter().enumerate().skip(start) {
            match line.kind {
                _ if rows.len() == self.size => {
                    rows.extend(self.extra_rows(lines, index));
                    break;
                }
                _ if self.is_row(line, doubt) => rows.push(index),
                Kind::Rule | Kind::Comment | Kind::Row => {}
                Kind::Empty if self.continues_after_gap(&lines[index..], rows.len(), has_gaps, doubt) => {
                    has_gaps = true
                }
                _ => break,
            }
        }
        rows
    }

    fn is_row(&self, line: &Line, doubt: Doubt) -> bool {
        let is_whole = || self.row(line).stray.is_none() && self.width(line) == self.size;
        let uses = |blank: char| {
            self.drawn_blanks.contains(&blank) && line.content().chars().any(|c| plain(c) == blank)
        };
        match line.kind {
            Kind::Row => !self.is_decoration(line),
            _ if !line.could_be_a_row() => false,
            _ if doubt == Doubt::Skip => false,
            Kind::Rule | Kind::Empty if line.census.cells() == 0 => {
                let is_bare = !line.content().contains(['+', '=']) && line.content().contains(|c| c != ' ');
                is_bare && self.reading.has_invisible_blanks() && (is_whole() || line.kind == Kind::Rule)
            }
            Kind::Rule => uses('-') && self.is_near_width(line),
            // Two rows whose line end was deleted.
            Kind::Record(_) => self.width(line).abs_diff(2 * self.size) <= NEAR,
            _ => {
                let is_barred =
                    line.content().matches(is_bar).count() > usize::from(line.kind != Kind::Prose);
                is_barred || (self.is_near_width(line) && self.strangers(line) <= 2)
            }
        }
    }

    /// A line of underscores, stars or dashes, unless those are this grid's blanks.
    fn is_decoration(&self, line: &Line) -> bool {
        let dashes = line.content().chars().filter(|&c| plain(c) == '-').count();
        let is_mistyped_rule = dashes >= 3 && dashes + 1 == line.census.cells();
        line.kind == Kind::Row
            && line.filling().or(is_mistyped_rule.then_some('-')).is_some_and(|c| match c {
                '_' | '*' | '-' => !self.drawn_blanks.contains(&c) || !self.is_near_width(line),
                '.' => self.width(line) > self.size + NEAR && self.width(line) != 2 * self.size,
                _ => false,
            })
    }

    /// The tokens that are unlike this grid's cells.
    fn strangers(&self, line: &Line) -> usize {
        let is_strange = |token: Token| match token.lone_char() {
            Some(c @ ('-' | '_' | '*')) => !self.drawn_blanks.contains(&c),
            Some(c) if c.is_ascii_alphabetic() && !is_blank(c) => {
                usize::from(c.to_ascii_uppercase() as u8 - b'A') >= self.size
            }
            _ => !token.suits(self.size) && !token.is_bare_marks(self.size),
        };
        self.row(line).cells.iter().filter(|cell| is_strange(Token::new(&line.text[cell.bytes()]))).count()
    }

    /// A comment or a title that is more than one slip away from a row.
    fn is_only_a_remark(&self, line: &Line) -> bool {
        let (width, strangers) = (self.width(line), self.strangers(line));
        line.is_remark() && (strangers > 1 || width > self.size + 1 || width - strangers + 1 < self.size)
    }

    /// A few more rows are a mistake in this grid; many are the next grid.
    fn extra_rows(&self, lines: &[Line], from: usize) -> Vec<usize> {
        let following = (from..lines.len()).filter(|&index| lines[index].kind != Kind::Rule);
        let is_extra = |line: &Line| {
            line.kind == Kind::Row
                && self.is_row(line, Doubt::Skip)
                && self.is_near_width(line)
                && self.strangers(line) < 2
        };
        let mut extra: Vec<_> = following.take_while(|&index| is_extra(&lines[index])).collect();
        if extra.len() * 2 >= self.size || matches!(*extra, [labels] if is_counting(&lines[labels])) {
            extra.clear();
        }
        extra
    }

    /// An empty line ends a grid, except between bands or when every row is followed by one.
    fn continues_after_gap(&self, lines: &[Line], done: usize, has_gaps: bool, doubt: Doubt) -> bool {
        let paragraph = lines.iter().skip_while(|line| line.is_empty());
        let paragraph = paragraph
            .filter(|line| self.is_row(line, doubt) || !matches!(line.kind, Kind::Rule | Kind::Comment));
        let rows = paragraph.take_while(|line| self.is_row(line, doubt)).take(self.size + 2);
        let next = rows.filter(|line| self.is_near_width(line) || has_gaps).count();
        let at_band_edge =
            (2..=self.size / 2).any(|height| self.size.is_multiple_of(height) && done.is_multiple_of(height));
        next > 0 && done + next <= self.size + 1 && (at_band_edge || has_gaps || (done, next) == (1, 1))
    }

    /// A date, a number or a line of labels looks like a row. It is a title if a whole grid follows it, or hardly
    /// any does.
    fn is_under_title(&self, lines: &[Line], at: usize, headers: &Headers) -> bool {
        let first = &lines[at];
        if !self.rows.contains(&at) {
            return true;
        }
        let is_unlike_the_rest = !self.is_near_width(first) || self.strangers(first) >= 2;
        let next = (at + 1..lines.len()).find(|&index| lines[index].kind == Kind::Row);
        if let Some(next) = next.filter(|_| is_unlike_the_rest || is_counting(first))
            && let Some(rest) = Self::best_fit(&lines[at + 1..], next - at - 1, headers)
            && rest.rows.len() >= rest.size
        {
            let last = at + 1 + rest.rows[rest.rows.len() - 1];
            let after = lines[last + 1..].iter().find(|line| line.kind != Kind::Rule);
            let ends_a_grid = !rest.is_only_a_remark(&lines[last])
                && after.is_none_or(|line| line.kind != Kind::Row || is_counting(line));
            if is_unlike_the_rest || ends_a_grid {
                return true;
            }
        }
        let census = first.census;
        let is_clean =
            self.strangers(first) == 0 && !first.content().contains(is_bracket) && census.letters() == 0;
        // Ratings and dates have dots too, but only between digits.
        let has_blanks = census.zeros * 2 >= census.cells()
            || first.content().contains("..")
            || first.content().split(is_space).filter(|word| *word == "." || *word == "_").count() >= 2;
        match self.rows.len() {
            1 => !(is_clean && census.cells() >= 6 && has_blanks),
            2 => !is_clean || self.rows.iter().any(|&row| !self.is_near_width(&lines[row])),
            _ => false,
        }
    }
}

fn is_column_labels(line: &Line) -> bool {
    line.kind == Kind::Row && is_counting(line)
}

/// Pulls the lines that a grid starting at `at` and its neighbour could take, and gives their end.
fn look_ahead(lines: &mut dyn Lines, at: usize) -> Option<usize> {
    let (mut rows, mut titles, mut widest) = (0, 0, lines.get(at)?.census.cells());
    for index in at..at + LOOKAHEAD {
        let Some(line) = lines.get(index) else { return Some(index) };
        match &line.kind {
            Kind::Row => {
                rows += 1;
                widest = widest.max(line.census.cells() + line.census.punctuation + line.text.len() / 4);
            }
            Kind::Prose => titles += 1,
            Kind::Record(record) if record.is_exact() => return Some(index + 1),
            _ => {}
        }
        if !line.could_be_a_row() || titles > 2 || rows > 2 * widest.min(MAX_SIZE) + 2 {
            return Some(index + 1);
        }
    }
    Some(at + LOOKAHEAD)
}

/// Dashes, underscores and stars are blanks if two rows mix them with values, or no commoner blank is used.
fn drawn_blanks(sample: &[&Line]) -> Vec<char> {
    let mixed = || sample.iter().filter(|row| row.filling().is_none());
    let users = |blank: char| mixed().filter(|row| row.content().chars().any(|c| plain(c) == blank)).count();
    let least = if users('.') + users('0') > 1 { 2 } else { mixed().count().min(1) };
    ['-', '_', '*'].into_iter().filter(|&blank| users(blank) >= least).collect()
}

/// The rows that vote on the reading. They stop early, since the next grid may be written another way.
fn sample(lines: &[Line]) -> Vec<&Line> {
    let mut rows = 0;
    let paragraphs = lines.iter().take_while(|line| {
        rows += usize::from(line.kind == Kind::Row);
        !line.is_empty() || rows < 3 || (rows == 3 && lines[0].census.cells() > 4)
    });
    let mut sample: Vec<_> = nearby_rows(paragraphs.filter(|line| !line.is_empty())).take(9).collect();
    sample.truncate(sample.iter().take(3).map(|row| row.census.cells()).fold(4, usize::max));
    sample
}

/// The rows up to the next header, one-line puzzle or title. One line of prose may be a damaged row.
fn nearby_rows<'a>(lines: impl Iterator<Item = &'a Line>) -> impl Iterator<Item = &'a Line> {
    let mut before = 0;
    let content = lines.filter(|line| !matches!(line.kind, Kind::Rule | Kind::Comment)).enumerate();
    let content = content.take_while(move |&(index, line)| {
        before += usize::from(line.kind != Kind::Row);
        line.kind == Kind::Row || (line.kind == Kind::Prose && before == 1 && index < 4)
    });
    content.map(|(_, line)| line).filter(|line| line.kind == Kind::Row)
}

/// The 4x4 puzzle on the line `at`, unless that line is a row of a larger grid.
pub(super) fn one_line_4x4(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Record> {
    let as_puzzle = |line: &Line| Record::find_4x4(&line.text[..line.content.end]);
    let (record, _) = as_puzzle(lines.get(at)?)?;
    if let Some(size) = headers.size() {
        return (size == 4).then_some(record);
    }
    let end = look_ahead(lines, at)?;
    // No grid has a gap after its first row alone.
    if matches!(&lines.pulled()[at..end], [_, gap, next, after, ..] if gap.is_empty() && !next.is_empty() && !after.is_empty())
    {
        return Some(record);
    }
    let paragraph = lines.pulled()[at..end].iter().filter(|line| !line.is_empty());
    let rows: Vec<_> = nearby_rows(paragraph).take(16).collect();
    // Many such lines are a grid unless most have the clues of a puzzle of their own.
    let least_clues = if rows.len() >= 12 { 4 } else { 0 };
    let is_puzzle = |line: &Line| {
        as_puzzle(line)
            .is_some_and(|(record, clues)| clues >= least_clues && (record.is_exact() || rows.len() < 3))
    };
    // An empty field has no character, and a number may have two.
    let has_16_fields = |line: &Line| Record::spread(line.content()).is_some_and(|row| row.cell_count == 16);
    let of_its_width =
        rows.iter().filter(|line| line.census.cells().abs_diff(16) <= NEAR || has_16_fields(line));
    let (puzzles, others): (Vec<&&Line>, Vec<_>) = of_its_width.partition(|line| is_puzzle(line));
    (others.len() <= puzzles.len()).then_some(record)
}
