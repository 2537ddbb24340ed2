//! The symbols that a puzzle has for its values.

use super::lex::token::Token;
use super::problem::quoted;
use crate::digits::Digits;
use crate::rules::{Rule, kinds};
use crate::shape::MAX_SIZE;

const NATIVE: &str = "123456789ABCDEFGHIJKLMNOP";
const FROM_ZERO: &str = "0123456789ABCDEF";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// One ASCII character for each value, in order. Reading ignores case.
    Alphabet(String),
    /// The numbers from 1 to this size.
    Decimal(usize),
}

impl Symbols {
    pub fn native(size: usize) -> Self {
        Self::Alphabet(NATIVE[..size].to_owned())
    }

    /// Reads the value of a `symbols` header: `1-16`, or characters and ranges such as `1-9A-G`.
    pub(super) fn declared(text: &str) -> Option<Self> {
        if let Some(size @ 10..) = text.strip_prefix("1-").and_then(|last| last.parse().ok()) {
            return (size <= MAX_SIZE).then_some(Self::Decimal(size));
        }
        let mut alphabet = String::new();
        let mut rest = text.chars().filter(|c| !matches!(c, ' ' | ',')).peekable();
        while let Some(first) = rest.next().filter(|_| alphabet.len() <= MAX_SIZE) {
            let last = if rest.next_if_eq(&'-').is_some() { rest.next()? } else { first };
            let range =
                (first.to_digit(36)?..=last.to_digit(36)?).filter_map(|digit| char::from_digit(digit, 36));
            alphabet
                .extend(range.map(|c| if last.is_ascii_lowercase() { c } else { c.to_ascii_uppercase() }));
        }
        let folded = alphabet.to_ascii_uppercase();
        let is_distinct = folded.char_indices().all(|(at, c)| folded.find(c) == Some(at));
        (is_distinct && (4..=MAX_SIZE).contains(&alphabet.len())).then_some(Self::Alphabet(alphabet))
    }

    /// The symbols that most of the cells suit, so that one slip does not change the reading. Where no cell past
    /// 9 tells letters from numbers, `prefers_numbers` decides.
    pub(super) fn guess(size: usize, cells: &[Token], prefers_numbers: bool) -> Self {
        let count = |test: &dyn Fn(char) -> bool| {
            cells.iter().filter_map(Token::lone_char).filter(|&c| test(c)).count()
        };
        let digits = count(&|c| matches!(c, '1'..='9'));
        let letters = count(&|c| LETTERS[..size].contains(c.to_ascii_uppercase()));
        let is_number =
            |cell: &&Token| cell.number() > Some(9) || cell.braced().is_some_and(|marks| marks.contains(','));
        let marked_letters =
            cells.iter().filter_map(Token::braced).any(|marks| marks.contains(char::is_alphabetic));
        let numbers = cells.iter().filter(is_number).count();
        if size > 9
            && !marked_letters
            && (numbers > letters
                || (prefers_numbers && letters <= 1 && count(&|c| c.eq_ignore_ascii_case(&'A')) == 0))
        {
            return Self::Decimal(size);
        }
        let zero_is_a_value = || {
            let (zeros, sixteens) = (count(&|c| c == '0'), count(&|c| c.eq_ignore_ascii_case(&'G')));
            let other_blanks =
                cells.iter().filter(|cell| cell.core != "0" && (cell.is_blank() || cell.braced().is_some()));
            zeros > sixteens
                && if other_blanks.count() > 1 { zeros <= 2 * size } else { zeros.abs_diff(size) <= 1 }
        };
        // A few letters that the native symbols have are a sparse grid in those.
        let are_native = letters < size
            && letters == count(&|c| c.is_alphabetic() && NATIVE[..size].contains(c.to_ascii_uppercase()));
        // KSudoku writes `b` for 1.
        let is_from_b = size <= 9
            && digits == 0
            && count(&|c| c == '_') > 0
            && count(&|c| c == 'a') == 0
            && count(&|c| c == char::from(b'a' + size as u8)) > 0;
        let alphabet = match size {
            _ if is_from_b => &LETTERS[1..=size],
            _ if letters >= 2
                && !are_native
                && letters > 2 * digits
                && (digits <= 1 || letters > 8 * digits) =>
            {
                &LETTERS[..size]
            }
            16 if zero_is_a_value() => FROM_ZERO,
            _ => &NATIVE[..size],
        };
        let is_value = |c: char| alphabet.contains(c.to_ascii_uppercase());
        let is_small =
            count(&|c| c.is_lowercase() && is_value(c)) > count(&|c| c.is_uppercase() && is_value(c));
        Self::Alphabet(if is_small { alphabet.to_ascii_lowercase() } else { alphabet.to_owned() })
    }

