//! Cuts a stream of lines into sections, each ending with one puzzle.
//!
//! Nothing carries over from one section to the next, so reading can start again at any section's first line.

use super::find::{self, Content, Found};
use super::headers::Headers;
use super::lex::line::Kind;
use super::values::Valuer;
use super::window::{Lines, Window};
use super::{Problem, Section};

/// Text without puzzles is passed on in pieces of about this many lines or bytes, so that it streams too.
const LONGEST_PREAMBLE: (usize, usize) = (4096, 1 << 20);

/// Reads sections from lines that keep their line ends.
pub(crate) struct Reader<I> {
    window: Window<I>,
}

impl<I: Iterator<Item = String>> Reader<I> {
    pub fn new(source: I, first_line: usize) -> Self {
        Self { window: Window::new(source, first_line) }
    }

    pub fn source(&mut self) -> &mut I {
        &mut self.window.source
    }

    /// The number of the first line that no decision so far has depended on.
    pub fn lines_read(&self) -> usize {
        self.window.next_number
    }

    /// Whether a decision has depended on where the text ends.
    pub fn has_met_the_end(&self) -> bool {
        self.window.has_ended
    }

    /// Lets `take` have whole sections straight from the source, unless lines have been read ahead. It gives the
    /// number of lines that it took.
    pub fn bypass(&mut self, take: impl FnOnce(&mut I) -> usize) {
        if self.window.pulled().is_empty() && !self.window.has_ended {
            self.window.next_number += take(&mut self.window.source);
        }
    }

    fn with_puzzle(&mut self, found: Found, headers: &Headers, mut problems: Vec<Problem>) -> Section {
        let lines = self.window.take(found.lines.end);
        let puzzle = match found.content {
            Content::Puzzle { cells, givens } => {
                Valuer { lines: &lines, headers, problems: &mut problems }.puzzle(&cells, givens.as_ref())
            }
            Content::Refused(problem) => {
                problems.push(problem);
                None
            }
            Content::Aside => None,
        };
        problems.sort_by_key(|problem| problem.span);
        // A puzzle's own lines start at its first header, or else after the last empty line above it.
        let above = &lines[..found.lines.start];
        let paragraph = above.iter().rposition(|line| line.is_empty()).map_or(0, |empty| empty + 1);
        let start = above[..paragraph].iter().position(|line| line.is_header()).unwrap_or(paragraph);
        let first = lines[0].number;
        let puzzle_lines = Some(first + start..first + lines.len());
        Section { grid_start: first + found.lines.start, lines, puzzle_lines, puzzle, problems }
    }
}

impl<I: Iterator<Item = String>> Iterator for Reader<I> {
    type Item = Section;

    fn next(&mut self) -> Option<Section> {
        let (mut problems, mut headers) = (Vec::new(), Headers::default());
        let (mut at, mut bytes, mut is_bound) = (0, 0, false);
        while let Some(line) = self.window.get(at) {
            if line.is_header() {
                headers.read(line, &mut problems);
                is_bound |= line.is_binding_header();
            }
            let is_long = at >= LONGEST_PREAMBLE.0 || bytes >= LONGEST_PREAMBLE.1;
            if is_long && !is_bound {
                break;
            }
            bytes += line.text.len();
            at = match find::puzzle_at(&mut self.window, at, &headers) {
                Some(Found { lines, content: Content::Aside }) => lines.end,
                Some(found) => return Some(self.with_puzzle(found, &headers, problems)),
                None => at + 1,
            };
        }
        let is_at_end = self.window.get(at).is_none();
        let lines = self.window.take(at);
        let is_whole_text = lines.first()?.number == 0 && is_at_end;
        if let Some(words) = lines
            .iter()
            .find(|line| is_whole_text && !matches!(line.kind, Kind::Empty | Kind::Comment | Kind::Header))
        {
            problems.push(Problem::syntax(words.span(), NO_PUZZLE));
        }
        Some(Section { lines, problems, ..Section::default() })
    }
}

pub(crate) const NO_PUZZLE: &str = "no puzzle found in this text";
