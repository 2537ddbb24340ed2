//! A cell with one candidate, or a value with one place.

use crate::prelude::*;

const ADDED_OUTSIDE_A_BOX: u8 = 3;

pub(crate) fn hidden<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    for house in position.all_houses() {
        let [once, twice] = position.tally_of(house);
        for value in (once - twice).iter() {
            let (technique, added) = match (position.house(house) & position.open).single() {
                Some(_) => (Technique::FullHouse, 0),
                None => {
                    (Technique::HiddenSingle, if position.is_box(house) { 0 } else { ADDED_OUTSIDE_A_BOX })
                }
            };
            let conclusions =
                position.places_in(house, value).iter().map(|cell| Fact::is(cell, value)).collect();
            found.offer(technique, Cost::of(technique.rating() + added), conclusions, || {
                evidence(position, Choice::House { house, value })
            });
        }
    }
    Ok(())
}

pub(crate) fn naked<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    for cell in position.open.iter().filter(|&cell| !position.candidates[cell].has_several()) {
        let conclusions = position.candidates[cell].iter().map(|value| Fact::is(cell, value)).collect();
        found.offer_plain(Technique::NakedSingle, conclusions, || evidence(position, Choice::Cell(cell)));
    }
    Ok(())
}

fn evidence<const W: usize>(position: &Position<W>, choice: Choice) -> Evidence {
    let (rules, values) = (position.rules(), position.grid.cells());
    if rules.groups.is_empty() {
        return Evidence::Single(choice, Vec::new());
    }
    let sight = |candidate: Candidate| {
        let holders = rules.peers(candidate.cell).iter().filter(|&&peer| values[peer] == candidate.value);
        let each = holders.map(|&filled| {
            Some(Sight { filled, candidate, rule: rules.rule_between([filled, candidate.cell])? })
        });
        each.collect::<Option<Vec<_>>>()?.pop()
    };
    Evidence::Single(choice, choice.options_in(&position.grid).into_iter().filter_map(sight).collect())
}
