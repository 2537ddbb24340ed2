//! Sixteen branches of one search at once: a vector for each cell, with the candidates of a branch in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16};

pub(super) const LANES: usize = 16;

/// A bit for each lane.
pub(super) type LaneSet = u16;
pub(super) type Vector<S> = i32x16<S>;
pub(super) type Mask<S> = mask32x16<S>;

/// A vector in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Stored(pub [i32; LANES]);

/// The place of each bit, from the lowest.
pub(super) fn bits(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

/// All that works on vectors is inlined, and has no closures, or it would not get the processor's own instructions.
pub(super) struct Lanes<'a, S: Simd> {
    pub simd: S,
    pub cells: &'a mut [Stored],
    /// Not 0 in a lane that has met a dead end.
    pub faults: Vector<S>,
}

impl<S: Simd> Lanes<'_, S> {
    #[inline(always)]
    pub fn all(&self, value: i32) -> Vector<S> {
        Vector::splat(self.simd, value)
    }

    #[inline(always)]
    pub fn load(&self, stored: &Stored) -> Vector<S> {
        Vector::simd_from(self.simd, stored.0)
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Vector<S> {
        self.load(&self.cells[cell])
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, digits: Vector<S>) {
        self.cells[cell].0 = digits.into();
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Vector<S>) {
        self.set(cell, self.get(cell) & digits);
    }

    #[inline(always)]
    pub fn union(&self, cells: &[usize]) -> Vector<S> {
        let mut all = self.all(0);
        for &cell in cells {
            all |= self.get(cell);
        }
        all
    }

    #[inline(always)]
    pub fn remove_from(&mut self, cells: &[usize], digits: Vector<S>) {
        for &cell in cells {
            self.keep(cell, !digits);
        }
    }

    /// 0 in the other lanes.
    #[inline(always)]
    pub fn only(&self, lanes: Mask<S>, value: Vector<S>) -> Vector<S> {
        lanes.select(value, self.all(0))
    }

    /// Every bit in the other lanes, and none in these.
    #[inline(always)]
    pub fn all_but(&self, lanes: LaneSet) -> Vector<S> {
        self.only(Mask::from_bitmask(self.simd, (!lanes).into()), self.all(-1))
    }

    /// The one candidate, or 0 if there are several.
    #[inline(always)]
    pub fn decided(&self, digits: Vector<S>) -> Vector<S> {
        self.only((digits & (digits - 1)).simd_eq(0), digits)
    }
}

/// About the logarithm to base 2, with 23 bits after the point.
#[inline(always)]
pub(super) fn logarithm<S: Simd>(number: Vector<S>) -> Vector<S> {
    number.to_float::<f32x16<S>>().bitcast::<Vector<S>>() - (127 << 23)
}

/// The place of the one bit that is set.
#[inline(always)]
pub(super) fn place_of<S: Simd>(bit: Vector<S>) -> Vector<S> {
    logarithm(bit) >> 23
}

#[inline(always)]
pub(super) fn highest_place<S: Simd>(bits: Vector<S>) -> Vector<S> {
    // A long run of ones would be rounded up.
    place_of(bits & !(bits >> 1))
}

#[inline(always)]
pub(super) fn lowest_bit<S: Simd>(bits: Vector<S>) -> Vector<S> {
    bits & -bits
}

/// The digits that are in at least one of some sets, and in at least two.
#[derive(Clone, Copy)]
pub(super) struct Tally<S: Simd> {
    pub once: Vector<S>,
    pub twice: Vector<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(lanes: &Lanes<S>) -> Self {
        Self { once: lanes.all(0), twice: lanes.all(0) }
    }

    #[inline(always)]
    pub fn add(&mut self, digits: Vector<S>) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}
