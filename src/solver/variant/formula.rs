//! Pruning by a formula. It works on one lane at a time, so it is spared the lanes in which it has nothing to do.

use model::Digits;
use model::constraints::{Formula, FormulaScratch};

use super::lanes::{LaneSet, Stored};
use crate::bits::bits;

#[derive(Default)]
pub(super) struct FormulaPruner {
    scratch: FormulaScratch,
    digits: Vec<Digits>,
}

impl FormulaPruner {
    /// Gives the lanes that it has found dead, and those that it has changed.
    pub fn prune(&mut self, formula: &Formula, cells: &mut [Stored], lanes: LaneSet) -> (LaneSet, LaneSet) {
        let (mut dead, mut changed) = (0, 0);
        for lane in bits(lanes) {
            self.digits.clear();
            self.digits
                .extend(formula.cells.iter().map(|&cell| Digits::from_bits(cells[cell].0[lane] as u32)));
            if !formula.narrow(&mut self.digits, &mut self.scratch) {
                dead |= 1 << lane;
                continue;
            }
            for (&cell, digits) in formula.cells.iter().zip(&self.digits) {
                let before = std::mem::replace(&mut cells[cell].0[lane], digits.bits() as i32);
                changed |= LaneSet::from(before != digits.bits() as i32) << lane;
            }
        }
        (dead, changed)
    }
}
