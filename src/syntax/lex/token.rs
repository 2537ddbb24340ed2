//! The text of one cell, taken apart before anything is known about its puzzle's symbols.

use std::borrow::Cow;

use super::chars::{is_blank, is_quote, is_space, lone_char, plain};

const BLANK_WORDS: [&str; 10] = ["", "null", "none", "nil", "nan", "-1", "00", "..", "--", "__"];

/// Around the digits of one cell.
const MOST_SIGNS: usize = 2;

pub(crate) struct Token<'a> {
    /// In plain characters, without quotes, padding, an entry's marker or a fraction.
    pub core: Cow<'a, str>,
    pub quote: Option<char>,
    /// The `+` or `u` before an entry.
    pub entry_marker: Option<char>,
    /// The `.0`, `.` or `E+00` after a whole number that a program held as a float, or nothing.
    pub fraction: &'a str,
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str) -> Self {
        if matches!(text.as_bytes(), [b'('..=b'_']) {
            return Self { core: text.into(), quote: None, entry_marker: None, fraction: "" };
        }
        let inside = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
        let core = inside.unwrap_or(text).trim_matches(is_space);
        let entry_marker = match *core.as_bytes() {
            [b'+', b'1'..=b'9' | b'A'..=b'P', ..] => Some('+'),
            [b'u', b'1'..=b'9'] => Some('u'),
            _ => None,
        };
        let core = &core[usize::from(entry_marker.is_some())..];
        let fraction = fraction_of(core);
        let core = &core[..core.len() - fraction.len()];
        Self {
            core: if core.is_ascii() { core.into() } else { core.chars().map(plain).collect() },
            quote: inside.and(text.chars().next()),
            entry_marker,
            fraction,
        }
    }

    pub fn lone_char(&self) -> Option<char> {
        lone_char(&self.core)
    }

    /// Whether it is a blank unless the alphabet has it.
    pub fn is_blank(&self) -> bool {
        self.lone_char().map_or_else(|| is_blank_word(&self.core), is_blank)
    }

    /// What stands between the braces of pencil marks.
    pub fn braced(&self) -> Option<&str> {
        self.core.strip_prefix('{')?.strip_suffix('}').filter(|marks| !marks.contains('}'))
    }

    pub fn number(&self) -> Option<usize> {
        let is_digits = self.core.len() <= 2 && self.core.bytes().all(|byte| byte.is_ascii_digit());
        self.core.parse().ok().filter(|_| is_digits)
    }

    /// Several different digits, as in the pencil-mark grids of forums.
    pub fn is_bare_marks(&self, size: usize) -> bool {
        self.core.len() >= 2 && are_candidates(&self.core, size)
    }

    /// The digits of such a cell without the signs that a solver adds: `*57`, `a58`, `27-5` or `(57)8`.
    pub fn annotated_digits(&self, size: usize) -> Option<String> {
        let is_sign = |c: char| c.is_ascii_alphabetic() || "*#@^%&$!~=<>?'".contains(c);
        let inside = self.core.trim_matches(is_sign);
        let digits = inside.replace(['-', '+', '(', ')', '[', ']'], "");
        // A letter after one digit is more likely a slip.
        let is_slip = digits.len() == 1 && self.core.ends_with(char::is_alphabetic);
        let is_annotated = !digits.is_empty() && self.core.len() - inside.len() <= MOST_SIGNS && !is_slip;
        (is_annotated && are_candidates(&digits, size)).then_some(digits)
    }

    /// Whether a grid of this size could hold it, in some symbols.
    pub fn suits(&self, size: usize) -> bool {
        self.is_blank()
            || self.lone_char().is_some_and(|c| c.is_ascii_alphabetic())
            || self.braced().is_some()
            || self.number().is_some_and(|number| number <= size)
    }
}

fn fraction_of(number: &str) -> &str {
    let whole = match number.as_bytes() {
        [b'1' | b'2', b'0'..=b'9', ..] => 2,
        [b'0'..=b'9', ..] => 1,
        _ => return "",
    };
    let fraction = &number[whole..];
    let exponent = fraction.strip_prefix('.').map_or(fraction, |decimals| decimals.trim_start_matches('0'));
    if ["", "e+00", "E+00"].contains(&exponent) { fraction } else { "" }
}

fn are_candidates(digits: &str, size: usize) -> bool {
    let digits = digits.as_bytes();
    let is_new_value = |(at, &digit): (usize, &u8)| {
        (b'1'..=b'0' + size as u8).contains(&digit) && !digits[..at].contains(&digit)
    };
    size <= 9 && digits.iter().enumerate().all(is_new_value)
}

pub(crate) fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Whether the text has dots, and each is in the `.0` of a float. Its characters are then no cells.
pub(crate) fn is_in_floats(text: &str) -> bool {
    let is_fraction = |(at, _): (usize, &str)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit()) && text[at..].starts_with(".0")
    };
    text.contains('.') && text.match_indices('.').all(is_fraction)
}
