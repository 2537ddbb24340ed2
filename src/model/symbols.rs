//! The symbols that a puzzle has for its values.

use crate::Digits;
use crate::phrases::quoted;
use crate::rules::{Rule, kinds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// One ASCII character for each value, in order. Reading ignores case.
    Alphabet(String),
    /// The numbers from 1 to this size.
    Decimal(usize),
}

impl Symbols {
    pub const NATIVE: &str = "123456789ABCDEFGHIJKLMNOP";

    pub fn native(size: usize) -> Self {
        Self::Alphabet(Self::NATIVE[..size].to_owned())
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Alphabet(alphabet) => alphabet.len(),
            Self::Decimal(size) => *size,
        }
    }

    /// Whether a rule means the same on the symbols as on their ranks, which is what it goes by.
    pub fn suit(&self, rule: &Rule) -> bool {
        let Self::Alphabet(alphabet) = self else { return true };
        let digits: Vec<_> = alphabet.chars().filter_map(|c| c.to_digit(36)).collect();
        let is_run = digits.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        rule.ignores_values()
            || !alphabet.contains(|c: char| c.is_ascii_digit())
            || (is_run && (digits[0] == 1 || kinds::ignores_first_digit(&rule.kind)))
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

    /// Reads what [`Self::spell_marks`] writes.
    pub fn marks(&self, text: &str) -> Result<Digits, String> {
        let groups = text.split(',').filter(|group| !group.is_empty());
        let marks = groups.flat_map(|group| match self {
            Self::Alphabet(_) => group.split_inclusive(|_| true).collect(),
            Self::Decimal(_) => vec![group],
        });
        marks.map(|mark| self.filled_value(mark).ok_or_else(|| self.refusal(mark))).collect()
    }

    pub fn filled_value(&self, cell: &str) -> Option<u8> {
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
    pub fn ranges(&self) -> String {
        let Self::Alphabet(alphabet) = self else { return format!("1-{}", self.size()) };
        let runs = alphabet.as_bytes().chunk_by(|&a, &b| a + 1 == b).map(|run| match *run {
            [first, .., last] => format!("{}-{}", char::from(first), char::from(last)),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let runs: Vec<_> = runs.collect();
        if runs.len() <= 2 { runs.join(" and ") } else { format!("one of {alphabet}") }
    }
}
