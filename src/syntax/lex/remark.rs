//! What stands on a line before and after its cells: a name, an opening call, tags, and a remark.

use std::ops::Range;

use super::chars::{Census, is_space, is_stroke};
use super::cut::SEPARATORS_IN_A_ROW;
use super::looks::{SHORTEST_DIVIDER, is_divider, is_row};
use super::token::is_blank_word;

/// In bytes, with its attributes. It keeps a line of `<` linear.
const LONGEST_TAG: usize = 256;
/// How far back the start of a link is looked for.
const LONGEST_ADDRESS: usize = 2048;

/// The bytes of a line without its remark that may be cells.
pub(super) fn content(code: &str) -> Range<usize> {
    let is_name = |name: &str| name.trim().len() >= 2 && name.trim_start().starts_with(char::is_alphabetic);
    let named = match code.split_once(" = ") {
        Some((name, _)) if is_name(name) && !Census::of(name).is_mostly_digits_and_blanks() => name.len() + 2,
        _ => code.len() - code.trim_start_matches('\u{feff}').len(),
    };
    let mut start = named;
    while let Some(length) = opening_length(&code[start..]) {
        start += length;
    }
    let mut end = code.len();
    while let Some(length) = closing_length(&code[start..end]) {
        end -= length;
    }
    // What a pair of tags holds goes by its brackets, and most calls are just code.
    let is_drawing = || {
        let census = Census::of(&code[start..end]);
        let is_divider = is_divider(&code[start..end], census) && census.cells() >= SHORTEST_DIVIDER;
        is_divider
            || (census.cells() >= 4
                && census.letters() <= census.digits
                && census.is_mostly_digits_and_blanks())
    };
    if (start > named) != (end < code.len()) && is_drawing() { start..end } else { named..code.len() }
}

/// A tag such as `<pre>` or `[code]`, or a call up to its bracket.
fn opening_length(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(is_space);
    let name = rest.find(|c: char| !c.is_ascii_alphabetic() && c != '_' && c != '.').unwrap_or(0);
    // A bracket typed into a row of letters makes no call.
    let is_word = |word: &str| Census::of(word).small_letters >= 3 && !is_row(word, Census::of(word));
    let is_call =
        rest[name..].starts_with('(') && rest.starts_with(char::is_alphabetic) && is_word(&rest[..name]);
    let forum_tag = || rest.get(..6).filter(|tag| tag.eq_ignore_ascii_case("[code]")).map(str::len);
    let length = tag_length(rest).or_else(forum_tag).or(is_call.then_some(name + 1))?;
    Some(text.len() - rest.len() + length)
}

fn closing_length(text: &str) -> Option<usize> {
    let rest = text.trim_end_matches(is_space);
    let start = rest
        .strip_suffix(['>', ']'])?
        .bytes()
        .rev()
        .take(LONGEST_TAG)
        .position(|byte| b"<[".contains(&byte))?;
    let tag = &rest[rest.len() - start - 2..];
    (tag_length(tag) == Some(tag.len()) || tag.eq_ignore_ascii_case("[/code]"))
        .then(|| text.len() - rest.len() + tag.len())
}

/// The length of the XML tag that a text starts with, unless an attribute holds an array.
pub(crate) fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('<')?;
    let name = name.strip_prefix(['/', '?', '!']).unwrap_or(name);
    let end = text.bytes().take(LONGEST_TAG).skip(1).position(|byte| b"<>[".contains(&byte))? + 1;
    (name.starts_with(|c: char| c.is_ascii_alphabetic()) && text.as_bytes()[end] == b'>').then_some(end + 1)
}

/// The start of the link that the byte at `offset` is in.
pub(crate) fn link_at(text: &str, offset: usize) -> Option<usize> {
    let before = &text.as_bytes()[offset.saturating_sub(LONGEST_ADDRESS)..offset];
    let word = before.rsplit(|byte| b" \t\"'<>,".contains(byte)).next()?;
    memchr::memmem::find(word, b"://").map(|_| offset - word.len())
}

/// `#`, `//` or `;` opens a comment at the start of a line. After cells, a remark needs a space before it, and
/// `#` or `%` a word after it, so that a mistyped cell is marked where it is.
pub(super) fn remark_start(body: &str) -> Option<usize> {
    let indent = body.len() - body.trim_start_matches(is_space).len();
    let rest = &body[indent..];
    let is_fields = || {
        let fields = rest.split(['#', '/']).next().unwrap_or(rest);
        let is_empty_row = fields.chars().all(|c| c == ';' || is_space(c)) && fields.len() < rest.len();
        fields.matches(';').count() >= SEPARATORS_IN_A_ROW
            && (is_empty_row || is_row(fields, Census::of(fields)))
    };
    if rest.starts_with('#') || rest.starts_with("//") || (rest.starts_with(';') && !is_fields()) {
        return Some(indent);
    }
    let is_mark = |&at: &usize| {
        at > indent
            && body[..at].ends_with([' ', '\t'])
            && ["//", "#", "% ", "/*"].iter().any(|mark| body[at..].starts_with(mark))
    };
    let start = memchr::memchr3_iter(b'#', b'/', b'%', body.as_bytes()).find(is_mark)?;
    let remark = &body[start..];
    let has_word = || {
        let first = remark[1..].trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_label = first.starts_with(['r', 'R']) && first[1..].parse::<u8>().is_ok();
        let is_rest_of_row = !remark[1..].starts_with(is_space) && is_row(remark, Census::of(remark));
        is_label
            || !is_rest_of_row
                && remark
                    .split(|c: char| !c.is_alphabetic())
                    .any(|word| word.len() > 1 && !is_blank_word(word))
    };
    let is_remark = match &remark.as_bytes()[..remark.len().min(2)] {
        b"//" => true,
        b"/*" => remark.trim_end().len() >= 4 && remark.find("*/") == Some(remark.trim_end().len() - 2),
        // A text may say "5 % of them" before its puzzle.
        b"% " => has_word() && Census::of(remark).digits < 16,
        _ => has_word(),
    };
    let before = &body[..start];
    let is_beside_frame = || {
        remark[1..].starts_with(is_space)
            && before.matches(is_stroke).count() >= SHORTEST_DIVIDER
            && is_divider(before, Census::of(before))
            && before.contains(['+', '┼', '┬', '┴'])
    };
    (is_remark || is_beside_frame()).then_some(start - 1)
}
