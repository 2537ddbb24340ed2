//! What stands on a line before and after its cells.

use super::chars::{Census, is_space};
use super::cut::SEPARATORS_IN_A_ROW;
use super::looks::is_row;
use super::token::is_blank_word;

pub(super) fn content_start(text: &str) -> usize {
    let is_name = |name: &str| name.trim().len() >= 2 && name.trim_start().starts_with(char::is_alphabetic);
    match text.split_once(" = ") {
        Some((name, _)) if is_name(name) && !Census::of(name).is_mostly_digits_and_blanks() => name.len() + 2,
        _ => text.len() - text.trim_start_matches('\u{feff}').len(),
    }
}

/// `#`, `//` or `;` opens a comment at the start of a line. After cells, `//` or `#` needs a space before it,
/// and `#` a word after it, so that a mistyped cell is marked where it is.
pub(super) fn remark_start(body: &str) -> Option<usize> {
    let indent = body.len() - body.trim_start_matches(is_space).len();
    let rest = &body[indent..];
    let is_fields = || rest.matches(';').count() >= SEPARATORS_IN_A_ROW && is_row(rest, Census::of(rest));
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
