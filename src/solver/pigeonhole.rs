//! The counting argument: some digits of a house have fewer cells than there are digits.
//!
//! Guessing needs factorial time to notice this, and a bipartite matching finds it at once.

use model::rules::House;
use model::{Digits, MAX_SIZE};

/// Digits that cannot all be placed in the house: together they fit in one cell too few.
pub(crate) fn crowded_digits(house: &House, candidates: &[Digits]) -> Option<Digits> {
    let mut matching = Matching { house, candidates, tenants: [None; MAX_SIZE] };
    Digits::up_to(house.cells.len()).iter().find_map(|value| {
        let mut involved = Digits::NONE;
        (!matching.seat(value, &mut involved)).then_some(involved)
    })
}

struct Matching<'a> {
    house: &'a House,
    candidates: &'a [Digits],
    tenants: [Option<u8>; MAX_SIZE],
}

impl Matching<'_> {
    /// Finds `value` a cell, moving the digits that are not yet `involved` out of its way.
    fn seat(&mut self, value: u8, involved: &mut Digits) -> bool {
        *involved |= Digits::only(value);
        let seat = (0..self.house.cells.len()).find(|&seat| {
            self.candidates[self.house.cells[seat]].contains(value)
                && self.tenants[seat]
                    .is_none_or(|other| !involved.contains(other) && self.seat(other, involved))
        });
        seat.inspect(|&seat| self.tenants[seat] = Some(value)).is_some()
    }
}
