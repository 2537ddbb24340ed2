//! Gathers lexemes into runs, and runs into values. It trusts no bracket to have its partner.

use std::collections::VecDeque;
use std::ops::Range;

use model::MAX_SIZE;

use super::lexemes::{self, LARGEST_CELL, Lexeme, SHORTEST_RUN, is_packed_row};
use super::run::{MOST_CELLS, Run, WIDEST_ROW};
use crate::find::solutions::Naming;
use crate::lex::chars::{Census, is_bracket, is_quote};
use crate::lex::cut::SEPARATORS_IN_A_ROW;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::lex::{FEWEST_VOTERS, NEAR, most_common};
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

const DEEPEST: usize = 32;
/// Two of the largest grids, each with rows too many.
const MOST_RUNS: usize = 2 * (MAX_SIZE + NEAR);
/// Room for the cells and the givens of the largest grid, one to a line.
pub(super) const MOST_LINES: usize = 2 * MOST_CELLS + 4 * MOST_RUNS;

/// The runs from one key or grid to the next.
#[derive(Clone, Default)]
pub(super) struct Value {
    /// In small letters, without quotes or a number at its end.
    pub key: String,
    pub naming: Naming,
    /// Tells apart the objects that keys belong to.
    pub owner: usize,
    /// The number of the line where it begins.
    pub line: usize,
    pub runs: Vec<Run>,
    pub is_closed: bool,
    /// Whether it has more runs than these. Those that are left over go back to the scanner.
    pub is_cut_short: bool,
}

struct Bracket {
    mark: char,
    line: usize,
    id: usize,
    /// What the key before this bracket says of it, or else what is said of the brackets around it.
    naming: Naming,
}

#[derive(Default)]
pub(super) struct Scanner {
    /// Indices into the lines.
    first_line: usize,
    pub line: usize,
    pub last_line: usize,
    offset: usize,
    reads_comments: bool,
    has_ended: bool,
    open: Vec<Bracket>,
    brackets_seen: usize,
    outermost_owner: usize,
    value: Value,
    finished: VecDeque<Value>,
    run: Run,
    /// How many words of the run look like cells.
    likely: usize,
    /// The brackets since the last run, which are `]][[` between two grids.
    closed: usize,
    opened: usize,
    /// Whether the last run ended without a bracket of its own.
    is_bare: bool,
}

impl Scanner {
    pub fn new(line: usize, reads_comments: bool) -> Self {
        Self { first_line: line, line, last_line: line + MOST_LINES, reads_comments, ..Self::default() }
    }

    pub fn put_back(&mut self, runs: Vec<Run>) {
        self.value.runs.splice(..0, runs);
    }

    pub fn next_value(&mut self, lines: &mut dyn Lines) -> Result<Option<Value>, Problem> {
        while !self.has_ended && self.finished.is_empty() {
            let is_begun = self.line == self.first_line || self.offset > 0;
            let Some(line) = lines.get(self.line).filter(|line| is_begun || self.may_go_on(line)) else {
                break;
            };
            let may_be_a_row = || {
                line.census.is_mostly_digits_and_blanks()
                    || line.code().trim_end_matches([',', ' ']).ends_with(is_quote)
                    || line.text.matches(',').count() >= SEPARATORS_IN_A_ROW
            };
            if line.kind != Kind::Comment || (self.reads_comments && may_be_a_row()) {
                while let Some((lexeme, bytes)) =
                    lexemes::next(line.code(), &mut self.offset, self.open.last().map(|bracket| bracket.mark))
                {
                    self.take(lexeme, line, bytes)?;
                    if let Some(value) = self.finished.pop_front().or_else(|| self.cut_short()) {
                        return Ok(Some(value));
                    }
                }
            }
            if self.open.is_empty() {
                self.end_run(false);
                self.has_ended = !self.goes_on_outside_brackets(line);
            }
            (self.line, self.offset) = (self.line + 1, 0);
        }
        if self.finished.is_empty() {
            self.end_run(false);
            self.has_ended = true;
            self.finished
                .extend(Some(std::mem::take(&mut self.value)).filter(|value| !value.runs.is_empty()));
        }
        Ok(self.finished.pop_front())
    }

    fn cut_short(&mut self) -> Option<Value> {
        let runs = (self.value.runs.len() >= MOST_RUNS).then(|| std::mem::take(&mut self.value.runs))?;
        Some(Value {
            runs,
            is_cut_short: true,
            is_closed: self.value.is_closed || !self.open.is_empty(),
            ..self.value.clone()
        })
    }

