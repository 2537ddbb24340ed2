//! The cells that each cell sees, as sets that fit every size.

use std::rc::Rc;

use crate::logic::cells::CellSet;
use crate::rules::Topology;

pub(in crate::logic) type Cells = CellSet<10>;

#[derive(Clone)]
pub(in crate::logic) struct Peers(Rc<[Cells]>);

impl Peers {
    pub fn new(rules: &Topology) -> Self {
        Self((0..rules.shape.cell_count()).map(|cell| rules.peers(cell).iter().copied().collect()).collect())
    }

    pub fn of(&self, cell: usize) -> Cells {
        self.0[cell]
    }

    pub fn see(&self, a: usize, b: usize) -> bool {
        self.0[a].contains(b)
    }

    /// Of at least one cell.
    pub fn of_all(&self, cells: impl IntoIterator<Item = usize>) -> Cells {
        cells.into_iter().map(|cell| self.0[cell]).reduce(|a, b| a & b).unwrap_or(Cells::NONE)
    }
}
