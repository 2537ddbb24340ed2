//! What each line looks like by itself.

use std::ops::Range;

use super::Span;
use super::chars::{Census, is_bar, is_blank, is_space, is_stroke, plain};
use super::find::{Cut, Record};
use super::header::Header;
use super::token::is_blank_word;

/// A longer line is no row, whatever it holds.
const LONGEST_ROW: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Comment,
    Header,
    /// Part of a frame, or a row of nothing but dashes or empty fields; the lines around it decide.
    Rule,
    /// A whole puzzle on one line.
    Record(Record),
    /// Probably a row of a grid.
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
    /// The bytes that may be cells: not a byte order mark, a `name =` before them or a remark after them.
    pub(super) content: Range<usize>,
    pub(super) census: Census,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let body = without_line_end(&text);
        let remark = remark_start(body);
        let is_comment = remark.is_some_and(|start| body[..start].chars().all(is_space));
        // A comment keeps its content, in case it is a row with a slip at its start.
        let end = remark.filter(|_| !is_comment).unwrap_or(body.len());
        let content = content_start(&body[..end])..end;
        let cells = &body[content.clone()];
        let census = Census::of(cells);
        let kind = if body.chars().all(is_space) {
            Kind::Empty
        } else if Header::parse(number, body).is_some() {
            Kind::Header
        } else if is_comment && !is_mistyped_record(cells) {
            Kind::Comment
        } else if is_rule(cells, census) {
            Kind::Rule
        } else if let Some(record) = Record::find(&body[..end]) {
            Kind::Record(record)
        } else if cells.len() <= LONGEST_ROW && is_row(cells, census) {
            Kind::Row
        } else {
            Kind::Prose
        };
        Self { number, text, kind, content, census }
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
        &self.text[self.content.clone()]
    }

    pub(super) fn could_be_a_row(&self) -> bool {
        self.text.len() <= LONGEST_ROW && self.kind != Kind::Header
    }

    /// The one character that the line repeats, apart from spaces and bars.
    pub(super) fn filling(&self) -> Option<char> {
        let mut chars = self.content().chars().filter(|&c| !is_space(c) && !is_bar(c)).map(plain);
        chars.next().filter(|&first| chars.all(|c| c == first))
    }

    /// The line without its remark and the space around it.
    pub(super) fn span(&self) -> Span {
        let text = self.text[..self.content.end].trim_end_matches(is_space);
        Span::new(self.number, text.len() - text.trim_start_matches(is_space).len()..text.len())
    }

    /// The length of a byte order mark, which no edit may touch.
    pub fn start(&self) -> usize {
        self.text.len() - self.text.trim_start_matches('\u{feff}').len()
    }
}

fn without_line_end(text: &str) -> &str {
    text.trim_end_matches(['\n', '\r'])
}

fn content_start(text: &str) -> usize {
    let is_name = |name: &str| name.trim().len() >= 2 && name.trim_start().starts_with(char::is_alphabetic);
    match text.split_once(" = ") {
        Some((name, _)) if is_name(name) && !Census::of(name).is_mostly_digits_and_blanks() => name.len() + 2,
        _ => text.len() - text.trim_start_matches('\u{feff}').len(),
    }
}

/// `#`, `//` or `;` opens a comment at the start of a line. After cells, `//` or `#` needs a space before it,
/// and `#` a word after it, so that a mistyped cell is marked where it is.
fn remark_start(body: &str) -> Option<usize> {
    let indent = body.len() - body.trim_start_matches(is_space).len();
    let rest = &body[indent..];
    let is_fields = || rest.matches(';').count() >= 3 && is_row(rest, Census::of(rest));
    if rest.starts_with('#') || rest.starts_with("//") || (rest.starts_with(';') && !is_fields()) {
        return Some(indent);
    }
    let opens_remark = |&at: &usize| {
        body[..at].ends_with([' ', '\t']) && (body[at..].starts_with("//") || body[at..].starts_with('#'))
    };
    let start = memchr::memchr2_iter(b'#', b'/', body.as_bytes()).find(opens_remark)?;
    let has_word = || {
        body[start..].split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && !is_blank_word(word))
    };
    (body[start..].starts_with("//") || has_word()).then_some(start - 1)
}

/// A comment mark in place of the first cell. Before all the cells, it comments the puzzle out.
fn is_mistyped_record(comment: &str) -> bool {
    let comment = comment.trim_start_matches(is_space);
    comment.starts_with(['#', ';'])
        && !comment[1..].starts_with(is_space)
        && (Record::find(&comment[1..]).or_else(|| Some(Record::find_4x4(&comment[1..])?.0)))
            .is_some_and(|record| record.bytes.start == 0 && record.lacks_one_cell())
}

fn is_rule(content: &str, census: Census) -> bool {
    if census.digits + census.zeros + census.letters() > 1 {
        return false;
    }
    let (mut strokes, mut corners, mut others) = (0, 0, 0);
    for c in content.chars().map(plain) {
        match c {
            ' ' | '\t' | '|' | ',' | ';' => {}
            '+' | '\u{2500}'..='\u{257f}' => strokes += 1,
            _ if is_stroke(c) => strokes += 1,
            '.' | ':' | '\'' | '*' | '`' | '/' | '\\' => corners += 1,
            _ => others += 1,
        }
    }
    // A value among dashes alone may be a row whose blanks they are.
    let may_be_row = corners == 0 && census.blanks == strokes && census.cells() == strokes + 1;
    corners + others == 0 || (others <= 1 && strokes >= 3 && strokes > corners && !may_be_row)
}

fn is_row(content: &str, census: Census) -> bool {
    census.is_mostly_digits_and_blanks() || is_lettered_row(content, census)
}

/// Unlike prose, a row of letters comes in even groups and hardly repeats a letter.
fn is_lettered_row(content: &str, census: Census) -> bool {
    if content.len() > LONGEST_ROW {
        return false;
    }
    let words: Vec<_> = Cut::loose_words(content).map(|word| &content[word]).collect();
    let nulls = words.iter().filter(|word| word.len() > 2 && is_blank_word(word)).count();
    let is_barred = content.chars().filter(|&c| is_bar(c) || matches!(c, ',' | ';' | '\t')).count() >= 3;
    let letters = content.bytes().filter(|&byte| byte.is_ascii_alphabetic() && !is_blank(byte.into()));
    let used = letters.fold(0_u32, |used, letter| used | 1 << (letter.to_ascii_uppercase() - b'A'));
    let (cells, blanks) = (census.cells(), census.blanks + census.zeros);
    let repeats = census.letters().saturating_sub(used.count_ones() as usize);
    let group = (cells + words.len() / 2) / words.len().max(1);
    let even_groups = words.iter().filter(|word| word.chars().count() == group).count();
    let has_cell_letters = census.could_be_lettered_cells() && repeats <= (census.letters() / 3).max(blanks);
    nulls >= 2
        || (has_cell_letters && is_barred && (1..=5).contains(&group) && content.contains(is_bar))
        || (has_cell_letters && is_barred && group == 1)
        || (has_cell_letters
            && cells >= 4
            && (content.contains('{') || even_groups * 3 >= words.len() * 2)
            && (cells >= 9
                || (used >> cells).count_ones() <= u32::from(blanks > 0 || content.contains(is_bar))))
}
