//! The cells that each cell sees, as sets that fit every size.

use std::rc::Rc;

use model::rules::Topology;

use crate::position::cell_set::{CellSet, MOST_WORDS};
use crate::position::peer_sets;

pub(crate) type WideCellSet = CellSet<MOST_WORDS>;

/// The cells of a set's [word](CellSet::word) with that index.
pub(super) fn cells_in(mut word: u64, index: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(64 * index + bit as usize)
    })
}

#[derive(Clone)]
pub(crate) struct Peers(Rc<[WideCellSet]>);

impl Peers {
    pub fn new(rules: &Topology) -> Self {
        Self(peer_sets(rules).into())
    }

    pub fn of(&self, cell: usize) -> WideCellSet {
        self.0[cell]
    }

    /// A [word](CellSet::word) of [`Self::of`].
    pub fn word(&self, cell: usize, index: usize) -> u64 {
        self.0[cell].word(index)
    }

    pub fn see(&self, a: usize, b: usize) -> bool {
        self.0[a].contains(b)
    }

    /// Of at least one cell.
    pub fn of_all(&self, cells: impl IntoIterator<Item = usize>) -> WideCellSet {
        cells.into_iter().map(|cell| self.0[cell]).reduce(|a, b| a & b).unwrap_or(WideCellSet::NONE)
    }
}
