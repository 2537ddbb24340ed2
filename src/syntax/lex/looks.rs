//! Whether a line looks like a row of cells, or like a divider of a frame.

use model::MAX_SIZE;

use super::chars::{Census, is_bar, is_blank, is_quote, is_stroke, plain};
use super::cut::{Cut, SEPARATORS_IN_A_ROW};
use super::token::{Token, is_blank_word};

/// A longer line is no row, whatever it holds.
pub(super) const LONGEST_ROW: usize = 4096;
/// A shorter field could be a two-digit value with a typo.
const SHORTEST_CAPTION: usize = 4;
/// The number of dashes or other strokes.
pub(crate) const SHORTEST_DIVIDER: usize = 3;

pub(super) fn is_divider(content: &str, census: Census) -> bool {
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
    corners + others == 0 || (others <= 1 && strokes >= SHORTEST_DIVIDER && strokes > corners && !may_be_row)
}

pub(super) fn is_row(content: &str, census: Census) -> bool {
    (census.is_mostly_digits_and_blanks() || is_lettered_row(content, census))
        && !is_caption(content)
        && !is_setting(content)
        && !is_code(content)
        && !content.trim_start().starts_with("http")
}

/// A command of LaTeX, or the start of a call in Lisp.
fn is_code(content: &str) -> bool {
    let name = content.trim_start().strip_prefix(['\\', '(']).unwrap_or_default();
    let length = name.bytes().take_while(|&byte| byte.is_ascii_lowercase() && byte != b'x').count();
    length >= 3
        && !name.contains(|c: char| c.is_ascii_digit() && !content.contains('{'))
        && !is_blank_word(&name[..length])
}

/// Such as `- id: 12` or `"rating": 2.5`.
fn is_setting(content: &str) -> bool {
    let Some((key, value)) = content.split_once(": ") else { return false };
    let key = key.trim_matches(|c| is_quote(c) || " -{".contains(c));
    key.len() >= 2 && key.bytes().all(|byte| byte.is_ascii_lowercase()) && Census::of(value).cells() < 4
}

/// A title in a table: a field that no slip could make of a cell, among empty ones.
fn is_caption(content: &str) -> bool {
    let fields = || content.split([',', ';', '\t']).map(Token::new);
    let is_words = |field: Token| {
        let is_padded_row = content.contains('\t') && Census::of(&field.core).letters() < 2;
        field.core.len() >= SHORTEST_CAPTION
            && !is_padded_row
            && !field.suits(MAX_SIZE)
            && field.annotated_digits(9).is_none()
    };
    let count = fields().count();
    count > SEPARATORS_IN_A_ROW
        && !content.contains(['{', '|'])
        && fields().filter(|field| field.core.is_empty()).count() * 2 > count
        && fields().any(is_words)
}

/// Unlike prose, a row of letters comes in even groups and hardly repeats a letter.
fn is_lettered_row(content: &str, census: Census) -> bool {
    if content.len() > LONGEST_ROW {
        return false;
    }
    let words: Vec<_> = Cut::loose_words(content).map(|word| &content[word]).collect();
    let nulls = words.iter().filter(|word| word.len() > 2 && is_blank_word(word)).count();
    let is_barred = content.chars().filter(|&c| is_bar(c) || matches!(c, ',' | ';' | '\t')).count()
        >= SEPARATORS_IN_A_ROW;
    let letters = content.bytes().filter(|&byte| byte.is_ascii_alphabetic() && !is_blank(byte.into()));
    let used = letters.fold(0_u32, |used, letter| used | 1 << (letter.to_ascii_uppercase() - b'A'));
    let (cells, blanks) = (census.cells(), census.blanks + census.zeros);
    let repeats = census.letters().saturating_sub(used.count_ones() as usize);
    let group = (cells + words.len() / 2) / words.len().max(1);
    let even_groups = words.iter().filter(|word| word.chars().count() == group).count();
    let has_cell_letters = census.could_be_lettered_cells() && repeats <= (census.letters() / 3).max(blanks);
    nulls >= 2
        || (has_cell_letters
            && is_barred
            && (1..=MAX_SIZE.isqrt()).contains(&group)
            && content.contains(is_bar))
        || (has_cell_letters && is_barred && group == 1)
        || (has_cell_letters
            && cells >= 4
            && (content.contains('{') || even_groups * 3 >= words.len() * 2)
            // A short word is a row only if its letters are from the start of the alphabet.
            && (cells >= 9
                || (used >> cells).count_ones() <= u32::from(blanks > 0 || content.contains(is_bar))))
}
