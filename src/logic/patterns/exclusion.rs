//! Aligned exclusion: two or three cells cannot take all the candidates of a cell that sees them all.

use crate::prelude::*;

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector, count: usize) -> Searched {
    let small = position.cells_with(2..=count);
    let mut later = position.open;
    for first in position.open.iter() {
        found.tick()?;
        later = later - CellSet::only(first);
        for second in (later & seeing_two(position, small & position.peers(first))).iter() {
            let excluders = small & position.peers(first) & position.peers(second);
            let pair = CellSet::only(first) | CellSet::only(second);
            let mut useful = CellSet::ALL;
            // Within one house, an exclusion is just a subset.
            for house in position.houses_holding(pair).map(|house| position.house(house)) {
                let outside = (excluders - house).iter();
                useful &=
                    outside.fold(CellSet::ALL - house, |useful, excluder| useful | position.peers(excluder));
            }
            if count == 2 {
                if pair.is_within(useful) {
                    offer(position, found, [first, second], excluders);
                }
                continue;
            }
            let near = (small - pair) & (position.peers(first) | position.peers(second));
            for third in (near & useful & seeing_two(position, excluders)).iter() {
                let came_up_earlier = third < second
                    && small.contains(second)
                    && position.peers(second).meets(pair | CellSet::only(third));
                if !came_up_earlier {
                    offer(position, found, [first, second, third], excluders & position.peers(third));
                }
            }
        }
    }
    Ok(())
}

/// The cells that see at least two of these.
fn seeing_two<const W: usize>(position: &Position<W>, cells: CellSet<W>) -> CellSet<W> {
    let tally = |(once, twice), cell| (once | position.peers(cell), twice | (once & position.peers(cell)));
    cells.iter().fold((CellSet::NONE, CellSet::NONE), tally).1
}

fn offer<const W: usize, const N: usize>(
    position: &Position<W>,
    found: &mut Collector,
    cells: [usize; N],
    excluders: CellSet<W>,
) {
    let all = cells.iter().fold(Digits::NONE, |all, &cell| all | position.candidates[cell]);
    let others = Digits::up_to(position.size) - all;
    let excluders = others.iter().fold(excluders, |left, other| left - position.places(other));
    // A cell that has a value which nothing contests plays no part, except as the one that loses a candidate.
    let contested = position.candidates_of(excluders);
    let is_free = |&&cell: &&usize| {
        let peers = cells.iter().filter(|&&other| position.peers(cell).contains(other));
        !peers
            .fold(position.candidates[cell] - contested, |left, &peer| left - position.candidates[peer])
            .is_empty()
    };
    if excluders.is_empty() || cells.iter().filter(is_free).count() > 1 {
        return;
    }
    let mut possible = [Digits::NONE; N];
    fill(position, &cells, excluders, &mut [Digits::NONE; N], 0, &mut possible);
    let ruled_out = |(&cell, possible): (&usize, Digits)| {
        (position.candidates[cell] - possible).iter().map(move |value| Fact::is_not(cell, value))
    };
    let technique = if N == 2 { Technique::AlignedPair } else { Technique::AlignedTriple };
    let evidence = || Evidence::Exclusion { cells: cells.to_vec(), excluders: excluders.to_vec() };
    found.offer_plain(technique, cells.iter().zip(possible).flat_map(ruled_out).collect(), evidence);
}

/// Adds to `possible` every way to fill the cells from `next` on.
fn fill<const W: usize, const N: usize>(
    position: &Position<W>,
    cells: &[usize; N],
    excluders: CellSet<W>,
    chosen: &mut [Digits; N],
    next: usize,
    possible: &mut [Digits; N],
) {
    let taken = chosen[..next].iter().fold(Digits::NONE, |all, &value| all | value);
    let emptying =
        excluders.iter().map(|cell| position.candidates[cell] - taken).filter(|left| !left.has_several());
    let seen = (0..next)
        .filter(|&before| position.peers(cells[next]).contains(cells[before]))
        .map(|before| chosen[before]);
    let allowed =
        emptying.chain(seen).fold(position.candidates[cells[next]], |allowed, barred| allowed - barred);
    if next + 1 < N {
        for value in allowed.iter() {
            chosen[next] = Digits::only(value);
            fill(position, cells, excluders, chosen, next + 1, possible);
        }
    } else if !allowed.is_empty() {
        chosen[next] = allowed;
        possible.iter_mut().zip(chosen).for_each(|(possible, chosen)| *possible |= *chosen);
    }
}
