//! Two colours on the places that a value's strong links join: one colour is all true, and the other all false.

use crate::prelude::*;

struct Colored<const W: usize> {
    cells: CellSet<W>,
    /// The places that see any of them.
    seen: CellSet<W>,
}

fn clusters<const W: usize>(position: &Position<W>, value: u8) -> Vec<[Colored<W>; 2]> {
    let pairs: Vec<_> = position
        .all_houses()
        .map(|house| position.places_in(house, value))
        .filter(|places| places.len() == 2)
        .collect();
    let (mut all, mut colored) = (Vec::new(), CellSet::NONE);
    for start in pairs.iter().filter_map(|pair| pair.first()) {
        if colored.contains(start) {
            continue;
        }
        let (mut colors, mut frontier) = ([CellSet::NONE; 2], CellSet::only(start));
        while !frontier.is_empty() {
            colored |= frontier;
            colors = [colors[1], colors[0] | frontier];
            frontier = pairs
                .iter()
                .filter(|pair| pair.meets(frontier))
                .fold(CellSet::NONE, |next, &pair| next | pair)
                - colored;
        }
        let seen = |cells: CellSet<W>| {
            cells.iter().fold(CellSet::NONE, |seen, cell| seen | position.peers(cell))
                & position.places(value)
        };
        all.push(colors.map(|cells| Colored { cells, seen: seen(cells) }));
    }
    all
}

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    for value in position.values() {
        let clusters = clusters(position, value);
        let mut offer = |victims: CellSet<W>, used: &[[&Colored<W>; 2]]| {
            let technique =
                if used.len() == 1 { Technique::SimpleColoring } else { Technique::MultiColoring };
            let clusters = || used.iter().map(|colors| colors.map(|color| color.cells.to_vec())).collect();
            found.offer_plain(technique, position.without(victims, Digits::only(value)), || {
                Evidence::Coloring { value, clusters: clusters() }
            });
        };
        let each_way =
            || clusters.iter().enumerate().flat_map(|(index, [a, b])| [(index, [a, b]), (index, [b, a])]);
        for (index, [own, opposite]) in each_way() {
            offer(
                if own.cells.meets(own.seen) { own.cells } else { own.seen & opposite.seen },
                &[[own, opposite]],
            );
            for (_, [seen, unseen]) in
                each_way().filter(|&(other, [seen, _])| other != index && own.seen.meets(seen.cells))
            {
                let victims =
                    if own.seen.meets(unseen.cells) { own.cells } else { opposite.seen & unseen.seen };
                offer(victims, &[[own, opposite], [seen, unseen]]);
            }
        }
    }
    Ok(())
}
