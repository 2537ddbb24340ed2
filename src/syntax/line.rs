//! What each line looks like by itself.

use std::ops::Range;

use super::Span;
use super::header::Header;
use super::record::Record;
use super::tokens::{Census, Split, is_bar, is_space};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Comment,
    Header,
    /// Part of a frame.
    Rule,
    /// A whole puzzle on one line.
    Record(Record),
    /// Probably a row of a grid; the lines around it decide.
    Row,
    /// A title, or any other words.
    Prose,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    /// With its line end, if it has one.
    pub text: String,
    pub(super) kind: Kind,
    /// The bytes before any remark and the line end.
    content_length: usize,
    pub(super) census: Census,
    words: usize,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let body = without_line_end(&text);
        let content = &body[..remark_start(body).unwrap_or(body.len())];
        let (census, words) = (Census::of(content), Split::Words.tokens(content).count());
        let kind = if body.chars().all(is_space) {
            Kind::Empty
        } else if Header::parse(number, body).is_some() {
            Kind::Header
        } else if content.chars().all(is_space) {
            Kind::Comment
        } else if is_rule(content) {
            Kind::Rule
        } else if let Some(record) = Record::find(content, census, words) {
            Kind::Record(record)
        } else if is_row(content, census, words) {
            Kind::Row
        } else {
            Kind::Prose
        };
        Self { number, content_length: content.len(), kind, census, words, text }
    }

    /// The text without its line end.
    pub fn body(&self) -> &str {
        without_line_end(&self.text)
    }

    /// The column of a byte offset, in characters and counting from 1.
    pub fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }

    pub fn is_empty(&self) -> bool {
        self.kind == Kind::Empty
    }

    /// A comment, a header or a title.
    pub fn is_remark(&self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::Header | Kind::Prose)
    }

    pub fn is_header(&self) -> bool {
        self.kind == Kind::Header
    }

    pub(super) fn content(&self) -> &str {
        &self.text[..self.content_length]
    }

    pub(super) fn width(&self, split: Split) -> usize {
        match split {
            Split::Characters => self.census.total,
            Split::Words => self.words,
        }
    }

    pub(super) fn spans(&self, split: Split, bytes: Range<usize>) -> impl Iterator<Item = Span> {
        let start = bytes.start;
        split
            .tokens(&self.text[bytes])
            .map(move |token| Span::new(self.number, start + token.start..start + token.end))
    }

    pub(super) fn cell_spans(&self, split: Split) -> impl Iterator<Item = Span> {
        self.spans(split, 0..self.content_length)
    }

    /// The content without the space around it.
    pub(super) fn span(&self) -> Span {
        let end = self.content().trim_end_matches(is_space).len();
        Span::new(self.number, end - self.content()[..end].trim_start_matches(is_space).len()..end)
    }
}

fn without_line_end(text: &str) -> &str {
    text.trim_end_matches(['\n', '\r'])
}

/// `#`, `//` or `;` opens a comment at the start of a line. After cells, `#` or `//` needs a space before it
/// and a word after it, so that a mistyped cell is marked where it is.
fn remark_start(body: &str) -> Option<usize> {
    let indent = body.len() - body.trim_start_matches(is_space).len();
    if ["#", "//", ";"].iter().any(|mark| body[indent..].starts_with(mark)) {
        return Some(indent);
    }
    let start = [" #", "\t#", " //", "\t//"].iter().filter_map(|mark| body.find(mark)).min()?;
    let after = body[start + 1..].trim_start_matches(['#', '/']);
    let is_more_cells = after.split(|c| is_space(c) || is_bar(c)).all(|word| word.chars().count() <= 1);
    (!is_more_cells).then_some(start)
}

fn is_rule(content: &str) -> bool {
    let is_stroke =
        |c: char| matches!(c, '-' | '=' | '+') || (('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c));
    let (mut strokes, mut corners, mut others) = (0, 0, 0);
    for c in content.chars().filter(|&c| !is_space(c) && !is_bar(c)) {
        match c {
            _ if is_stroke(c) => strokes += 1,
            '.' | ':' | '\'' | '*' => corners += 1,
            _ => others += 1,
        }
    }
    corners + others == 0 || (others <= 1 && strokes >= 3 && strokes > corners)
}

fn is_row(content: &str, census: Census, words: usize) -> bool {
    census.is_mostly_digits_and_blanks() || is_lettered_row(content, census, words)
}

/// Unlike prose, a row of letters comes in even groups and hardly repeats a letter.
fn is_lettered_row(content: &str, census: Census, words: usize) -> bool {
    let letters =
        content.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase() - b'A');
    let used = letters.fold(0_u32, |used, letter| used | 1 << letter);
    let has_marks = content.contains('{');
    let repeats = census.letters().saturating_sub(used.count_ones() as usize);
    let group = (census.total + words / 2) / words.max(1);
    let even_groups = Split::Words.tokens(content).filter(|word| word.len() == group).count();
    census.total >= 4
        && census.could_be_lettered_cells()
        && repeats <= (census.letters() / 3).max(census.blanks)
        && (has_marks || even_groups * 3 >= words * 2)
        && (census.total >= 9 || used >> census.total == 0)
}
