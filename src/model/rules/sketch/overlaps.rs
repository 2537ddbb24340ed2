//! Finds what lies on the same cell, wall or step as something else.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

/// No more can be told apart in one place. Passing over the rest keeps the work linear.
const MOST_IN_A_PLACE: usize = 8;

/// For each item, the earlier ones that have one of its places.
pub(super) fn earlier_sharers<Place: Hash + Eq>(
    places: impl Iterator<Item = Vec<Place>>,
) -> Vec<BTreeSet<usize>> {
    let mut items_by_place = HashMap::<Place, Vec<usize>>::new();
    let sharers = |(item, places): (usize, Vec<Place>)| {
        let mut all = BTreeSet::new();
        for place in places {
            let items = items_by_place.entry(place).or_default();
            all.extend(items.iter().filter(|&&other| other != item));
            if items.len() < MOST_IN_A_PLACE && items.last() != Some(&item) {
                items.push(item);
            }
        }
        all
    };
    places.enumerate().map(sharers).collect()
}

/// For each item, the first of so many lanes that nothing in its places has, or else the last.
pub(super) fn lanes<Item, Place: Hash + Eq>(
    items: &[Item],
    count: usize,
    places: impl Fn(&Item) -> Vec<Place>,
    may_coincide: impl Fn(&Item, &Item) -> bool,
) -> Vec<usize> {
    let mut all = Vec::new();
    for (item, sharers) in items.iter().zip(earlier_sharers(items.iter().map(places))) {
        let is_free = |lane: &usize| {
            sharers.iter().all(|&other| all[other] != *lane || may_coincide(item, &items[other]))
        };
        all.push((0..count).find(is_free).unwrap_or(count - 1));
    }
    all
}
