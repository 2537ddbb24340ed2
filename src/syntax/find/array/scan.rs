//! Reads the words between brackets, in any language. It trusts no bracket to have its partner.

use crate::grid::MAX_SIZE;
use crate::syntax::lex::chars::{Census, is_bracket, is_quote, is_space, marks_length, unit_length, units};
use crate::syntax::lex::line::Kind;
use crate::syntax::lex::token::Token;
use crate::syntax::window::Lines;
use crate::syntax::{Line, Problem, ProblemKind, Span};

const DEEPEST: usize = 32;
/// More cells than this are counted and not kept.
const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE + 2;
const MOST_RUNS: usize = 2 * MAX_SIZE + 4;
/// Room for the cells and the givens of the largest grid, one to a line.
const MOST_LINES: usize = 2 * MOST_CELLS + 4 * MOST_RUNS;

/// The words from one bracket to the next.
#[derive(Clone, Default)]
pub(super) struct Run {
    pub cells: Vec<Span>,
    pub count: usize,
    pub is_closed: bool,
}

impl Run {
    /// As much of it as lies on its first line.
    pub fn span(&self) -> Span {
        let first = self.cells[0];
        Span {
            end: self.cells.iter().rfind(|cell| cell.line == first.line).map_or(first.end, |last| last.end),
            ..first
        }
    }
}

/// The runs from one key to the next. Lines are indices.
#[derive(Default)]
pub(super) struct Value {
    /// In small letters, without quotes.
    pub key: String,
    pub runs: Vec<Run>,
    pub is_closed: bool,
    pub first_line: usize,
    pub last_line: usize,
}

pub(super) struct Scanner {
    first_line: usize,
    line: usize,
    offset: usize,
    line_of_last_cell: usize,
    depth: usize,
    reads_comments: bool,
    has_ended: bool,
    value: Value,
    run: Run,
    /// How many words of the run look like cells.
    likely: usize,
    /// The brackets since the last cell, which are `]][[` between two grids.
    closed: usize,
    opened: usize,
}

