//! The sums that different digits can make.

use crate::Digits;

/// The least and the greatest sum of `count` of the digits, if there are so many.
pub(crate) fn sum_range(digits: Digits, count: usize) -> Option<[i32; 2]> {
    let spare = digits.len().checked_sub(count)?;
    let values = || digits.iter().map(i32::from);
    Some([values().take(count).sum(), values().skip(spare).sum()])
}

/// Up to `most` sets of `count` of the digits with that sum, those with the lowest digits first.
pub fn sets_with_sum(digits: Digits, count: usize, sum: i32, most: usize) -> Vec<Digits> {
    let mut sets = Vec::new();
    extend(Digits::NONE, digits, count, sum, most, &mut sets);
    sets
}

fn extend(chosen: Digits, left: Digits, count: usize, sum: i32, most: usize, sets: &mut Vec<Digits>) {
    if sets.len() == most || sum_range(left, count).is_none_or(|[low, high]| sum < low || high < sum) {
        return;
    }
    let Some(value) = left.lowest().filter(|_| count > 0) else { return sets.push(chosen) };
    let left = left - Digits::only(value);
    extend(chosen | Digits::only(value), left, count - 1, sum - i32::from(value), most, sets);
    extend(chosen, left, count, sum, most, sets);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_is_found_under_its_own_count_and_sum() {
        let all = Digits::up_to(9);
        let found = (0..=9).flat_map(|count| (0..=45).map(move |sum| (count, sum))).map(|(count, sum)| {
            let sets = sets_with_sum(all, count, sum, usize::MAX);
            assert!(sets.iter().all(|set| set.len() == count && set.sum() == sum));
            sets.len()
        });
        assert_eq!(found.sum::<usize>(), 512);
        assert_eq!(sets_with_sum(Digits::up_to(25), 12, 156, 3).len(), 3);
    }
}
