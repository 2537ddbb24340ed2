//! A value whose places in one house all lie in another.

use crate::logic::prelude::*;

/// A direct one counts only if it leaves the value one place in a house like the first.
pub(in crate::logic) fn find<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    is_direct: bool,
) -> Searched {
    for base in position.all_houses() {
        let is_pointing = position.boxes().contains(&base);
        let (technique, rating) =
            if is_pointing { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        for value in position.candidates_of(position.house(base) & position.open).iter() {
            let cells = position.places_in(base, value);
            for cover in
                position.houses_holding(cells).filter(|&cover| cover != base && cells.single().is_none())
            {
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
                    found.offer(technique, Cost::of(rating), conclusions, evidence);
                    continue;
                }
                for house in
                    victims.iter().map(|victim| position.houses.of_cell[victim][base / position.size])
                {
                    let Some(cell) = (position.places_in(house, value) - victims).single() else { continue };
                    let first = || Step {
                        technique,
                        cost: Cost::of(rating),
                        conclusions: conclusions.clone(),
                        evidence: evidence(),
                    };
                    let (technique, rating) = if is_pointing {
                        (Technique::DirectPointing, 17)
                    } else {
                        (Technique::DirectClaiming, 19)
                    };
                    found.offer(technique, Cost::of(rating), vec![Fact::is(cell, value)], || {
                        Evidence::Direct { first: first().into(), house }
                    });
                }
            }
        }
    }
    Ok(())
}