impl Scanner {
    pub fn new(line: usize, reads_comments: bool) -> Self {
        Self {
            first_line: line,
            line,
            offset: 0,
            line_of_last_cell: line,
            depth: 0,
            reads_comments,
            has_ended: false,
            value: Value { first_line: line, last_line: line, ..Value::default() },
            run: Run::default(),
            likely: 0,
            closed: 0,
            opened: 0,
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next_value(&mut self, lines: &mut dyn Lines) -> Result<Option<Value>, Problem> {
        while !self.has_ended {
            let is_first = self.line == self.first_line;
            let Some(line) = lines.get(self.line).filter(|line| is_first || self.may_go_on(line)) else {
                break;
            };
            if (line.kind != Kind::Comment
                || (self.reads_comments
                    && (line.census.is_mostly_digits_and_blanks() || line.text.matches(',').count() >= 3)))
                && let Some(value) = self.read_on(line)?
            {
                return Ok(Some(value));
            }
            if self.depth == 0 {
                self.end_run(false);
                // Rows need no brackets around them all, but anything else has ended with its own.
                let is_in_rows = self.value.runs.iter().any(|run| (3..=MAX_SIZE + 2).contains(&run.count));
                let ends_with_key = !is_first && self.value.runs.is_empty()
                    || line.content().trim_end().ends_with([',', ':']);
                self.has_ended = !(is_in_rows && (self.closed < 2 || self.lacks_rows())
                    || ends_with_key && !self.value.key.is_empty());
            }
            (self.line, self.offset) = (self.line + 1, 0);
        }
        self.end_run(false);
        self.has_ended = true;
        Ok(Some(std::mem::take(&mut self.value)).filter(|value| !value.runs.is_empty()))
    }

    fn lacks_rows(&self) -> bool {
        self.value.runs.last().is_some_and(|run| !self.value.runs.len().is_multiple_of(run.count))
    }

    fn may_go_on(&self, line: &Line) -> bool {
        let is_separator = line.content().trim() == ",";
        self.line < self.first_line + MOST_LINES
            && self.value.runs.len() < MOST_RUNS
            && match &line.kind {
                Kind::Header => false,
                Kind::Rule => is_separator,
                Kind::Empty | Kind::Comment => self.depth > 0 || self.lacks_rows(),
                Kind::Record(record) if record.is_packed() => false,
                _ => self.depth > 0 || self.value.runs.is_empty() || line.body().contains(is_bracket),
            }
    }

    /// Reads to the end of the line, or of a value.
    fn read_on(&mut self, line: &Line) -> Result<Option<Value>, Problem> {
        let text = &line.text[..line.content.end];
        while let Some(c) = text[self.offset..].chars().next() {
            let start = self.offset;
            self.offset += c.len_utf8();
            match c {
                '{' if marks_length(&text[start..]).is_some_and(|length| is_marks(text, start, length)) => {
                    self.offset = start + unit_length(&text[start..]);
                    self.add_cell(Span::new(line.number, start..self.offset), true);
                }
                '[' | '{' | '(' => {
                    self.end_run(false);
                    (self.depth, self.opened) = (self.depth + 1, self.opened + 1);
                    if self.depth > DEEPEST {
                        let message = format!("these brackets are past the limit of {DEEPEST} deep");
                        return Err(Problem {
                            kind: ProblemKind::Limit,
                            span: Span::new(line.number, start..self.offset),
                            message,
                        });
                    }
                    if self.closed >= 2 && self.opened >= 2 && self.value.runs.len() >= 3 {
                        return Ok(Some(self.begin_value(String::new())));
                    }
                }
                ']' | '}' | ')' => {
                    self.end_run(true);
                    (self.closed, self.value.is_closed) = (self.closed + 1, true);
                    if self.depth > 0 && self.opened == 0 && c != '}' || self.closed <= 2 {
                        self.value.last_line = self.line;
                    }
                    self.depth = self.depth.saturating_sub(1);
                }
                ';' | '|' => self.end_run(self.depth > 0),
                ',' | ':' | '=' => {}
                _ if is_space(c) => {}
                _ => {
                    let ends_word = |c: char| is_space(c) || "[]{}(),;|:=".contains(c);
                    self.offset = text[start..].find(ends_word).map_or(text.len(), |length| start + length);
                    self.offset = self.offset.max(start + quoted_row_length(&text[start..]).unwrap_or(0));
                    let word = &text[start..self.offset];
                    let is_name = word.contains(char::is_alphabetic)
                        && (self.depth == 0 || !Token::new(word).suits(99));
                    if is_name && text[self.offset..].trim_start().starts_with([':', '=']) {
                        return Ok(Some(self.begin_value(word.trim_matches(is_quote).to_ascii_lowercase())));
                    }
                    self.add_word(word, Span::new(line.number, start..self.offset));
                }
            }
        }
        Ok(None)
    }

    /// Gives the value that has ended.
    fn begin_value(&mut self, key: String) -> Value {
        self.end_run(false);
        (self.closed, self.opened) = (0, 0);
        let next = Value { key, first_line: self.line, last_line: self.line, ..Value::default() };
        std::mem::replace(&mut self.value, next)
    }

    fn add_word(&mut self, word: &str, span: Span) {
        let token = Token::new(word);
        let is_cell = token.suits(99);
        if is_cell || !is_packed_row(word) || !word.contains(is_quote) || self.run.count > 1 {
            return self.add_cell(span, is_cell);
        }
        for (at, unit) in units(word).filter(|(_, unit)| !unit.starts_with(|c| is_quote(c) || is_space(c))) {
            self.add_cell(Span::new(span.line, span.start + at..span.start + at + unit.len()), true);
        }
        self.end_run(true);
    }

    fn add_cell(&mut self, span: Span, is_likely: bool) {
        self.line_of_last_cell = self.line;
        self.run.count += 1;
        self.likely += usize::from(is_likely);
        if self.run.cells.len() < MOST_CELLS {
            self.run.cells.push(span);
        }
    }

    /// Words such as `new int` between the rows are no run.
    fn end_run(&mut self, is_closed: bool) {
        let run = Run { is_closed, ..std::mem::take(&mut self.run) };
        if std::mem::take(&mut self.likely) * 2 > run.count && self.value.runs.len() < MOST_RUNS {
            self.value.runs.push(run);
            self.value.last_line = self.line_of_last_cell;
            (self.closed, self.opened) = (0, 0);
        }
    }
}

fn is_packed_row(word: &str) -> bool {
    let census = Census::of(word.get(..4 * MAX_SIZE).unwrap_or(word));
    (3..=MAX_SIZE + 2).contains(&census.cells())
        && !word.contains(['{', ':'])
        && (census.is_mostly_digits_and_blanks()
            || census.blanks + census.zeros + census.digits >= 2
            || census.small_letters <= usize::from(census.capitals >= 3))
}

/// A row in quotes is one word, even with a separator typed into it.
fn quoted_row_length(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|&c| c == '"' || c == '\'')?;
    let length = 2 + text.bytes().skip(1).take(4 * MAX_SIZE).position(|byte| char::from(byte) == quote)?;
    is_packed_row(&text[..length]).then_some(length)
}

/// Braces with commas in them are a row of an array, unless cells stand beside them.
fn is_marks(text: &str, start: usize, length: usize) -> bool {
    let is_cell = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || ".|_".contains(c));
    let (before, after) = (text[..start].trim_end(), text[start + length..].trim_start());
    let listed = &text[start + 1..start + length - 1];
    if listed.contains(',') && listed.split(',').any(|item| item == "0" || item.len() > 2) {
        return false;
    }
    !listed.contains(',')
        || before.ends_with('}')
        || after.starts_with('{')
        || is_cell(after.trim_start_matches(',').chars().next())
        || (is_cell(before.trim_end_matches(',').chars().next_back())
            && !before.ends_with(char::is_alphabetic))
}
