//! Unique rectangles and loops whose cells all still have both values.

use super::{Deadly, Use, rectangle};
use crate::prelude::*;

const LONGEST: usize = 14;

struct LoopWalk<'a, const W: usize> {
    position: &'a Position<W>,
    values: Digits,
    /// The cells that have both values as candidates.
    members: CellSet<W>,
    path: Vec<usize>,
}

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let mut tried = CellSet::NONE;
    for start in position.cells_with(2..=2).iter() {
        let values = position.candidates[start];
        let members =
            values.iter().fold(CellSet::ALL, |members, value| members & position.places(value)) - tried;
        tried |= CellSet::only(start);
        if members.len() >= 4 {
            LoopWalk { position, values, members, path: vec![start] }.extend(found)?;
        }
    }
    Ok(())
}

impl<const W: usize> LoopWalk<'_, W> {
    /// A loop has two cells in each house that it touches. This tries each second cell for a house that has one.
    fn extend(&mut self, found: &mut Collector) -> Searched {
        let position = self.position;
        let cells: CellSet<W> = self.path.iter().copied().collect();
        let (roof, extra) = self
            .path
            .iter()
            .map(|&cell| position.candidates[cell] - self.values)
            .fold((0, Digits::NONE), |(roof, all), extra| {
                (roof + usize::from(!extra.is_empty()), all | extra)
            });
        if (roof > 2 && extra.has_several()) || self.path.len() > LONGEST {
            return Ok(());
        }
        let (mut lonely, mut closed) = (None, cells);
        for &house in self.path.iter().flat_map(|&cell| position.rules().houses_of(cell)) {
            match (position.house(house) & cells).single() {
                Some(_) => lonely = lonely.or(Some(house)),
                None => closed |= position.house(house),
            }
        }
        let Some(house) = lonely else {
            self.conclude(cells, found);
            return Ok(());
        };
        for next in ((self.members & position.house(house)) - closed).iter() {
            found.tick()?;
            self.path.push(next);
            self.extend(found)?;
            self.path.pop();
        }
        Ok(())
    }

    /// Filled with the pair alone, the cells could swap their values.
    fn conclude(&self, cells: CellSet<W>, found: &mut Collector) {
        let length = self.path.len();
        let rating = match length {
            4 => Technique::Rectangle1.rating(),
            6 => Technique::UniqueLoop.rating(),
            8 => Technique::UniqueLoop.rating() + 1,
            _ => Technique::UniqueLoop.rating() + 4,
        };
        Deadly::of_pair(self.position, cells, self.values).offer_uses(found, |used| {
            // The scale goes by the smaller of the two subsets, and counts a hidden one as a size less.
            let added = match used {
                Use::Subset { naked, hidden } if naked <= hidden => naked as u8 - 1,
                Use::Subset { hidden, .. } => hidden as u8 - 2,
                _ => 0,
            };
            (if length == 4 { rectangle(used) } else { Technique::UniqueLoop }, rating + added)
        });
    }
}
