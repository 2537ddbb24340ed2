//! A piece of a text that can be read by itself.

use std::ops::Range;

use super::find::Form;
use super::lex::chars::{is_bar, is_space};
use super::lex::line::Kind;
use super::{Edit, Line, Point, Problem, ProblemKind, Puzzle, Span};

const LONGEST_TITLE: usize = 80;

/// A puzzle with the text above it, or the text after the last puzzle.
#[derive(Debug, Default)]
pub(crate) struct Section {
    /// Never empty.
    pub lines: Vec<Line>,
    /// The lines of the puzzle with its title and headers, even if it is too damaged to read.
    pub puzzle_lines: Option<Range<usize>>,
    /// The first line of the grid itself, or of its frame. The grid ends the section.
    pub grid_start: usize,
    pub puzzle: Option<Puzzle>,
    pub problems: Vec<Problem>,
}

impl Section {
    /// The puzzle, if it is fit to solve.
    pub fn sound_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|_| self.problems.is_empty())
    }

    /// The puzzle, if every cell was read. It may be a variant.
    pub fn readable_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle
            .as_ref()
            .filter(|_| self.problems.iter().all(|problem| problem.kind == ProblemKind::Unsupported))
    }

    pub fn line(&self, number: usize) -> &Line {
        &self.lines[number - self.lines[0].number]
    }

    /// The lines above the grid, and those of the grid.
    pub fn split_at_grid(&self) -> (&[Line], &[Line]) {
        self.lines.split_at(
            self.puzzle_lines.as_ref().map_or(self.lines.len(), |_| self.grid_start - self.lines[0].number),
        )
    }

    /// The way the section ends its lines, if it has a line end.
    pub fn line_end(&self) -> Option<&str> {
        self.lines.first().map(|line| &line.text[line.body().len()..]).filter(|end| !end.is_empty())
    }

    /// The `title` header, else the words nearest above the grid, else the other fields on a puzzle's line.
    pub fn title(&self) -> Option<String> {
        let (above, _) = self.split_at_grid();
        let own = || {
            above
                .iter()
                .rev()
                .take_while(|line| self.puzzle_lines.as_ref().is_some_and(|own| own.contains(&line.number)))
        };
        let named = own().find_map(|line| line.value_of("title").or(line.value_of("name")));
        let is_title = |line: &&Line| {
            matches!(line.kind, Kind::Comment | Kind::Prose | Kind::Row)
                && line.body().contains(char::is_alphanumeric)
                && !line.body().trim_start().starts_with(['<', '[', '"'])
        };
        let words = || own().filter(is_title).last().map(|line| line.body().to_owned());
        let fields = || {
            self.puzzle
                .as_ref()
                .filter(|puzzle| puzzle.form == Form::Record)
                .and_then(|_| self.remarks_in_grid().pop())
        };
        let title = named.map(str::to_owned).or_else(fields).or_else(words)?;
        let title = title.trim_start_matches(|c| is_space(c) || "#/;".contains(c)).trim_end();
        Some(title.chars().take(LONGEST_TITLE).collect()).filter(|_| !title.is_empty())
    }

    /// The rules of the grid, and the bars in its rows.
    pub fn frame(&self) -> Vec<Span> {
        let cells: Vec<_> = self
            .puzzle
            .iter()
            .flat_map(|puzzle| puzzle.spans.iter().flatten())
            .map(|span| span.line)
            .collect();
        let of_line = |line: &Line| match line.kind {
            Kind::Rule if cells.binary_search(&line.number).is_err() => vec![line.span()],
            Kind::Comment => Vec::new(),
            _ => line.text[..line.content.end]
                .match_indices(is_bar)
                .map(|(at, bar)| Span::new(line.number, at..at + bar.len()))
                .collect(),
        };
        self.split_at_grid().1.iter().flat_map(of_line).collect()
    }

    /// The section's text after edits that are in reading order.
    pub fn text_after(&self, edits: &[Edit]) -> String {
        let whole: String = self.lines.iter().map(|line| line.text.as_str()).collect();
        let starts: Vec<usize> = std::iter::once(0)
            .chain(self.lines.iter().scan(0, |end, line| {
                *end += line.text.len();
                Some(*end)
            }))
            .collect();
        let byte = |point: Point| starts[point.line - self.lines[0].number] + point.offset;
        let (mut text, mut done) = (String::with_capacity(whole.len()), 0);
        for edit in edits {
            text.extend([&whole[done..byte(edit.range.start)], &edit.text]);
            done = byte(edit.range.end);
        }
        text + &whole[done..]
    }
}
