//! The value of a rule's header, as tokens.

use std::borrow::Cow;
use std::ops::Range;

use super::chars::{is_space, plain};

/// Rows and columns count from 1, and may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleToken {
    Number(i32),
    /// From a row and a column to another, which for one cell are the same.
    Run([i32; 2], [i32; 2]),
    Row(i32),
    Column(i32),
    /// `;`, `>` or `=`.
    Sign(char),
    Word,
}

impl RuleToken {
    pub fn is_place(self) -> bool {
        matches!(self, Self::Run(..) | Self::Row(_) | Self::Column(_))
    }
}

/// The value without a remark after it.
pub(crate) fn without_remark(value: &str) -> &str {
    let opens =
        |&at: &usize| value[..at].ends_with(' ') && ["#", "//"].iter().any(|it| value[at..].starts_with(it));
    let end = memchr::memchr2_iter(b'#', b'/', value.as_bytes()).find(opens);
    value[..end.unwrap_or(value.len())].trim_end()
}

/// The bytes of each stretch between spaces and commas. Each of the `signs` stands alone.
pub(crate) fn words(value: &str, signs: &[char]) -> impl Iterator<Item = Range<usize>> {
    let (is_gap, is_sign) = (|c| is_space(c) || plain(c) == ',', |c| signs.contains(&plain(c)));
    let mut end = 0;
    std::iter::from_fn(move || {
        let (gap, first) = value[end..].char_indices().find(|&(_, c)| !is_gap(c))?;
        let start = end + gap;
        let length = value[start..].find(|c| is_gap(c) || is_sign(c)).unwrap_or(value.len() - start);
        end = start + length.max(first.len_utf8());
        Some(start..end)
    })
}

/// In small ASCII letters, as far as it has such.
pub(crate) fn folded(word: &str) -> Cow<'_, str> {
    if word.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'@' | b'['..=b'~')) {
        return word.into();
    }
    word.chars().map(|c| plain(c).to_ascii_lowercase()).collect()
}

pub(crate) fn rule_tokens(value: &str) -> impl Iterator<Item = (Range<usize>, RuleToken)> {
    words(without_remark(value), &[';', '>', '=']).map(|bytes| (bytes.clone(), token(&folded(&value[bytes]))))
}

fn token(word: &str) -> RuleToken {
    // The word with a 0 for each number. Words that do not fit in it are no notation.
    let (mut pattern, mut numbers) = ([0; "r0c0-r0c0".len()], [0; 4]);
    let (mut length, mut count) = (0, 0);
    for piece in word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let is_number = piece[0].is_ascii_digit();
        if length == pattern.len() || (is_number && count == numbers.len()) {
            return RuleToken::Word;
        } else if is_number {
            let with_digit =
                |number: i32, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
            numbers[count] = piece.iter().fold(0, with_digit);
        }
        pattern[length] = if is_number { b'0' } else { piece[0] };
        (length, count) = (length + 1, count + usize::from(is_number));
    }
    match (&pattern[..length], &numbers[..count]) {
        (b"0", &[number]) => RuleToken::Number(number),
        (b"r0", &[row]) => RuleToken::Row(row),
        (b"c0", &[column]) => RuleToken::Column(column),
        (b"r0c0", &[row, column]) => RuleToken::Run([row, column], [row, column]),
        (b"r0c0-0", &[row, column, last]) => RuleToken::Run([row, column], [row, last]),
        (b"r0-0c0", &[row, last, column]) => RuleToken::Run([row, column], [last, column]),
        (b"r0c0-r0c0", &[row, column, down, right]) => RuleToken::Run([row, column], [down, right]),
        (&[sign @ (b';' | b'>' | b'=')], _) => RuleToken::Sign(sign.into()),
        _ => RuleToken::Word,
    }
}

/// Whether it names a cell, a row or a column, even in a word with a slip.
pub(crate) fn names_a_place(value: &str) -> bool {
    let has_cell = |word: &str| {
        let after_row = |(at, _)| word[at + 1..].strip_prefix(|c: char| c.is_ascii_digit());
        let columns = word.match_indices('r').filter_map(after_row);
        columns
            .filter_map(|rest| {
                rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').strip_prefix('c')
            })
            .any(|column| column.starts_with(|c: char| c.is_ascii_digit()))
    };
    rule_tokens(value).any(|(bytes, token)| token.is_place() || has_cell(&folded(&value[bytes])))
}

/// How many cells, rows and columns a text names, if it has nothing but those and numbers, with any signs between
/// them. A list of moves, such as `r1c2=5 r3c4=6`, has none.
pub(crate) fn places_in_notation(text: &str) -> usize {
    let text = folded(text);
    let (mut cells, mut lines, mut numbers) = (0, 0, 0);
    let mut letters = String::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        letters.clear();
        letters.extend(word.chars().filter(|c| !c.is_ascii_digit()));
        match &*letters {
            "" => numbers += 1,
            "left" | "right" | "top" | "bottom" => {}
            _ if !word.ends_with(|c: char| c.is_ascii_digit()) || letters.len() * 2 > word.len() => return 0,
            "r" | "c" => lines += 1,
            _ if letters.as_bytes().chunks(2).all(|pair| pair == b"rc") => cells += letters.len() / 2,
            _ => return 0,
        }
    }
    let moves = text.matches('=').count() + text.as_bytes().windows(2).filter(|it| it == b"<>").count();
    if cells + lines == moves && numbers == moves { 0 } else { cells + lines.min(numbers) }
}
