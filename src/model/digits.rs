//! Sets of values, as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of the values 1 to 25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digits(u32);

impl Digits {
    pub const NONE: Self = Self(0);

    pub fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    /// The set of one value, or the empty set for a blank's 0.
    pub fn only(value: u8) -> Self {
        Self((1 << value) >> 1)
    }

    /// The values from `low` to `high`, either of which may be no value.
    pub fn within(low: i32, high: i32) -> Self {
        let up_to = |value: i32| Self::up_to(value.clamp(0, 31) as usize);
        up_to(high) - up_to(low.saturating_sub(1))
    }

    /// Every set of `count` of the values up to `size`. The count is at least 1.
    pub(crate) fn sets_of(count: usize, size: usize) -> impl Iterator<Item = Self> {
        // The next higher number with as many bits.
        let next = |&bits: &u32| {
            let carried = bits + (bits & bits.wrapping_neg());
            Some(carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
        };
        std::iter::successors(Some((1 << count) - 1), next)
            .take_while(move |bits| bits >> size == 0)
            .map(Self)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The lowest bit is the value 1.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn contains(self, value: u8) -> bool {
        self.meets(Self::only(value))
    }

    pub fn toggled(self, value: u8) -> Self {
        Self(self.0 ^ Self::only(value).0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn lowest(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    /// The value, if there is exactly one.
    pub fn only_value(self) -> Option<u8> {
        self.lowest().filter(|_| !self.has_several())
    }

    pub fn highest(self) -> Option<u8> {
        (!self.is_empty()).then(|| (u32::BITS - self.0.leading_zeros()) as u8)
    }

    pub fn sum(self) -> i32 {
        self.iter().map(i32::from).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let value = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(value)
        })
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Digits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
