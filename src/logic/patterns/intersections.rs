//! A value whose places in one house all lie in another.

use crate::prelude::*;

/// A direct one counts only if it leaves the value one place in a house of the same kind as the first.
pub(crate) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    is_direct: bool,
) -> Searched {
    for base in position.all_houses() {
        let is_pointing = position.is_box(base);
        let technique = if is_pointing { Technique::Pointing } else { Technique::Claiming };
        let [_, twice] = position.tally_of(base);
        for value in twice.iter() {
            let cells = position.places_in(base, value);
            if !position.seeing_first_two(cells).meets(position.places(value) - cells) {
                continue;
            }
            for cover in position.houses_holding(cells).filter(|&cover| cover != base) {
                let victims = position.places_in(cover, value) - cells;
                let conclusions = position.without(victims, Digits::only(value));
                let evidence = || Evidence::Fish {
                    value,
                    bases: vec![base],
                    covers: vec![cover],
                    cells: cells.to_vec(),
                    fins: Vec::new(),
                };
                if !is_direct {
                    found.offer_plain(technique, conclusions, evidence);
                    continue;
                }
                let around = victims.iter().flat_map(|victim| position.rules().houses_of(victim));
                for &house in around.filter(|&&house| position.kind_of(house) == position.kind_of(base)) {
                    let Some(cell) = (position.places_in(house, value) - victims).single() else { continue };
                    let first = || {
                        Step::new(technique, Cost::of(technique.rating()), conclusions.clone(), evidence())
                    };
                    let technique =
                        if is_pointing { Technique::DirectPointing } else { Technique::DirectClaiming };
                    found.offer_plain(technique, vec![Fact::is(cell, value)], || Evidence::Direct {
                        first: first().into(),
                        house,
                    });
                }
            }
        }
    }
    Ok(())
}
