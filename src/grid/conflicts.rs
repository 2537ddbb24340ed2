//! Values that repeat in a house.

use super::{Digits, Grid, House};

/// One value in several cells of one house.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub house: &'static House,
    pub value: u8,
    pub cells: Vec<usize>,
}

impl Grid {
    /// Rows first, then columns, then boxes.
    pub(crate) fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.houses().all.iter().flat_map(move |house| {
            self.repeated_in(house).iter().map(move |value| Conflict {
                house,
                value,
                cells: house.cells.iter().copied().filter(|&cell| self.cells[cell] == value).collect(),
            })
        })
    }

    pub(crate) fn has_conflicts(&self) -> bool {
        self.conflicts().next().is_some()
    }

    fn repeated_in(&self, house: &House) -> Digits {
        let values = house.cells.iter().map(|&cell| Digits::only(self.cells[cell]));
        values
            .fold((Digits::NONE, Digits::NONE), |(seen, again), value| (seen | value, again | seen & value))
            .1
    }
}