    /// Whether the value goes on after its brackets have closed, as rows do that have no outer brackets.
    fn goes_on_outside_brackets(&self, line: &Line) -> bool {
        let runs = &self.value.runs;
        // A bracket typed into the first row of a 4x4 leaves two short runs.
        let is_in_halves = matches!(&**runs, [start, rest]
            if !rest.is_opened && (SHORTEST_RUN..=SHORTEST_RUN + 1).contains(&(start.count + rest.count)));
        let is_in_rows = runs.iter().any(|run| (SHORTEST_RUN..=WIDEST_ROW).contains(&run.count));
        let awaits_value = self.line != self.first_line && self.value.runs.is_empty()
            || line.code().trim_end().ends_with([',', ':']);
        is_in_halves
            || (is_in_rows && (self.closed < 2 || self.lacks_rows()))
            || (awaits_value && !self.value.key.is_empty())
    }

    fn lacks_rows(&self) -> bool {
        let rows = self.value.runs.iter().skip_while(|run| run.count < SHORTEST_RUN).count();
        let counts = self.value.runs.iter().rev().map(|run| run.count).filter(|&count| count >= SHORTEST_RUN);
        most_common(&counts.take(FEWEST_VOTERS).collect::<Vec<_>>())
            .is_some_and(|width| !rows.is_multiple_of(width))
    }

    fn may_go_on(&self, line: &Line) -> bool {
        let is_inside = !self.open.is_empty();
        self.line < self.last_line
            && match &line.kind {
                Kind::Header => false,
                Kind::Divider => line.content().trim() == "," || (has_brackets(line) && self.lacks_rows()),
                Kind::Empty | Kind::Comment => is_inside || self.lacks_rows(),
                Kind::Record(record) if record.is_packed() => line.text[..record.bytes.start].contains(']'),
                _ if self.is_bare && self.lacks_rows() && line.code().trim_start().starts_with(is_quote) => {
                    true
                }
                _ => is_inside || self.value.runs.is_empty() || has_brackets(line),
            }
    }

    fn take(&mut self, lexeme: Lexeme, line: &Line, bytes: Range<usize>) -> Result<(), Problem> {
        // A bracket typed into a record is a slip in that record.
        if matches!(&line.kind, Kind::Record(record) if record.is_packed() && record.bytes.contains(&bytes.start))
        {
            return Ok(());
        }
        let (text, span) = (&line.text[bytes.clone()], Span::new(line.number, bytes));
        match lexeme {
            Lexeme::Open(mark) => self.open(mark, span)?,
            Lexeme::Close(mark) => self.close(mark, span.line),
            Lexeme::Element => {
                self.name(text, span.line);
                self.open('<', span)?;
            }
            Lexeme::EndTag if self.is_in_element() => self.close('>', span.line),
            Lexeme::EndTag | Lexeme::Tag if self.open.is_empty() => self.begin_value(span.line),
            Lexeme::EndTag | Lexeme::Tag => {}
            Lexeme::InnerList if self.value.runs.is_empty() => {}
            Lexeme::InnerList => self.begin_value(span.line),
            Lexeme::Comma => self.run.ends_in_comma = true,
            Lexeme::RowEnd if self.open.is_empty() => self.end_run(false),
            Lexeme::RowEnd => self.end_bare_row(),
            Lexeme::Key => self.name(text, span.line),
            Lexeme::Word => self.add_word(text, span),
        }
        Ok(())
    }

