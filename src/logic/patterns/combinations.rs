//! The choice behind subsets, fish and almost locked sets: some items whose bits together are few.

/// Calls `found` with the items chosen and the union of their bits, both as bits, for every way to choose `count`
/// items with at most `most` bits between them. Items without bits are never chosen.
pub(crate) fn combinations(items: &[u32], count: usize, most: usize, found: &mut impl FnMut(u32, u32)) {
    let fitting =
        items.iter().enumerate().filter(|&(_, &bits)| bits != 0 && bits.count_ones() as usize <= most);
    extend(items, fitting.fold(0, |all, (index, _)| all | 1 << index), count, most, (0, 0), found);
}

fn extend(
    items: &[u32],
    mut left: u32,
    count: usize,
    most: usize,
    (chosen, union): (u32, u32),
    found: &mut impl FnMut(u32, u32),
) {
    while left != 0 && (count == 1 || left.count_ones() as usize >= count) {
        let index = left.trailing_zeros();
        left &= left - 1;
        let grown = (chosen | 1 << index, union | items[index as usize]);
        if grown.1.count_ones() as usize > most {
            continue;
        } else if count == 1 {
            found(grown.0, grown.1);
        } else {
            extend(items, left, count - 1, most, grown, found);
        }
    }
}

/// The indices of the bits that are set.
pub(crate) fn indices(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