    /// The header values of the alphabets that a grid of this size is guessed among.
    pub(super) fn usual(size: usize) -> impl Iterator<Item = String> {
        let last = |alphabet: &str| char::from(alphabet.as_bytes()[size - 1]);
        let native = match size {
            ..=9 => format!("1-{size}"),
            10 => "1-9A".to_owned(),
            _ => format!("1-9A-{}", last(NATIVE)),
        };
        let from_zero = (size <= FROM_ZERO.len()).then(|| format!("0-{}", last(FROM_ZERO)));
        [native, format!("A-{}", last(LETTERS))].into_iter().chain(from_zero)
    }

    pub(super) fn size(&self) -> usize {
        match self {
            Self::Alphabet(alphabet) => alphabet.len(),
            Self::Decimal(size) => *size,
        }
    }

    /// Whether a rule means the same on the symbols as on their ranks, which is what it goes by.
    pub(super) fn suit(&self, rule: &Rule) -> bool {
        let Self::Alphabet(alphabet) = self else { return true };
        let digits: Vec<_> = alphabet.chars().filter_map(|c| c.to_digit(36)).collect();
        let is_run = digits.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        rule.ignores_values()
            || !alphabet.contains(|c: char| c.is_ascii_digit())
            || (is_run && (digits[0] == 1 || kinds::ignores_first_digit(rule.kind)))
    }

    /// The symbol for a value from 1 up.
    pub fn spell(&self, value: u8) -> String {
        match self {
            Self::Alphabet(alphabet) => char::from(alphabet.as_bytes()[usize::from(value) - 1]).to_string(),
            Self::Decimal(_) => value.to_string(),
        }
    }

    /// Pencil marks, without their braces.
    pub fn spell_marks(&self, marks: Digits) -> String {
        let separator = if matches!(self, Self::Decimal(_)) { "," } else { "" };
        marks.iter().map(|mark| self.spell(mark)).collect::<Vec<_>>().join(separator)
    }

    /// The value of a cell, 0 for a blank, or what is wrong with it.
    pub(super) fn value(&self, cell: &Token) -> Result<u8, String> {
        self.filled_value(&cell.core).or(cell.is_blank().then_some(0)).ok_or_else(|| self.refusal(&cell.core))
    }

    /// Reads what [`Self::spell_marks`] writes.
    pub fn marks(&self, text: &str) -> Result<Digits, String> {
        let groups = text.split(',').filter(|group| !group.is_empty());
        let marks = groups.flat_map(|group| match self {
            Self::Alphabet(_) => group.split_inclusive(|_| true).collect(),
            Self::Decimal(_) => vec![group],
        });
        marks.map(|mark| self.filled_value(mark).ok_or_else(|| self.refusal(mark))).collect()
    }

    pub(super) fn filled_value(&self, cell: &str) -> Option<u8> {
        let value = match (self, cell.as_bytes()) {
            (Self::Alphabet(alphabet), [byte]) => {
                alphabet.bytes().position(|known| known.eq_ignore_ascii_case(byte))? + 1
            }
            (Self::Decimal(size), [b'0'..=b'9', ..]) => {
                cell.parse().ok().filter(|value| (1..=*size).contains(value))?
            }
            _ => return None,
        };
        Some(value as u8)
    }

    pub fn refusal(&self, cell: &str) -> String {
        format!(
            "{} is not a value in this {1}x{1} grid; use {2}, or '.' for a blank",
            quoted(cell),
            self.size(),
            self.ranges()
        )
    }

    /// Such as `1-9 and A-G`.
    pub(super) fn ranges(&self) -> String {
        let Self::Alphabet(alphabet) = self else { return format!("1-{}", self.size()) };
        let runs = alphabet.as_bytes().chunk_by(|&a, &b| a + 1 == b).map(|run| match *run {
            [first, .., last] => format!("{}-{}", char::from(first), char::from(last)),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let runs: Vec<_> = runs.collect();
        if runs.len() <= 2 { runs.join(" and ") } else { format!("one of {alphabet}") }
    }
}