    fn is_in_element(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.mark == '<')
    }

    fn open(&mut self, mark: char, span: Span) -> Result<(), Problem> {
        self.end_run(false);
        if self.open.len() == DEEPEST {
            return Err(Problem::limit(span, format!("these brackets are past the limit of {DEEPEST} deep")));
        }
        (self.opened, self.brackets_seen) = (self.opened + 1, self.brackets_seen + 1);
        // What stands before a list of lists is another argument of the call.
        if (self.closed, self.opened) == (0, 2)
            && matches!(&*self.value.runs, [only] if only.ends_in_comma && !only.is_closed && only.count <= WIDEST_ROW)
        {
            self.value.runs.clear();
        }
        self.open.push(Bracket { mark, line: span.line, id: self.brackets_seen, naming: self.value.naming });
        Ok(())
    }

    fn close(&mut self, mark: char, line: usize) {
        self.end_run(true);
        if let Some(run) = self.value.runs.last_mut().filter(|_| self.opened == 0) {
            run.closed_on
                .iter_mut()
                .skip(self.closed + usize::from(self.is_bare))
                .for_each(|end| *end = line);
        }
        (self.closed, self.value.is_closed) = (self.closed + 1, true);
        match self.open.pop() {
            Some(object)
                if object.id == self.value.owner
                    && matches!((object.mark, mark), ('{', '}') | ('<', '>')) =>
            {
                self.begin_value(line);
            }
            None if mark == '}' => {
                self.brackets_seen += 1;
                self.outermost_owner = self.brackets_seen;
            }
            _ => {}
        }
    }

    /// Keys that differ only in their number, and tags of one name, may each hold a row of the same grid.
    fn name(&mut self, key: &str, line: usize) {
        let stem =
            key.trim_matches(is_quote).trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
        let is_next_row =
            stem == self.value.key && (key.starts_with('<') || key.contains(|c: char| c.is_ascii_digit()));
        if !is_next_row || self.value.runs.is_empty() {
            self.begin_value(line);
            let naming = Naming::of(key);
            self.value.naming = if naming > self.value.naming { naming } else { self.value.naming };
            self.value.key = stem;
        }
    }

    fn begin_value(&mut self, line: usize) {
        self.end_run(false);
        (self.closed, self.opened) = (0, 0);
        let (owner, naming) = self
            .open
            .last()
            .map_or((self.outermost_owner, Naming::Other), |around| (around.id, around.naming));
        let ended = std::mem::replace(&mut self.value, Value { owner, naming, line, ..Value::default() });
        self.finished.push_back(ended);
    }

    fn add_word(&mut self, word: &str, span: Span) {
        let (token, is_first) = (Token::new(word), self.run.count == 0);
        // In quotes, `12.` is no float but a row that lacks a cell.
        let is_cell = token.suits(LARGEST_CELL) && (token.quote.is_none() || token.fraction != ".");
        // Without quotes, a shorter word or one with a single dot is more likely a number.
        let is_bare_row = is_first
            && word.len() == 9
            && self.open.last().is_some_and(|list| list.mark == '[')
            && (self.is_bare || word.matches('.').count() != 1);
        let is_delimited = word.contains(is_quote) || is_bare_row || self.is_in_element();
        // Skip a `+` that joins strings, and a whole grid in one word, which is read as a record.
        if is_first
            && ((self.is_bare && word == "+") || (is_delimited && Census::of(word).cells() > WIDEST_ROW))
        {
            return;
        }
        // Lisp has the name of a call inside its bracket.
        let is_in_call = self.opened > 0 && self.open.last().is_some_and(|bracket| bracket.mark == '(');
        if is_first
            && is_in_call
            && !is_cell
            && !is_delimited
            && Census::of(word).small_letters >= SHORTEST_RUN
        {
            return;
        }
        self.begin_run(span.line);
        if is_cell || !is_delimited || self.run.count > 1 || !is_packed_row(word) {
            self.run.add(span, &token);
            self.likely += usize::from(is_cell);
            return;
        }
        self.run.add_packed(word, span);
        self.likely = self.run.count;
        // Groups of cells in an element are one row.
        if word.contains(is_quote) || is_bare_row {
            (self.run.is_opened, self.run.opened_on) = (true, [span.line, self.run.opened_on[0]]);
            self.end_bare_row();
        }
    }

    fn begin_run(&mut self, line: usize) {
        if self.run.count == 0 {
            let mut fresh = self.open.iter().rev().take(self.opened).map(|bracket| bracket.line);
            let own = fresh.next().unwrap_or(line);
            (self.run.is_opened, self.run.opened_on) = (self.opened > 0, [own, fresh.next().unwrap_or(own)]);
        }
    }

    fn end_bare_row(&mut self) {
        let has_cells = self.run.count > 0;
        self.end_run(true);
        self.is_bare |= has_cells;
    }

    /// Words such as `new int` between the rows are no run.
    fn end_run(&mut self, is_closed: bool) {
        let run = Run { is_closed, ..std::mem::take(&mut self.run) };
        if std::mem::take(&mut self.likely) * 2 <= run.count {
            return;
        }
        if self.has_ended_a_grid() {
            let runs = std::mem::take(&mut self.value.runs);
            self.finished.push_back(Value { runs, ..self.value.clone() });
            (self.value.line, self.value.is_closed) = (run.opened_on[1], false);
        }
        self.value.runs.push(run);
        (self.closed, self.opened, self.is_bare) = (0, 0, false);
    }

    fn has_ended_a_grid(&self) -> bool {
        let has_closed_them = self.closed >= 2 || (self.is_bare && self.closed > 0 && self.opened > 0);
        let has_ended_rows = has_closed_them
            && self.value.runs.len() >= SHORTEST_RUN
            && (self.opened >= 2 || !self.lacks_rows());
        has_ended_rows || (self.opened > 0 && self.value.runs.last().is_some_and(Run::is_flat_grid))
    }
}

pub(super) fn has_brackets(line: &Line) -> bool {
    line.code().contains(is_bracket) || line.code().contains("</")
}
