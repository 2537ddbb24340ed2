//! How hard a step is.

/// The rating in tenths, and then the size of its chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub rating: u8,
    pub size: usize,
}

impl Cost {
    pub(crate) const NEVER: Self = Self::of(u8::MAX);

    pub(crate) const fn of(rating: u8) -> Self {
        Self { rating, size: 0 }
    }

    /// A tenth more for each of the lengths 6, 8, 10, 14, 18, 26, 34, ... that the chain has more nodes than.
    pub(crate) fn of_chain(base: u8, nodes: usize) -> Self {
        let (mut rating, mut limit) = (base, 4_usize);
        while nodes > limit + 2 {
            rating += 1;
            limit = if limit.is_power_of_two() { limit / 2 * 3 } else { limit / 3 * 4 };
        }
        Self { rating, size: nodes }
    }
}
