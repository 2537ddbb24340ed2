//! The guess of a search that knows nothing better.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::bits::bits;

/// The first of the undecided cells with the fewest candidates, and one of those, from 0.
pub(crate) fn guess_among_fewest(
    cells: impl Iterator<Item = u32>,
    rng: &mut Option<ChaCha8Rng>,
) -> Option<(usize, usize)> {
    let mut undecided = cells.enumerate().filter(|(_, digits)| digits & digits.wrapping_sub(1) != 0);
    let (mut cell, mut digits) = undecided.next()?;
    while digits.count_ones() > 2
        && let Some(other) = undecided.next()
    {
        (cell, digits) = std::cmp::min_by_key((cell, digits), other, |(_, digits)| digits.count_ones());
    }
    let place = rng.as_mut().map_or(0, |rng| rng.random_range(0..digits.count_ones()));
    Some((cell, bits(digits).nth(place as usize)?))
}
