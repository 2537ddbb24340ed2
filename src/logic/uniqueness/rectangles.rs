//! The rectangles that are not on the scale: those with entries or a candidate gone, type 6, and the hidden one.

use super::{Deadly, rectangle};
use crate::patterns::corners::rectangles_by_rows;
use crate::prelude::*;

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let options = |cell: usize| position.candidates[cell] | Digits::only(position.grid.cells()[cell]);
    for rectangles in rectangles_by_rows(position.size) {
        found.tick()?;
        for corners in rectangles {
            let boxes = corners.map(|corner| position.rules().box_of(corner));
            if (boxes[0] == boxes[1]) == (boxes[0] == boxes[3])
                || corners.iter().any(|&corner| position.givens.contains(corner))
            {
                continue;
            }
            let diagonals = [0, 1].map(|corner| options(corners[corner]) & options(corners[corner + 2]));
            for a in diagonals[0].iter() {
                for values in
                    (diagonals[1] - Digits::only(a)).iter().map(|b| Digits::only(a) | Digits::only(b))
                {
                    offer(&Deadly::of_pair(position, corners.into_iter().collect(), values), corners, found);
                }
            }
        }
    }
    Ok(())
}

fn offer<const W: usize>(deadly: &Deadly<W>, corners: [usize; 4], found: &mut Collector) {
    let (position, roof) = (deadly.position, deadly.roof());
    // Types 1 to 5 are as hard to see as the hidden one, once a corner has lost a candidate.
    let rating = Technique::HiddenRectangle.rating();
    if roof.len() == 4 {
        return;
    } else if !deadly.pattern.is_within(position.open) {
        return deadly.offer_uses(found, |_| (Technique::AvoidableRectangle, rating));
    }
    deadly.offer_uses(found, |used| (rectangle(used), rating));
    for (value, floor) in deadly.values.iter().flat_map(|value| (0..4).map(move |floor| (value, floor))) {
        let ([row, column], opposite) =
            (position.rules().row_and_column_of(corners[floor]), corners[(floor + 2) % 4]);
        let [far_row, far_column] = position.rules().row_and_column_of(opposite);
        let mut offer = |technique, houses: [usize; 2], conclusions: &dyn Fn() -> Vec<Fact>| {
            if !roof.contains(corners[floor])
                && houses.iter().all(|&house| position.places_in(house, value).is_within(deadly.pattern))
            {
                deadly.offer(
                    found,
                    (technique, rating),
                    conclusions(),
                    EscapeUse::Confined { value, houses: houses.to_vec() },
                );
            }
        };
        if !roof.contains(opposite) {
            let sides = deadly.pattern - CellSet::only(corners[floor]) - CellSet::only(opposite);
            for houses in [[row, far_row], [column, far_column]] {
                offer(Technique::Rectangle6, houses, &|| position.without(sides, Digits::only(value)));
            }
        }
        offer(Technique::HiddenRectangle, [far_row, far_column], &|| {
            position.without(CellSet::only(opposite), deadly.values - Digits::only(value))
        });
    }
}
