//! Brings the cosmetics of one style together, so that they can share a header.

use model::rules::Bounds;

use super::cosmetic::Cosmetic;

/// How far back a cosmetic may move, which keeps the work linear.
const MOST_PASSED: usize = 300;

/// A cosmetic never moves behind one that it covers.
pub(crate) fn grouped_by_style(cosmetics: Vec<Cosmetic>) -> Vec<Cosmetic> {
    let mut placed = Vec::<(Cosmetic, Bounds)>::new();
    for cosmetic in cosmetics {
        let (style, bounds) = (cosmetic.style, cosmetic.bounds());
        let is_in_the_way = |(other, other_bounds): &(Cosmetic, Bounds)| {
            other.style == style || (other.style.is_over == style.is_over && other_bounds.overlaps(bounds))
        };
        let behind = placed.iter().rev().take(MOST_PASSED).position(is_in_the_way);
        let place = behind.map(|passed| placed.len() - passed).filter(|&at| placed[at - 1].0.style == style);
        placed.insert(place.unwrap_or(placed.len()), (cosmetic, bounds));
    }
    placed.into_iter().map(|(cosmetic, _)| cosmetic).collect()
}
