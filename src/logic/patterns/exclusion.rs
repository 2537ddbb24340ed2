//! Aligned exclusion: two or three cells cannot take all the candidates of a cell that sees them all.

use crate::logic::prelude::*;

pub(in crate::logic) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
) -> Searched {
    let small = position.cells_with(2..=count);
    let has_two = |cells: CellSet<W>| !cells.is_empty() && cells.single().is_none();
    for first in position.open.iter() {
        found.tick()?;
        for second in position.open.iter().filter(|&second| second > first) {
            let excluders = small & position.peers(first) & position.peers(second);
            if !has_two(excluders) {
                continue;
            } else if count == 2 {
                offer(position, found, [first, second], excluders);
                continue;
            }
            let thirds = (small & (position.peers(first) | position.peers(second)))
                .iter()
                .filter(|&third| third != first && third != second);
            for third in thirds.filter(|&third| has_two(excluders & position.peers(third))) {
                offer(position, found, [first, second, third], excluders & position.peers(third));
            }
        }
    }
    Ok(())
}

fn offer<const W: usize, const N: usize>(
    position: &Position<W>,
    found: &mut Collector,
    cells: [usize; N],
    excluders: CellSet<W>,
) {
    let all = cells.iter().fold(Digits::NONE, |all, &cell| all | position.candidates[cell]);
    let excluders: CellSet<W> =
        excluders.iter().filter(|&cell| (position.candidates[cell] - all).is_empty()).collect();
    if excluders.is_empty() {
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
