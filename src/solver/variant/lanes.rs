//! Sixteen branches of one search at once: a vector for each cell, with the candidates of a branch in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, f32x16, i16x16, i32x16, mask32x16};

pub(super) const LANES: usize = 16;

/// A bit for each lane.
pub(super) type LaneSet = u16;
pub(super) type Vector<S, L = i32> = <L as Lane>::Vector<S>;
pub(super) type Mask<S> = mask32x16<S>;

/// What holds the candidates of one cell in one branch.
pub(super) trait Lane: SimdIntElement + Default {
    type Vector<S: Simd>: SimdInt<S, Element = Self, Array = [Self; LANES]>;

    fn of(bits: i32) -> Self;
}

impl Lane for i32 {
    type Vector<S: Simd> = i32x16<S>;

    #[inline(always)]
    fn of(bits: i32) -> Self {
        bits
    }
}

/// For up to [`MOST_SHORT_DIGITS`].
impl Lane for i16 {
    type Vector<S: Simd> = i16x16<S>;

    #[inline(always)]
    fn of(bits: i32) -> Self {
        bits as Self
    }
}

/// The sign bit stays clear, so that no set of digits is less than the empty one.
pub(super) const MOST_SHORT_DIGITS: usize = 15;

/// A vector in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Stored<L = i32>(pub [L; LANES]);

/// All that works on vectors is inlined, and has no closures, or it would not get the processor's own instructions.
/// WebAssembly has no such need, and there each propagator stays a function: browsers compile one long one badly.
pub(super) struct Lanes<'a, S: Simd, L: Lane = i32> {
    pub simd: S,
    pub cells: &'a mut [Stored<L>],
    /// Not 0 in a lane that has met a dead end.
    pub faults: Vector<S, L>,
}

impl<S: Simd, L: Lane> Lanes<'_, S, L> {
    #[inline(always)]
    pub fn all(&self, value: i32) -> Vector<S, L> {
        L::Vector::<S>::splat(self.simd, L::of(value))
    }

    #[inline(always)]
    pub fn load(&self, stored: &Stored<L>) -> Vector<S, L> {
        L::Vector::<S>::simd_from(self.simd, stored.0)
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Vector<S, L> {
        self.load(&self.cells[cell])
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, digits: Vector<S, L>) {
        self.cells[cell].0 = digits.to_array();
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: Vector<S, L>) {
        self.set(cell, self.get(cell) & digits);
    }

    #[inline(always)]
    pub fn union(&self, cells: &[usize]) -> Vector<S, L> {
        let mut all = self.all(0);
        for &cell in cells {
            all |= self.get(cell);
        }
        all
    }

    #[inline(always)]
    pub fn remove_from(&mut self, cells: &[usize], digits: Vector<S, L>) {
        for &cell in cells {
            self.keep(cell, !digits);
        }
    }

    /// 0 in the other lanes.
    #[inline(always)]
    pub fn only(&self, lanes: <Vector<S, L> as SimdBase<S>>::Mask, value: Vector<S, L>) -> Vector<S, L> {
        lanes.select(value, self.all(0))
    }

    /// Every bit in the other lanes, and none in these.
    #[inline(always)]
    pub fn all_but(&self, lanes: LaneSet) -> Vector<S, L> {
        self.only(SimdMask::from_bitmask(self.simd, (!lanes).into()), self.all(-1))
    }

    /// The one candidate, or 0 if there are several.
    #[inline(always)]
    pub fn decided(&self, digits: Vector<S, L>) -> Vector<S, L> {
        self.only((digits & (digits - self.all(1))).simd_eq(self.all(0)), digits)
    }
}

impl<S: Simd> Lanes<'_, S> {
    /// A copy in lanes of half the width, which take half the instructions.
    #[inline(always)]
    pub fn shortened<'a>(&self, cells: &'a mut [Stored<i16>]) -> Lanes<'a, S, i16> {
        for (short, long) in cells.iter_mut().zip(&*self.cells) {
            let (low, high) = self.load(long).split();
            short.0 = low.saturating_narrow(high).into();
        }
        Lanes { simd: self.simd, cells, faults: i16x16::splat(self.simd, 0) }
    }

    #[inline(always)]
    pub fn take_back(&mut self, short: &Lanes<S, i16>) {
        for (long, own) in self.cells.iter_mut().zip(&*short.cells) {
            let (low, high) = short.load(own).widen();
            long.0 = low.combine(high).into();
        }
        let (low, high) = short.faults.widen();
        self.faults |= low.combine(high);
    }
}

/// About the logarithm to base 2, with 23 bits after the point.
#[inline(always)]
pub(super) fn logarithm<S: Simd>(number: i32x16<S>) -> i32x16<S> {
    number.to_float::<f32x16<S>>().bitcast::<i32x16<S>>() - (127 << 23)
}

/// The bit at each place, from 0 to 30.
#[inline(always)]
pub(super) fn bit_at<S: Simd>(place: i32x16<S>) -> i32x16<S> {
    // WebAssembly cannot shift each lane by its own count.
    if cfg!(target_family = "wasm") {
        ((place + 127) << 23).bitcast::<f32x16<S>>().to_int()
    } else {
        i32x16::splat(place.simd, 1) << place
    }
}

/// The place of the one bit that is set.
#[inline(always)]
pub(super) fn place_of<S: Simd>(bit: i32x16<S>) -> i32x16<S> {
    logarithm(bit) >> 23
}

#[inline(always)]
pub(super) fn highest_place<S: Simd>(bits: i32x16<S>) -> i32x16<S> {
    // A long run of ones would be rounded up.
    place_of(bits & !(bits >> 1))
}

#[inline(always)]
pub(super) fn lowest_bit<S: Simd>(bits: i32x16<S>) -> i32x16<S> {
    bits & -bits
}

/// The digits that are in at least one of some sets, and in at least two.
#[derive(Clone, Copy)]
pub(super) struct Tally<S: Simd, L: Lane> {
    pub once: Vector<S, L>,
    pub twice: Vector<S, L>,
}

impl<S: Simd, L: Lane> Tally<S, L> {
    #[inline(always)]
    pub fn new(lanes: &Lanes<S, L>) -> Self {
        Self { once: lanes.all(0), twice: lanes.all(0) }
    }

    #[inline(always)]
    pub fn add(&mut self, digits: Vector<S, L>) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}
