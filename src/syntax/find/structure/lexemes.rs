//! The pieces of structured text, in any language: JSON, YAML, XML or an array literal.

use std::ops::Range;

use model::MAX_SIZE;

use crate::lex::NEAR;
use crate::lex::chars::{Census, is_quote, is_space, marks_length};
use crate::lex::remark::tag_length;
use crate::lex::token::Token;

/// A row of the largest grid, in characters of four bytes.
const LONGEST_QUOTED_ROW: usize = 4 * MAX_SIZE;
/// How far the end of an element or of a comment is looked for. It keeps a long line linear.
const LONGEST_ELEMENT: usize = 4096;
/// Any number of two digits may be meant as a cell.
pub(super) const LARGEST_CELL: usize = 99;
/// A row of a 4x4 that lacks a cell. Shorter runs are sizes or other arguments.
pub(super) const SHORTEST_RUN: usize = 3;
const ESCAPED_QUOTES: [&str; 4] = ["&quot;", "&#34;", "&#39;", "&apos;"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lexeme {
    Open(char),
    Close(char),
    /// The name, after its `<`, of an element that ends on the same line.
    Element,
    EndTag,
    /// Any other tag.
    Tag,
    /// The dashes of a list within a list.
    InnerList,
    Comma,
    RowEnd,
    Key,
    /// A value, a name or pencil marks.
    Word,
}

/// The next lexeme from `offset`, which moves past it. `around` is the innermost open bracket.
pub(super) fn next(text: &str, offset: &mut usize, around: Option<char>) -> Option<(Lexeme, Range<usize>)> {
    loop {
        let (start, rest) = (*offset, &text[*offset..]);
        let c = rest.chars().next()?;
        let marks = marks_length(rest).filter(|&length| is_marks(text, start, length));
        let dashes = if start == 0 { list_dashes(text) } else { "" };
        let (lexeme, length) = match (c, marks, tag_length(rest), unspoken_length(rest)) {
            _ if !dashes.is_empty() => (dashes.matches('-').nth(1).map(|_| Lexeme::InnerList), dashes.len()),
            (_, Some(length), ..) => (Some(Lexeme::Word), length),
            (_, _, Some(length), _) => {
                *offset += length;
                let name = &rest[..rest.find([' ', '>']).unwrap_or(length)];
                return Some((tag(name, &rest[..length], &rest[length..]), start..start + name.len()));
            }
            (.., Some(length)) => (None, length),
            ('[' | '{' | '(', ..) => (Some(Lexeme::Open(c)), 1),
            (']' | '}' | ')', ..) => (Some(Lexeme::Close(c)), 1),
            (';' | '|', ..) => (Some(Lexeme::RowEnd), 1),
            (',', ..) => (Some(Lexeme::Comma), 1),
            _ if is_space(c) || c == ':' || c == '=' => (None, c.len_utf8()),
            _ => {
                let (word, after) = rest.split_at(word_length(rest));
                (Some(if is_key(word, after, around) { Lexeme::Key } else { Lexeme::Word }), word.len())
            }
        };
        *offset += length;
        if let Some(lexeme) = lexeme {
            return Some((lexeme, start..*offset));
        }
    }
}

/// The dashes that begin an item of a YAML list, if a bracket or a quote follows them.
fn list_dashes(line: &str) -> &str {
    let item = line.trim_start_matches([' ', '-']);
    let dashes = &line[..line.len() - item.len()];
    if dashes.ends_with("- ") && item.starts_with(|c| is_quote(c) || c == '[' || c == '{') {
        dashes
    } else {
        ""
    }
}

/// What says nothing of the cells: an escaped or a triple quote, a comment, or MATLAB's dots that continue a line.
fn unspoken_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'&', ..] => ESCAPED_QUOTES.iter().find(|quote| text.starts_with(*quote)).map(|quote| quote.len()),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some(3),
        [b'/', b'*', rest @ ..] => find_near(rest, b"*/").map(|end| end + 4),
        [b'.', b'.', b'.', ..] => text[3..].trim_start().is_empty().then_some(3),
        _ => None,
    }
}

