//! What each line looks like by itself.

use std::ops::Range;

use super::chars::{Census, is_bar, is_space, plain};
use super::header::Header;
use super::looks::{LONGEST_ROW, is_divider, is_row};
use super::record::Record;
use super::remark::{content, remark_start};
use crate::Span;
use crate::notes::NoteKind;
use crate::text::lines::without_line_end;

/// In bytes.
const STRIDE: usize = 1024;
/// The text of a wall: a code point that Unicode keeps for a program's own use.
pub(crate) const WALL: &str = "\u{fdd0}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Empty,
    Comment,
    Header,
    /// Part of a frame, or a row of nothing but dashes or empty fields; the lines around it decide.
    Divider,
    /// A whole puzzle on one line.
    Record(Record),
    /// Probably a row of a grid.
    Row,
    /// A title, or any other words.
    Prose,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    /// With its line end, if it has one.
    pub text: String,
    pub(crate) kind: Kind,
    /// The bytes that may be cells: not a byte order mark, a `name =` or a tag around them, or a remark after them.
    pub(crate) content: Range<usize>,
    /// Where a remark after other text begins, or else the line ends.
    code_end: usize,
    /// The characters up to the end of each whole [`STRIDE`], so that a column in a long line is quick to find.
    char_counts: Vec<usize>,
    pub(crate) census: Census,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let body = Some(without_line_end(&text)).filter(|&body| body != WALL).unwrap_or_default();
        let remark = remark_start(body);
        let is_comment = remark.is_some_and(|start| body[..start].chars().all(is_space));
        // A comment keeps its content, in case it is a row with a slip at its start.
        let end = remark.filter(|_| !is_comment).unwrap_or(body.len());
        let content = content(&body[..end]);
        let cells = &body[content.clone()];
        let census = Census::of(cells);
        let kind = if body.chars().all(is_space) {
            Kind::Empty
        } else if Header::parse(body).is_some() {
            Kind::Header
        } else if is_comment && !is_mistyped_record(cells) {
            Kind::Comment
        } else if is_divider(cells, census) {
            Kind::Divider
        } else if let Some(record) = Record::find(&body[..end]) {
            Kind::Record(record)
        } else if cells.len() <= LONGEST_ROW && is_row(cells, census) {
            Kind::Row
        } else {
            Kind::Prose
        };
        let strides = text.as_bytes().chunks_exact(STRIDE).map(char_count);
        let char_counts =
            strides.scan(0, |total, count| Some(std::mem::replace(total, *total + count) + count)).collect();
        Self { number, char_counts, text, kind, content, code_end: end, census }
    }

    /// Reads a line that has the same pattern as this one. For a packed record, the analysis of this line is reused.
    pub(crate) fn repeated(&self, number: usize, text: String) -> Self {
        if !matches!(&self.kind, Kind::Record(record) if record.is_packed()) {
            return Self::new(number, text);
        }
        let (kind, content, char_counts) =
            (self.kind.clone(), self.content.clone(), self.char_counts.clone());
        Self { number, census: Census::of(&text[content.clone()]), text, kind, content, char_counts, ..*self }
    }

    /// The line as it would be if only these bytes could be cells.
    pub(crate) fn part(&self, content: Range<usize>) -> Self {
        let (cells, census) = (&self.text[content.clone()], Census::of(&self.text[content.clone()]));
        let kind = match () {
            () if is_divider(cells, census) => Kind::Divider,
            () if is_row(cells, census) => Kind::Row,
            () => Kind::Prose,
        };
        Self { kind, content, census, ..self.clone() }
    }

    /// The text without a remark at its end.
    pub fn code(&self) -> &str {
        &self.text[..self.code_end]
    }

    /// The text without its line end.
    pub fn body(&self) -> &str {
        without_line_end(&self.text)
    }

    /// The column of a byte offset, in characters and counting from 1.
    pub fn column(&self, offset: usize) -> usize {
        let before = (offset / STRIDE).checked_sub(1).map_or(0, |last| self.char_counts[last]);
        before + char_count(&self.text.as_bytes()[offset / STRIDE * STRIDE..offset]) + 1
    }

    pub fn is_empty(&self) -> bool {
        self.kind == Kind::Empty
    }

    /// A wall stands for a line of Markdown. It is an empty line to the text below it, and the end of the text above.
    pub fn is_wall(&self) -> bool {
        self.is_empty() && self.text.starts_with(WALL)
    }

    /// A comment, a header or a title.
    pub fn is_remark(&self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::Header | Kind::Prose)
    }

    pub fn is_comment(&self) -> bool {
        self.kind == Kind::Comment
    }

    pub fn is_divider(&self) -> bool {
        self.kind == Kind::Divider
    }

    pub fn is_header(&self) -> bool {
        self.kind == Kind::Header
    }

    pub(crate) fn header(&self) -> Option<Header<'_>> {
        self.is_header().then(|| Header::parse(self.body()))?
    }

    /// Whether this is a header with the key, in any case.
    pub fn has_key(&self, key: &str) -> bool {
        self.value_of(key).is_some()
    }

    pub fn value_of(&self, key: &str) -> Option<&str> {
        self.header().filter(|header| header.is(key)).map(|header| header.value)
    }

    /// Whether this is a `givens` header that locks its puzzle, or is meant to.
    pub fn is_lock(&self) -> bool {
        self.header().is_some_and(|header| header.is_lock())
    }

    /// Whether this is a header that states a rule on cells, known or not.
    pub(crate) fn is_rule(&self) -> bool {
        self.header().is_some_and(|header| {
            header.is_surely_a_rule()
                || header.is_unknown_rule()
                || header.is_surely_code()
                || header.is_presentation()
                || header.is_footprint()
        })
    }

    /// Whether this is a header that changes how the grid below it is read, or that names its cells.
    pub(crate) fn is_drawing(&self) -> bool {
        self.header().is_some_and(|header| header.cosmetic_form().is_some())
    }

    /// Of a header's key.
    pub fn key_span(&self) -> Option<Span> {
        Some(Span::new(self.number, self.header()?.key_bytes()))
    }

    pub fn is_binding_header(&self) -> bool {
        self.header().is_some_and(|header| header.is_binding())
    }

    /// Whether it is a header of a player's colours, corner marks, pen or time.
    pub(crate) fn is_notes(&self) -> bool {
        self.header().is_some_and(|header| header.note_kind().is_some())
    }

    /// The same without the colours, which a setter may have meant as part of the puzzle.
    pub fn is_work(&self) -> bool {
        self.header().and_then(|header| header.note_kind()).is_some_and(|kind| kind != NoteKind::Colors)
    }

    /// Below an empty `rules` header, such lines are the rules.
    pub(crate) fn may_be_prose(&self) -> bool {
        self.header().is_none_or(|header| !header.is_binding() && !header.is_credit())
    }

    pub(crate) fn content(&self) -> &str {
        &self.text[self.content.clone()]
    }

    pub(crate) fn could_be_a_row(&self) -> bool {
        self.text.len() <= LONGEST_ROW && self.kind != Kind::Header
    }

    /// The one character that the line repeats, apart from spaces and bars.
    pub(crate) fn filling(&self) -> Option<char> {
        let mut chars = self.content().chars().filter(|&c| !is_space(c) && !is_bar(c)).map(plain);
        chars.next().filter(|&first| chars.all(|c| c == first))
    }

    /// The line without its remark and the space around it.
    pub(crate) fn span(&self) -> Span {
        let text = self.text[..self.content.end].trim_end_matches(is_space);
        Span::new(self.number, text.len() - text.trim_start_matches(is_space).len()..text.len())
    }

    /// The length of a byte order mark, which no edit may touch.
    pub fn start(&self) -> usize {
        self.text.len() - self.text.trim_start_matches('\u{feff}').len()
    }
}

/// The bytes that begin a character.
fn char_count(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| !(0x80..0xc0).contains(&byte)).count()
}

/// Whether a `#` or `;` was typed over the first cell of a one-line puzzle. Typed before that cell, it makes a comment.
fn is_mistyped_record(comment: &str) -> bool {
    let comment = comment.trim_start_matches(is_space);
    comment.starts_with(['#', ';'])
        && !comment[1..].starts_with(is_space)
        && (Record::find(&comment[1..]).or_else(|| Some(Record::find_4x4(&comment[1..])?.0)))
            .is_some_and(|record| record.bytes.start == 0 && record.lacks_one_cell())
}
