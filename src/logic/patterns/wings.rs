//! A cell with two candidates beside an almost locked set that has both, and the W-Wing.

use super::sets::{AlmostLocked, almost_locked_sets};
use crate::prelude::*;

/// The technique and the tenths added to its rating, by the cells of the whole wing and the most candidates that one
/// of them has. The scale rates a wing highest when that is three.
fn kind(cells: usize, widest: usize) -> (Technique, u8) {
    let from_three = widest.abs_diff(3) as u8;
    match cells {
        3 if widest == 2 => (Technique::XyWing, 0),
        3 => (Technique::XyzWing, 0),
        4 => (Technique::WxyzWing, 1_u8.saturating_sub(from_three)),
        5 => (Technique::VwxyzWing, 2_u8.saturating_sub(from_three)),
        6 => (Technique::UvwxyzWing, 0),
        _ => (Technique::TuvwxyzWing, 0),
    }
}

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector, cells: usize) -> Searched {
    let pairs = position.cells_with(2..=2);
    for set in almost_locked_sets(position, cells - 1..=cells - 1, found)? {
        let others = Digits::up_to(position.size) - set.values;
        let tips = others.iter().fold(pairs - set.cells, |tips, other| tips - position.places(other));
        for x in set.values.iter().filter(|&x| tips.meets(position.places(x))) {
            let seeing_x = position.seeing_all(set.cells & position.places(x)) & position.places(x);
            (seeing_x & tips).iter().for_each(|tip| offer(position, found, &set, tip, x));
        }
    }
    Ok(())
}

fn offer<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    set: &AlmostLocked<W>,
    tip: usize,
    x: u8,
) {
    let Some(z) = (position.candidates[tip] - Digits::only(x)).lowest() else { return };
    let whole = set.cells | CellSet::only(tip);
    let is_loop = (set.cells & position.places(z)).is_within(position.peers(tip));
    let confined = if is_loop { set.values } else { Digits::only(z) };
    let mut conclusions = Vec::new();
    for value in confined.iter() {
        let victims = position.seeing_all(whole & position.places(value)) & position.places(value);
        victims.iter().for_each(|cell| conclusions.push(Fact::is_not(cell, value)));
    }
    if conclusions.is_empty() {
        return;
    }
    let widest = set.cells.iter().map(|cell| position.candidates[cell].len()).fold(2, usize::max);
    let (technique, added) = kind(whole.len(), widest);
    found.offer(technique, Cost::of(technique.rating() + added), conclusions, || {
        let mut links = vec![link(position, CellSet::only(tip), z, x), link(position, set.cells, x, z)];
        let pivot = set.cells & position.places(x);
        // If a cell of the set has just the tip's candidates, there is no way through its cells one by one.
        if technique == Technique::XyWing
            && let Some(y) = (set.values - position.candidates[tip]).lowest()
            && set.cells.is_within(position.places(y))
        {
            links.splice(1.., [link(position, pivot, x, y), link(position, set.cells - pivot, y, z)]);
        }
        Evidence::Chain { links, is_loop, weak_links: Vec::new() }
    });
}

fn link<const W: usize>(position: &Position<W>, cells: CellSet<W>, from: u8, to: u8) -> Link {
    let [from, to] = [from, to].map(|value| Node { value, cells: (cells & position.places(value)).to_vec() });
    Link { from, to, within: Within::Cells(position.set_of(cells)) }
}

/// Two cells with the same two candidates, which between them see every place of one of those in some house.
pub(crate) fn w_wings<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let pairs = position.cells_with(2..=2);
    for first in pairs.iter() {
        found.tick()?;
        let values = position.candidates[first];
        for second in (pairs - position.peers(first))
            .iter()
            .filter(|&second| second > first && position.candidates[second] == values)
        {
            for (x, z) in values.iter().flat_map(|x| Some((x, (values - Digits::only(x)).lowest()?))) {
                for house in position.all_houses() {
                    let places = position.places_in(house, x);
                    let ends = [places & position.peers(first), places - position.peers(first)];
                    if ends.iter().any(|end| end.is_empty()) || !ends[1].is_within(position.peers(second)) {
                        continue;
                    }
                    let conclusions =
                        position.without(position.peers(first) & position.peers(second), Digits::only(z));
                    found.offer_plain(Technique::WWing, conclusions, || {
                        let [from, to] = ends.map(|end| Node { value: x, cells: end.to_vec() });
                        let bridge = Link { from, to, within: Within::House(house) };
                        let links = vec![
                            link(position, CellSet::only(first), z, x),
                            bridge,
                            link(position, CellSet::only(second), x, z),
                        ];
                        Evidence::Chain { links, is_loop: false, weak_links: Vec::new() }
                    });
                }
            }
        }
    }
    Ok(())
}
