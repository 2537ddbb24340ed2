//! Remembers what was worked out from the values of some cells. Trials meet the same few states again and again.

use model::Digits;

/// For all the slots of one memo.
const MOST_WORDS: usize = 1 << 14;
const FEWEST_SLOTS: usize = 4;

/// A table in which a new entry takes the place of any other with its hash. It grows with its use.
#[derive(Clone, Default)]
pub(super) struct Memo {
    /// Each is the values of the cells, and then the result. No cell is ever without values, so a new slot fits none.
    slots: Vec<Digits>,
    /// 0, or a power of two.
    slot_count: usize,
    misses: usize,
}

impl Memo {
    /// The result for these values, of `length` sets. `work` writes it if it is not known. It may change the values.
    pub fn recall(
        &mut self,
        cells: &[usize],
        values: &mut [Digits],
        length: usize,
        work: impl FnOnce(&mut [Digits], &mut [Digits]),
    ) -> &[Digits] {
        let width = cells.len() + length;
        if self.slot_count == 0 || (self.misses > self.slot_count && 4 * self.slots.len() <= MOST_WORDS) {
            self.slot_count = (4 * self.slot_count).max(FEWEST_SLOTS);
            (self.slots, self.misses) = (vec![Digits::NONE; self.slot_count * width], 0);
        }
        let mix = |hash: u64, &cell: &usize| {
            (hash.rotate_left(26) ^ u64::from(values[cell].bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let slot = (cells.iter().fold(0, mix) >> (u64::BITS - self.slot_count.ilog2())) as usize;
        let (key, result) = self.slots[slot * width..][..width].split_at_mut(cells.len());
        let mut differences = 0;
        for (own, &cell) in key.iter_mut().zip(cells) {
            differences |= std::mem::replace(own, values[cell]).bits() ^ values[cell].bits();
        }
        if differences != 0 {
            self.misses += 1;
            work(values, result);
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_worked_out_seldom_and_is_never_that_of_other_values() {
        let (mut memo, mut works) = (Memo::default(), 0);
        for round in 0..20_000 {
            let mut values = [1 + round % 7, 0, 1 + round % 11].map(Digits::from_bits);
            let result = memo.recall(&[0, 2], &mut values, 1, |values, result| {
                (result[0], works) = (values[0] - values[2], works + 1);
            });
            assert_eq!(result, [values[0] - values[2]]);
        }
        assert!(works < 5_000, "{works}");
    }
}
