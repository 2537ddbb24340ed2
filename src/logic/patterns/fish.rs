//! A value whose places in some lines lie in as many lines across them, apart from any fins in one box.

use crate::prelude::*;

const PLAIN: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
const FINNED: [[Technique; 2]; 3] = [
    [Technique::FinnedXWing, Technique::SashimiXWing],
    [Technique::FinnedSwordfish, Technique::SashimiSwordfish],
    [Technique::FinnedJellyfish, Technique::SashimiJellyfish],
];

/// One value's places, by row or by column.
struct Crossings<'a, const W: usize> {
    position: &'a Position<W>,
    value: u8,
    /// Whether the bases are rows and the covers columns, or the other way round.
    has_rows_for_bases: bool,
    /// The houses that can be bases, and those that can be covers.
    lines: [&'a [usize]; 2],
    /// For each base, the covers in which it has the value, as bits.
    crossings: [u32; MAX_SIZE],
}

impl<'a, const W: usize> Crossings<'a, W> {
    fn all(position: &'a Position<W>, count: usize) -> impl Iterator<Item = Self> {
        let grids = &position.rules().house_grids;
        // X-Wings are also sought under assumptions, where it takes longer to rule a value out than to search it.
        let may_have_one = move |&value: &u8| count == 2 || !position.unusable_places(value).is_empty();
        let in_each_grid = move |value| grids.iter().map(move |grid| (value, grid));
        position.values().filter(may_have_one).flat_map(in_each_grid).flat_map(move |(value, grid)| {
            let [rows, columns] = &grid.lines;
            let (mut by_row, mut by_column) = ([0; MAX_SIZE], [0; MAX_SIZE]);
            for [row, column] in position.places(value).iter().filter_map(|cell| grid.places[cell]) {
                by_row[usize::from(row)] |= 1 << column;
                by_column[usize::from(column)] |= 1 << row;
            }
            [
                Self { position, value, has_rows_for_bases: true, lines: [rows, columns], crossings: by_row },
                Self {
                    position,
                    value,
                    has_rows_for_bases: false,
                    lines: [columns, rows],
                    crossings: by_column,
                },
            ]
        })
    }

    fn houses(&self, side: usize, lines: u32) -> impl Iterator<Item = usize> {
        indices(lines).map(move |line| self.lines[side][line])
    }

    fn places(&self, side: usize, lines: u32) -> CellSet<W> {
        self.houses(side, lines)
            .fold(CellSet::NONE, |all, house| all | self.position.places_in(house, self.value))
    }

    fn offer(&self, found: &mut Collector, technique: Technique, bases: u32, covers: u32) {
        let (in_bases, in_covers) = (self.places(0, bases), self.places(1, covers));
        let fins = in_bases - in_covers;
        let victims = (in_covers - in_bases) & self.position.seeing_all(fins);
        found.offer_plain(technique, self.position.without(victims, Digits::only(self.value)), || {
            Evidence::Fish {
                value: self.value,
                bases: self.houses(0, bases).collect(),
                covers: self.houses(1, covers).collect(),
                cells: (in_bases - fins).to_vec(),
                fins: fins.to_vec(),
            }
        });
    }
}

pub(crate) fn plain<const W: usize>(position: &Position<W>, found: &mut Collector, count: usize) -> Searched {
    for lines in Crossings::all(position, count) {
        combinations(&lines.crossings[..position.size], count, count, &mut |bases, covers| {
            lines.offer(found, PLAIN[count - 2], bases, covers)
        });
    }
    Ok(())
}

pub(crate) fn finned<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
) -> Searched {
    let Some(shape) = position.rules().full_boxes() else { return Ok(()) };
    for lines in Crossings::all(position, count) {
        found.tick()?;
        let run = if lines.has_rows_for_bases { shape.box_width() } else { shape.box_height() };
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
                        lines.offer(found, technique, bases, covers);
                    }
                });
            }
        });
    }
    Ok(())
}
