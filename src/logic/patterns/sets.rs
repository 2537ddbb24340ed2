//! Almost locked sets, and the patterns of them that are no chain: Sue de Coq and Death Blossom.

use std::ops::RangeInclusive;

use model::Interrupted;

use super::subsets::{candidates_by_cell, cells_at};
use crate::prelude::*;

/// Cells of one house that have one value more than their number.
#[derive(Clone, Copy)]
pub(crate) struct AlmostLocked<const W: usize> {
    pub cells: CellSet<W>,
    pub values: Digits,
}

/// Larger sets in larger grids are too many to search, and to see.
pub(crate) fn sizes_of_sets(grid_size: usize) -> RangeInclusive<usize> {
    1..=if grid_size <= 9 { 8 } else { 4 }
}

/// Smallest first.
pub(crate) fn almost_locked_sets<const W: usize>(
    position: &Position<W>,
    sizes: RangeInclusive<usize>,
    found: &mut Collector,
) -> Result<Vec<AlmostLocked<W>>, Interrupted> {
    let mut sets = Vec::new();
    for count in sizes {
        for house in
            position.all_houses().filter(|&house| (position.house(house) & position.open).len() > count)
        {
            found.tick()?;
            combinations(
                &candidates_by_cell(position, house)[..position.size],
                count,
                count + 1,
                &mut |chosen, values| {
                    let (cells, values) = (cells_at(position, house, chosen), Digits::from_bits(values));
                    if values.len() == count + 1 && position.houses_holding(cells).next() == Some(house) {
                        sets.push(AlmostLocked { cells, values });
                    }
                },
            );
        }
    }
    Ok(sets)
}

/// Every subset of the cells that has from one to `most` of them, with its candidates.
fn subsets<const W: usize>(
    position: &Position<W>,
    cells: CellSet<W>,
    most: usize,
) -> Vec<(CellSet<W>, Digits)> {
    let mut all = vec![(CellSet::NONE, Digits::NONE)];
    for cell in cells.iter() {
        let with_it = all
            .iter()
            .filter(|(cells, _)| cells.len() < most)
            .map(|&(cells, values)| (cells | CellSet::only(cell), values | position.candidates[cell]));
        all.extend(with_it.collect::<Vec<_>>());
    }
    all.split_off(1)
}

/// Cells where a line meets a box, with others from each, that have as many values as cells.
pub(crate) fn sue_de_coq<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let most = if position.size <= 9 { 5 } else { 2 };
    for (line, boxed) in position.lines().flat_map(|line| position.boxes().map(move |boxed| (line, boxed))) {
        let crossings = subsets(position, position.house(line) & position.house(boxed) & position.open, 3);
        for (crossing, values) in crossings.into_iter().filter(|(cells, values)| {
            cells.len() >= 2 && (cells.len() + 2..=cells.len() + 2 * most).contains(&values.len())
        }) {
            found.tick()?;
            let [in_line, in_box] = [line, boxed].map(|house| {
                let sides = subsets(position, (position.house(house) & position.open) - crossing, most);
                // By how many its cells outnumber the values that it brings in.
                let with_excess = |(cells, own): (CellSet<W>, Digits)| {
                    Some((cells, own, cells.len().checked_sub((own - values).len()).filter(|&it| it > 0)?))
                };
                Vec::from_iter(sides.into_iter().filter_map(with_excess))
            });
            let lacking = values.len() - crossing.len();
            for (&(line_cells, line_values, line_excess), &(box_cells, box_values, box_excess)) in
                in_line.iter().flat_map(|a| in_box.iter().map(move |b| (a, b)))
            {
                if line_excess + box_excess != lacking
                    || values.meets(line_values & box_values)
                    || line_cells.meets(box_cells)
                {
                    continue;
                }
                let size = crossing.len() + line_cells.len() + box_cells.len();
                let rest = |house| position.house(house) - crossing - line_cells - box_cells;
                let mut conclusions = position.without(rest(line), line_values | (values - box_values));
                conclusions.extend(position.without(rest(boxed), box_values | (values - line_values)));
                found.offer(
                    Technique::SueDeCoq,
                    Cost { rating: Technique::SueDeCoq.rating(), size },
                    conclusions,
                    || Evidence::SueDeCoq {
                        crossing: position.set_of(crossing),
                        line: (line, position.set_of(line_cells)),
                        boxed: (boxed, position.set_of(box_cells)),
                    },
                );
            }
        }
    }
    Ok(())
}

pub(crate) fn death_blossoms<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let sets = almost_locked_sets(position, sizes_of_sets(position.size), found)?;
    let seeing = |set: &AlmostLocked<W>, value: u8| {
        position.seeing_all(set.cells & position.places(value)) & position.places(value)
    };
    for stem in position.cells_with(2..=4).iter() {
        found.tick()?;
        let petals_for = |value: u8| {
            let in_sight =
                |set: &&AlmostLocked<W>| (set.cells & position.places(value)).is_within(position.peers(stem));
            (
                value,
                sets.iter()
                    .filter(|set| set.values.contains(value) && !set.cells.contains(stem))
                    .filter(in_sight)
                    .collect::<Vec<_>>(),
            )
        };
        let petals: Vec<_> = position.candidates[stem].iter().map(petals_for).collect();
        for z in position.values().filter(|&z| !position.candidates[stem].contains(z)) {
            let reach = |sets: &[&AlmostLocked<W>]| {
                sets.iter()
                    .filter(|set| set.values.contains(z))
                    .fold(CellSet::NONE, |all, set| all | seeing(set, z))
            };
            for victim in petals.iter().fold(CellSet::ALL, |all, (_, sets)| all & reach(sets)).iter() {
                let smallest = |(value, sets): &(u8, Vec<&AlmostLocked<W>>)| {
                    let set =
                        sets.iter().find(|set| set.values.contains(z) && seeing(set, z).contains(victim))?;
                    Some((*value, position.set_of(set.cells)))
                };
                let petals: Vec<_> = petals.iter().filter_map(smallest).collect();
                let cost = Cost {
                    rating: Technique::DeathBlossom.rating(),
                    size: petals.iter().map(|(_, set)| set.cells.len()).sum(),
                };
                found.offer(Technique::DeathBlossom, cost, vec![Fact::is_not(victim, z)], || {
                    Evidence::Blossom { stem, petals }
                });
            }
        }
    }
    Ok(())
}
