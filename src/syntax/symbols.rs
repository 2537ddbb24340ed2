//! How a puzzle writes its values and blanks.

use super::problem::quoted;
use super::tokens::Split;
use crate::grid::MAX_SIZE;

const NATIVE: &str = "123456789ABCDEFGHIJKLMNOP";
const FROM_ZERO: &str = "0123456789ABCDEF";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const BLANKS: [&str; 3] = [".", "0", "_"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// One ASCII character for each value, in order. Reading ignores case.
    Alphabet(String),
    /// The numbers from 1 to this size.
    Decimal(usize),
}

impl Symbols {
    pub(super) fn native(size: usize) -> Self {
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

    /// The symbols that most of the cells suit, so that one slip does not change the reading.
    pub(super) fn guess(size: usize, split: Split, cells: &[&str]) -> Self {
        if split == Split::Words {
            return Self::Decimal(size);
        }
        let count = |test: &dyn Fn(u8) -> bool| {
            cells.iter().filter(|cell| matches!(cell.as_bytes(), &[byte] if test(byte))).count()
        };
        let digits = count(&|byte| matches!(byte, b'1'..=b'9'));
        let letters = count(&|byte| LETTERS.as_bytes()[..size].contains(&byte.to_ascii_uppercase()));
        let zero_is_a_value = || {
            let zeros = count(&|byte| byte == b'0');
            zeros > count(&|byte| byte.eq_ignore_ascii_case(&b'G')) && zeros <= 2 * size
        };
        let alphabet = match size {
            _ if letters >= 3 && letters > 8 * digits => &LETTERS[..size],
            16 if zero_is_a_value() => FROM_ZERO,
            _ => &NATIVE[..size],
        };
        let is_small = count(&|byte| byte.is_ascii_lowercase()) > count(&|byte| byte.is_ascii_uppercase());
        Self::Alphabet(if is_small { alphabet.to_ascii_lowercase() } else { alphabet.to_owned() })
    }

    pub(super) fn size(&self) -> usize {
        match self {
            Self::Alphabet(alphabet) => alphabet.len(),
            Self::Decimal(size) => *size,
        }
    }

    pub(super) fn split(&self) -> Split {
        match self {
            Self::Alphabet(_) => Split::Characters,
            Self::Decimal(_) => Split::Words,
        }
    }

    /// The symbol for a value from 1 up.
    pub fn spell(&self, value: u8) -> String {
        match self {
            Self::Alphabet(alphabet) => char::from(alphabet.as_bytes()[usize::from(value) - 1]).to_string(),
            Self::Decimal(_) => value.to_string(),
        }
    }

    /// The blank that the cells use most.
    pub(super) fn usual_blank(&self, cells: &[&str]) -> &'static str {
        let blanks = BLANKS.into_iter().rev().filter(|blank| self.filled_value(blank).is_none());
        blanks.max_by_key(|blank| cells.iter().filter(|&cell| cell == blank).count()).unwrap_or(".")
    }

    /// The value of a cell, 0 for a blank with or without marks, or what is wrong with it.
    pub(super) fn value(&self, cell: &str) -> Result<u8, String> {
        if let Some(value) = self.filled_value(cell) {
            return Ok(value);
        }
        let Some(marks) = cell.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) else {
            let is_blank = BLANKS.contains(&cell) || cell == "00" || cell == ".." || cell == "__";
            return if is_blank { Ok(0) } else { Err(self.refusal(cell)) };
        };
        let listed = marks.split(',').flat_map(|group| self.split().tokens(group).map(|mark| &group[mark]));
        listed
            .into_iter()
            .find(|mark| self.filled_value(mark).is_none())
            .map_or(Ok(0), |mark| Err(self.refusal(mark)))
    }

    fn filled_value(&self, cell: &str) -> Option<u8> {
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

    fn refusal(&self, cell: &str) -> String {
        format!(
            "{} is not a value in this {1}x{1} grid; use {2}, or '.' for a blank",
            quoted(cell),
            self.size(),
            self.ranges()
        )
    }

    /// Such as `1-9 and A-G`.
    fn ranges(&self) -> String {
        let Self::Alphabet(alphabet) = self else { return format!("1-{}", self.size()) };
        let runs = alphabet.as_bytes().chunk_by(|&a, &b| a + 1 == b).map(|run| match *run {
            [first, .., last] => format!("{}-{}", char::from(first), char::from(last)),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let runs: Vec<_> = runs.collect();
        if runs.len() <= 2 { runs.join(" and ") } else { format!("one of {alphabet}") }
    }
}
