//! The digits that a grid takes.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Digits, MAX_SIZE};

const FEWEST_DIGITS: usize = 3;

/// A run of digits, such as 0 to 8. A cell holds a **value**, which is its digit's place in the run, from 1. Searches
/// know only values, and rules compute with digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DigitRange {
    lowest: u8,
    count: u8,
}

impl DigitRange {
    /// `Err` names the limits.
    pub fn new(lowest: usize, highest: usize) -> Result<Self, String> {
        let count = highest.saturating_add(1).saturating_sub(lowest);
        if highest > MAX_SIZE || !(FEWEST_DIGITS..=MAX_SIZE).contains(&count) {
            return Err(format!(
                "a grid takes a run of {FEWEST_DIGITS} to {MAX_SIZE} digits, and none above {MAX_SIZE}"
            ));
        }
        Ok(Self { lowest: lowest as u8, count: count as u8 })
    }

    /// Then each digit is its own value.
    pub const fn from_one(count: usize) -> Self {
        Self { lowest: 1, count: count as u8 }
    }

    pub fn count(self) -> usize {
        self.count.into()
    }

    pub fn lowest(self) -> i32 {
        self.lowest.into()
    }

    pub fn highest(self) -> i32 {
        self.digit_of(self.count)
    }

    /// By how much a digit is above its value.
    pub fn offset(self) -> i32 {
        self.lowest() - 1
    }

    pub fn iter(self) -> RangeInclusive<i32> {
        self.lowest()..=self.highest()
    }

    pub fn digit_of(self, value: u8) -> i32 {
        i32::from(value) + self.offset()
    }

    pub fn value_of(self, digit: i32) -> Option<u8> {
        self.iter().contains(&digit).then(|| (digit - self.offset()) as u8)
    }

    pub fn all_values(self) -> Digits {
        Digits::up_to(self.count())
    }

    /// The values of the digits that pass the test.
    pub fn values_where(self, test: impl Fn(i32) -> bool) -> Digits {
        (1..=self.count).filter(|&value| test(self.digit_of(value))).collect()
    }

    /// The sum of so many digits, from that of their values.
    pub fn digit_sum(self, value_sum: i32, count: usize) -> i32 {
        value_sum + self.offset() * count as i32
    }

    /// The sum of so many values, from that of their digits.
    pub fn value_sum(self, digit_sum: i32, count: usize) -> i32 {
        digit_sum - self.offset() * count as i32
    }

    /// The sum of all the digits.
    pub fn total(self) -> i32 {
        self.iter().sum()
    }

    /// `.` for a blank, and else the value's digit, with `A` for 10.
    pub fn symbol_of(self, value: u8) -> char {
        match value {
            0 => '.',
            _ => b"0123456789ABCDEFGHIJKLMNOP"[self.digit_of(value) as usize].into(),
        }
    }
}

/// Such as `0 to 8`.
impl fmt::Display for DigitRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.lowest(), self.highest())
    }
}
