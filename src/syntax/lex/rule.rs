//! The value of a rule's header, as tokens.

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
    let end = [" #", " //"].iter().filter_map(|opener| value.find(opener)).min();
    value[..end.unwrap_or(value.len())].trim_end()
}

/// The bytes of each stretch between spaces and commas. Each of the `signs` stands alone.
pub(crate) fn words(value: &str, signs: &str) -> Vec<Range<usize>> {
    let (mut all, mut is_in_word) = (Vec::<Range<usize>>::new(), false);
    for (at, c) in value.char_indices() {
        let (is_gap, is_sign) = (is_space(c) || plain(c) == ',', signs.contains(plain(c)));
        match all.last_mut() {
            _ if is_gap => {}
            Some(word) if is_in_word && !is_sign => word.end = at + c.len_utf8(),
            _ => all.push(at..at + c.len_utf8()),
        }
        is_in_word = !is_gap && !is_sign;
    }
    all
}

/// In small ASCII letters, as far as it has such.
pub(crate) fn folded(word: &str) -> String {
    word.chars().map(|c| if c == '–' { '-' } else { plain(c).to_ascii_lowercase() }).collect()
}

pub(crate) fn rule_tokens(value: &str) -> impl Iterator<Item = (Range<usize>, RuleToken)> {
    words(without_remark(value), ";>=")
        .into_iter()
        .map(|bytes| (bytes.clone(), token(&folded(&value[bytes]))))
}

fn token(word: &str) -> RuleToken {
    let numbers = word.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<i32> = numbers.map(|digits| digits.parse().unwrap_or(i32::MAX)).collect();
    let mut pattern: Vec<u8> =
        word.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect();
    pattern.dedup_by(|a, b| (*a, *b) == (b'0', b'0'));
    match (&*pattern, &*numbers) {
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
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let letters = word.replace(|c: char| c.is_ascii_digit(), "");
        match &*letters {
            "" => numbers += 1,
            "left" | "right" | "top" | "bottom" => {}
            _ if !word.ends_with(|c: char| c.is_ascii_digit()) || letters.len() * 2 > word.len() => return 0,
            "r" | "c" => lines += 1,
            _ if letters.split("rc").all(str::is_empty) => cells += letters.len() / 2,
            _ => return 0,
        }
    }
    let moves = text.matches('=').count() + text.matches("<>").count();
    if cells + lines == moves && numbers == moves { 0 } else { cells + lines.min(numbers) }
}
