//! Cuts a stream of lines into sections, each ending with one puzzle.
//!
//! Nothing carries over from one section to the next, so reading can start again at any section's first line.

use std::collections::VecDeque;
use std::ops::Range;

use super::block::{Block, LOOKAHEAD, one_line_4x4};
use super::header::Headers;
use super::line::{Kind, Line};
use super::record::Record;
use super::{Problem, Puzzle};
use crate::grid::{MAX_SIZE, ShapeError};

/// Text without puzzles is passed on in pieces of this many lines, so that it streams too.
const LONGEST_PREAMBLE: usize = 4096;

/// A puzzle with the text above it, or the text after the last puzzle.
#[derive(Debug, Default)]
pub(crate) struct Section {
    /// Never empty.
    pub lines: Vec<Line>,
    /// The lines of the puzzle and its headers, even if it is too damaged to read.
    pub puzzle_lines: Option<Range<usize>>,
    pub puzzle: Option<Puzzle>,
    pub problems: Vec<Problem>,
}

impl Section {
    /// The puzzle, if it is fit to solve.
    pub fn sound_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|_| self.problems.is_empty())
    }

    pub fn line(&self, number: usize) -> &Line {
        &self.lines[number - self.lines[0].number]
    }
}

/// Reads sections from lines that keep their line ends.
pub(crate) struct Reader<I> {
    source: std::iter::Fuse<I>,
    ahead: VecDeque<Line>,
    next_number: usize,
}

impl<I: Iterator<Item = String>> Reader<I> {
    pub fn new(source: I, first_line: usize) -> Self {
        Self { source: source.fuse(), ahead: VecDeque::new(), next_number: first_line }
    }

    fn pull(&mut self) -> Option<()> {
        self.ahead.push_back(Line::new(self.next_number, self.source.next()?));
        self.next_number += 1;
        Some(())
    }

    /// The next `count` lines, or as many as there are.
    fn peek(&mut self, count: usize) -> &[Line] {
        while self.ahead.len() < count && self.pull().is_some() {}
        let lines = self.ahead.make_contiguous();
        &lines[..count.min(lines.len())]
    }

    /// Reads the puzzle that starts at the next line, if one does, and gives the number of its lines.
    fn read_puzzle(&mut self, headers: &Headers, section: &mut Section) -> Option<usize> {
        let problems = &mut section.problems;
        let first = self.peek(1).first()?;
        let record = match &first.kind {
            Kind::Record(record) if record.is_plausible(first.content()) => record.clone(),
            Kind::Record(record) => {
                let record = record.clone();
                if let Some(length) = self.oversized_grid(&record) {
                    problems.push(Problem::of_shape(
                        self.ahead[0].span(),
                        &ShapeError::TooLarge(record.cell_count),
                    ));
                    return Some(length);
                }
                record
            }
            Kind::Row | Kind::Prose => {
                if first.kind == Kind::Prose {
                    Record::find_4x4(first.content())?;
                }
                let lines = self.peek(LOOKAHEAD);
                match one_line_4x4(lines, headers) {
                    Some(record) => record,
                    None if lines[0].kind == Kind::Prose => return None,
                    None => {
                        let block = Block::find(lines, headers)?;
                        section.puzzle = Puzzle::of_block(&block, lines, headers, problems);
                        return Some(block.length(lines));
                    }
                }
            }
            Kind::Empty | Kind::Comment | Kind::Header | Kind::Rule => return None,
        };
        section.puzzle = Puzzle::of_record(&record, &self.ahead[0], headers, problems);
        Some(1)
    }

    /// The number of lines in a grid past 25x25, whose rows would otherwise each pass for a damaged puzzle.
    fn oversized_grid(&mut self, first_row: &Record) -> Option<usize> {
        const WIDEST: usize = 256;
        let width = Some(first_row.cell_count).filter(|&width| width <= WIDEST)?;
        let lines = self.peek(2 * width).iter().enumerate();
        let rows = lines.filter(|(_, line)| !matches!(line.kind, Kind::Rule | Kind::Empty)).take(width);
        let is_as_wide = |line: &Line| {
            matches!(line.kind, Kind::Record(_)) && line.width(first_row.split).abs_diff(width) <= 2
        };
        let rows: Vec<_> = rows.take_while(|(_, line)| is_as_wide(line)).map(|(index, _)| index).collect();
        rows.last().filter(|_| rows.len() > MAX_SIZE && rows.len() + 2 >= width).map(|last| last + 1)
    }
}

impl<I: Iterator<Item = String>> Iterator for Reader<I> {
    type Item = Section;

    fn next(&mut self) -> Option<Section> {
        let (mut section, mut headers) = (Section::default(), Headers::default());
        // A puzzle's own lines start at its first header, or else after the last empty line above it.
        let (mut first_header, mut paragraph) = (None, None);
        while let Some(number) = self.peek(1).first().map(|line| line.number) {
            if let Some(length) = self.read_puzzle(&headers, &mut section) {
                let start = [first_header, paragraph].into_iter().flatten().min().unwrap_or(number);
                section.puzzle_lines = Some(start..number + length);
                section.lines.extend(self.ahead.drain(..length));
                section.problems.sort_by_key(|problem| problem.span);
                return Some(section);
            }
            let line = self.ahead.pop_front()?;
            paragraph = if line.is_empty() { None } else { paragraph.or(Some(number)) };
            if line.is_header() {
                headers.read(&line, &mut section.problems);
                first_header = first_header.or(Some(number));
            }
            section.lines.push(line);
            if section.lines.len() >= LONGEST_PREAMBLE && first_header.is_none() {
                return Some(section);
            }
        }
        let is_whole_text = section.lines.first()?.number == 0;
        if let Some(words) =
            section.lines.iter().find(|line| is_whole_text && matches!(line.kind, Kind::Prose | Kind::Row))
        {
            section.problems.push(Problem::syntax(words.span(), "no puzzle found in this text"));
        }
        Some(section)
    }
}
