//! A value whose places in some lines lie in as many lines across them, apart from any fins in one box.

use crate::logic::prelude::*;

const PLAIN: [(Technique, u8); 3] =
    [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)];
const FINNED: [[Technique; 2]; 3] = [
    [Technique::FinnedXWing, Technique::SashimiXWing],
    [Technique::FinnedSwordfish, Technique::SashimiSwordfish],
    [Technique::FinnedJellyfish, Technique::SashimiJellyfish],
];
/// Fins are not on the scale; this places them among the hints.
const COST_OF_FINS: u8 = 10;

/// One value's places, by row or by column.
struct Crossings<'a, const W: usize> {
    position: &'a Position<W>,
    value: u8,
    /// The first house of the bases, and of the covers.
    firsts: [usize; 2],
    crossings: [u32; MAX_SIZE],
}

impl<'a, const W: usize> Crossings<'a, W> {
    fn all(position: &'a Position<W>) -> impl Iterator<Item = Self> {
        let size = position.size;
        position.values().flat_map(move |value| {
            [[0, size], [size, 0]].map(|firsts| {
                let mut crossings = [0; MAX_SIZE];
                for [row, column, _] in
                    position.places(value).iter().map(|cell| position.houses.of_cell[cell])
                {
                    let (base, cover) =
                        if firsts[0] == 0 { (row, column - size) } else { (column - size, row) };
                    crossings[base] |= 1 << cover;
                }
                Self { position, value, firsts, crossings }
            })
        })
    }

    fn houses(&self, side: usize, lines: u32) -> impl Iterator<Item = usize> {
        indices(lines).map(move |line| self.firsts[side] + line)
    }

    fn places(&self, side: usize, lines: u32) -> CellSet<W> {
        self.houses(side, lines)
            .fold(CellSet::NONE, |all, house| all | self.position.places_in(house, self.value))
    }

    fn offer(&self, found: &mut Collector, (technique, rating): (Technique, u8), bases: u32, covers: u32) {
        let (in_bases, in_covers) = (self.places(0, bases), self.places(1, covers));
        let fins = in_bases - in_covers;
        let victims = (in_covers - in_bases) & self.position.seeing_all(fins);
        found.offer(
            technique,
            Cost::of(rating),
            self.position.without(victims, Digits::only(self.value)),
            || Evidence::Fish {
                value: self.value,
                bases: self.houses(0, bases).collect(),
                covers: self.houses(1, covers).collect(),
                cells: (in_bases - fins).to_vec(),
                fins: fins.to_vec(),
            },
        );
    }
}

pub(in crate::logic) fn plain<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
) -> Searched {
    for lines in Crossings::all(position) {
        combinations(&lines.crossings[..position.size], count, count, &mut |bases, covers| {
            lines.offer(found, PLAIN[count - 2], bases, covers)
        });
    }
    Ok(())
}

pub(in crate::logic) fn finned<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
) -> Searched {
    let shape = position.grid.shape();
    for lines in Crossings::all(position) {
        found.tick()?;
        let run = if lines.firsts[0] == 0 { shape.box_width() } else { shape.box_height() };
        combinations(&lines.crossings[..position.size], count, count + run - 1, &mut |bases, crossed| {
            for in_box in (0..position.size).step_by(run).map(|first| crossed & ((1 << run) - 1) << first) {
                let Some(more) =
                    count.checked_sub((crossed ^ in_box).count_ones() as usize).filter(|&more| more > 0)
                else {
                    continue;
                };
                let choices: [u32; MAX_SIZE] = std::array::from_fn(|line| in_box & 1 << line);
                combinations(&choices[..position.size], more, more, &mut |_, added| {
                    let covers = crossed ^ in_box | added;
                    let is_sashimi =
                        indices(bases).any(|base| (lines.crossings[base] & covers).count_ones() < 2);
                    if covers != crossed {
                        let technique = FINNED[count - 2][usize::from(is_sashimi)];
                        lines.offer(found, (technique, PLAIN[count - 2].1 + COST_OF_FINS), bases, covers);
                    }
                });
            }
        });
    }
    Ok(())
}