fn find_near(text: &[u8], wanted: &[u8]) -> Option<usize> {
    memchr::memmem::find(&text[..text.len().min(LONGEST_ELEMENT)], wanted)
}

fn tag(name: &str, whole: &str, after: &str) -> Lexeme {
    let has_end = || find_near(after.as_bytes(), format!("</{}>", &name[1..]).as_bytes()).is_some();
    match () {
        () if name.starts_with("</") => Lexeme::EndTag,
        () if !whole.ends_with("/>") && has_end() => Lexeme::Element,
        () => Lexeme::Tag,
    }
}

/// A row in quotes is one word, even with a separator typed into it.
fn word_length(text: &str) -> usize {
    let ends_word = |&(at, c): &(usize, char)| {
        is_space(c)
            || "[]{}(),;|:=".contains(c)
            || (at > 0
                && (tag_length(&text[at..]).is_some()
                    || ("&\"'".contains(c) && unspoken_length(&text[at..]).is_some())))
    };
    let quoted_row = || {
        let quote = text.bytes().next().filter(|&byte| byte == b'"' || byte == b'\'')?;
        let length = 2 + text.bytes().skip(1).take(LONGEST_QUOTED_ROW).position(|byte| byte == quote)?;
        is_packed_row(&text[..length]).then_some(length)
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at).max(quoted_row().unwrap_or(0))
}

/// Whether a word is a key, as in `grid: [...]`. In a list, a word that could be a cell is a key only before a bracket.
fn is_key(word: &str, after: &str, around: Option<char>) -> bool {
    let is_inside = around.is_some_and(|bracket| bracket != '{' || !word.starts_with(is_quote));
    let is_name =
        || word.contains(char::is_alphabetic) && !(is_inside && Token::new(word).suits(LARGEST_CELL));
    let value = after.trim_start().strip_prefix([':', '=']);
    // A stray colon, as in `nu:ll` or `null:,`, does not make a key.
    let is_slip = |value: &str| {
        around.is_some()
            && !word.contains(is_quote)
            && value.starts_with(|c: char| c.is_alphabetic() || ",]}".contains(c))
    };
    value.is_some_and(|value| (is_name() && !is_slip(value)) || value.trim_start().starts_with('['))
}

pub(super) fn is_packed_row(word: &str) -> bool {
    let census = Census::of(word.get(..LONGEST_QUOTED_ROW).unwrap_or(word));
    // A word with a colon is a time or a key, unless it is a short row with a typo. A longer row is cut at the colon
    // and joined later.
    let is_too_short_to_cut =
        census.cells() <= SHORTEST_RUN + 1 && census.blanks > 0 && census.small_letters <= 1;
    (SHORTEST_RUN..=MAX_SIZE + NEAR).contains(&census.cells())
        && !(word.contains('{') && word.contains('}'))
        && (!word.contains(':') || is_too_short_to_cut)
        && (census.is_mostly_digits_and_blanks()
            || census.blanks + census.zeros + census.digits >= 2
            || census.small_letters <= usize::from(census.capitals + census.blanks >= SHORTEST_RUN))
}

/// Braces with commas in them are a row of an array, unless cells stand beside them.
fn is_marks(text: &str, start: usize, length: usize) -> bool {
    let is_cell = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || ".|_".contains(c));
    let (before, after) = (text[..start].trim_end(), text[start + length..].trim_start());
    let listed = &text[start + 1..start + length - 1];
    let mut beside = before.chars().rev().chain(after.chars()).filter(|&c| c != ',' && !is_space(c));
    let has_only_a_slip_beside = beside.nth(1).is_none();
    if listed.contains(',')
        && (has_only_a_slip_beside || listed.split(',').any(|item| item == "0" || item.len() > 2))
    {
        return false;
    }
    !listed.contains(',')
        || before.ends_with('}')
        || after.starts_with('{')
        || is_cell(after.trim_start_matches(',').chars().next())
        || (is_cell(before.trim_end_matches(',').chars().next_back())
            && !before.ends_with(char::is_alphabetic))
}
