//! The symbols that a puzzle has for its values.

use crate::phrases::quoted;
use crate::rules::{Rule, kinds};
use crate::{DigitRange, Digits, GridShape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// One ASCII character for each value, in order. Reading ignores case.
    Alphabet(String),
    /// The digits as decimal numbers.
    Decimal(DigitRange),
}

impl Symbols {
    pub const NATIVE: &str = "123456789ABCDEFGHIJKLMNOP";

    /// A character for each digit, with `A` for 10.
    pub fn native(digits: DigitRange) -> Self {
        Self::Alphabet((1..=digits.count() as u8).map(|value| digits.symbol_of(value)).collect())
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Alphabet(alphabet) => alphabet.len(),
            Self::Decimal(digits) => digits.count(),
        }
    }

    /// The digits that they stand for, if they are a run of figures, such as `0-8` or `0-F`.
    pub fn digits(&self) -> Option<DigitRange> {
        match self {
            Self::Alphabet(alphabet) => {
                let lowest = alphabet.chars().next()?.to_digit(10)? as usize;
                let digits = DigitRange::new(lowest, lowest + alphabet.len() - 1).ok()?;
                matches!(Self::native(digits), Self::Alphabet(run) if run.eq_ignore_ascii_case(alphabet))
                    .then_some(digits)
            }
            Self::Decimal(digits) => Some(*digits),
        }
    }

    /// Whether a rule means the same on the symbols as on the digits that it goes by.
    pub fn suit(&self, rule: &Rule, digits: DigitRange) -> bool {
        let are_letters =
            matches!(self, Self::Alphabet(alphabet) if !alphabet.contains(|c: char| c.is_ascii_digit()));
        rule.ignores_values()
            || are_letters
            || self.digits().is_some_and(|own| own == digits || kinds::ignores_first_digit(&rule.kind))
    }

    /// The symbol for a value from 1 up.
    pub fn spell(&self, value: u8) -> String {
        match self {
            Self::Alphabet(alphabet) => char::from(alphabet.as_bytes()[usize::from(value) - 1]).to_string(),
            Self::Decimal(digits) => digits.digit_of(value).to_string(),
        }
    }

    /// Pencil marks, without their braces.
    pub fn spell_marks(&self, marks: Digits) -> String {
        let separator = if matches!(self, Self::Decimal(_)) { "," } else { "" };
        marks.iter().map(|mark| self.spell(mark)).collect::<Vec<_>>().join(separator)
    }

    /// Reads what [`Self::spell_marks`] writes.
    pub fn marks(&self, text: &str, grid: &GridShape) -> Result<Digits, String> {
        let groups = text.split(',').filter(|group| !group.is_empty());
        let marks = groups.flat_map(|group| match self {
            Self::Alphabet(_) => group.split_inclusive(|_| true).collect(),
            Self::Decimal(_) => vec![group],
        });
        marks.map(|mark| self.filled_value(mark).ok_or_else(|| self.refusal(mark, grid))).collect()
    }

    pub fn filled_value(&self, cell: &str) -> Option<u8> {
        let value = match (self, cell.as_bytes()) {
            (Self::Alphabet(alphabet), [byte]) => {
                alphabet.bytes().position(|known| known.eq_ignore_ascii_case(byte))? + 1
            }
            (Self::Decimal(digits), [b'0'..=b'9', ..]) => digits.value_of(cell.parse().ok()?)?.into(),
            _ => return None,
        };
        Some(value as u8)
    }

    pub fn refusal(&self, cell: &str, grid: &GridShape) -> String {
        let grid = grid.size_name();
        format!(
            "{} is not a value in this {grid} grid; use {}, or '.' for a blank",
            quoted(cell),
            self.ranges()
        )
    }

    /// Such as `1-9 and A-G`.
    pub fn ranges(&self) -> String {
        let alphabet = match self {
            Self::Alphabet(alphabet) => alphabet,
            Self::Decimal(digits) => return format!("{}-{}", digits.lowest(), digits.highest()),
        };
        let runs = alphabet.as_bytes().chunk_by(|&a, &b| a + 1 == b).map(|run| match *run {
            [first, .., last] => format!("{}-{}", char::from(first), char::from(last)),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let runs: Vec<_> = runs.collect();
        if runs.len() <= 2 { runs.join(" and ") } else { format!("one of {alphabet}") }
    }
}
