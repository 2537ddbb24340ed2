//! As many cells as values in one house.

use crate::prelude::*;

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
const DIRECT: [Technique; 2] = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple];

/// The candidates of a house's cells, for [`combinations`].
pub(crate) fn candidates_by_cell<const W: usize>(position: &Position<W>, house: usize) -> [u32; MAX_SIZE] {
    let mut items = [0; MAX_SIZE];
    items
        .iter_mut()
        .zip(&position.rules().houses[house].cells)
        .for_each(|(item, &cell)| *item = position.candidates[cell].bits());
    items
}

/// The cells of a house that the bits stand for.
pub(crate) fn cells_at<const W: usize>(position: &Position<W>, house: usize, bits: u32) -> CellSet<W> {
    indices(bits).map(|index| position.rules().houses[house].cells[index]).collect()
}

/// The rest of a house's blanks beside a naked subset are a hidden one with the same conclusions, and the other way
/// round. So the easiest step is never a subset that takes over half of them.
fn houses_with_room<const W: usize>(
    position: &Position<W>,
    found: &Collector,
    count: usize,
) -> impl Iterator<Item = usize> {
    let least = if found.goal == Goal::Each { count + 1 } else { 2 * count };
    position.all_houses().filter(move |&house| (position.house(house) & position.open).len() >= least)
}

pub(crate) fn naked<const W: usize>(position: &Position<W>, found: &mut Collector, count: usize) -> Searched {
    let technique = NAKED[count - 2];
    for house in houses_with_room(position, found, count).collect::<Vec<_>>() {
        combinations(
            &candidates_by_cell(position, house)[..position.size],
            count,
            count,
            &mut |chosen, values| {
                let (cells, values) = (cells_at(position, house, chosen), Digits::from_bits(values));
                let evidence = || Evidence::Subset {
                    house,
                    set: Set { cells: cells.to_vec(), values },
                    is_hidden: false,
                };
                found.offer_plain(
                    technique,
                    position.without(position.house(house) - cells, values),
                    evidence,
                );
            },
        );
    }
    Ok(())
}

/// A direct one counts only if it leaves another value one place in the house.
pub(crate) fn hidden<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    count: usize,
    is_direct: bool,
) -> Searched {
    let technique = HIDDEN[count - 2];
    for house in houses_with_room(position, found, if is_direct { 1 } else { count }).collect::<Vec<_>>() {
        let mut places = [0; MAX_SIZE];
        for (index, candidates) in candidates_by_cell(position, house)[..position.size].iter().enumerate() {
            indices(*candidates).for_each(|value| places[value] |= 1 << index);
        }
        let places = &places[..position.size];
        combinations(places, count, count, &mut |chosen, at| {
            let (cells, values) = (cells_at(position, house, at), Digits::from_bits(chosen));
            let conclusions = position.without(cells, position.candidates_of(cells) - values);
            let evidence =
                || Evidence::Subset { house, set: Set { cells: cells.to_vec(), values }, is_hidden: true };
            if !is_direct {
                return found.offer_plain(technique, conclusions, evidence);
            }
            for value in conclusions.iter().map(|fact| fact.candidate.value) {
                let Some(cell) = (position.places_in(house, value) - cells).single() else { continue };
                let first =
                    || Step::new(technique, Cost::of(technique.rating()), conclusions.clone(), evidence());
                let technique = DIRECT[count - 2];
                found.offer_plain(technique, vec![Fact::is(cell, value)], || Evidence::Direct {
                    first: first().into(),
                    house,
                });
            }
        });
    }
    Ok(())
}
